"""Starting things: `init`, `new`, `approve` and the example."""
