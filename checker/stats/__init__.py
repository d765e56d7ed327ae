"""Pure functions on counts. SciPy is imported on first use, as it costs more than a small run."""
