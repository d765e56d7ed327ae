"""Where documents live: a work tree or a git revision, their index, their history and their signatures."""
