"""Choosing a pass mark and a review floor from scores."""
