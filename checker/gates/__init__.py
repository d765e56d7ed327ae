"""Which findings block a merge, an audit or a release."""
