"""Configuration files, and the values at a threshold's bound keys."""
