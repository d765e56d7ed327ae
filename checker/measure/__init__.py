"""Data in, evidence out."""
