"""The standard's own tests, 8.1 to 8.8, and its recommendations."""
