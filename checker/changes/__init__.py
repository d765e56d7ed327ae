"""What a change does: its difference from the base, what it deploys, and the baseline that it is judged against."""
