"""A decision log in; monthly records, alerts and the reviews that they open out."""
