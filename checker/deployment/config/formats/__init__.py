"""A reader for each configuration format: text in, nodes out."""
