"""Finding matcher calls in source code."""
