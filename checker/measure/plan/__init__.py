"""Sizing an evaluation before its data is collected."""
