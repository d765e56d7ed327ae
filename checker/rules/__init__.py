"""A file for each rule. Rules do no I/O and read no clock: they name a document and a key, and say why."""
