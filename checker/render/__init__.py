"""A file for each format. Each has `render`, which turns a Report into text."""
