"""Score files as comparisons between people, and the errors among them."""
