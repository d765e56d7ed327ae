"""Gathers the frozen Facts, runs the rules and a gate, and returns the Report."""
