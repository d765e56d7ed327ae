"""Testing the deployer's own decision code with made-up scores."""
