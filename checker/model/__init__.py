"""What the rules, `calibrate` and `plan` share: the facts, one threshold's case, criteria, deadlines and drift."""
