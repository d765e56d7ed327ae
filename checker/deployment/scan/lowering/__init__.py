"""From ast-grep's tree for a language to the scan's own. Only this package imports ast-grep."""
