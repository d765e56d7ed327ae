"""Error rates by group from scores, and the validation that records them."""
