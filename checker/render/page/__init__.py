"""Self-contained pages: one shell, one style sheet, and charts drawn as inline SVG."""
