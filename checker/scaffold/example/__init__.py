"""`init --example`: a fictional bank, whose evidence agcheck itself computes from seeded synthetic data."""
