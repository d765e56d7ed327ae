"""A model for each kind of document, YAML in and out, schemas and digests."""
