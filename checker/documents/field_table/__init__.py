"""What each field of a policy means. The diff, the digests, the summary and the timeline all read this one table."""
