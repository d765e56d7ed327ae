"""What a report holds beyond its verdict. Each part is worked out only when an output needs it."""
