"""What the service really runs is what the policy says."""
