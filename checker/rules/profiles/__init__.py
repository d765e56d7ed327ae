"""Further rules that governance can opt in to."""
