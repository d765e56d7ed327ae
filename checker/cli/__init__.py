"""The command line: parse arguments, call one function, print. Work is imported inside each command."""
