"""agcheck's own rules, which hold in every repository."""
