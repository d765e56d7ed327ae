"""What a policy answers: the library that services call, and what drills and monitoring hold them to."""
