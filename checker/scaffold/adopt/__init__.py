"""`agcheck adopt`: governance and thresholds, drafted from what the scan finds."""
