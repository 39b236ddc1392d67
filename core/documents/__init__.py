"""Files to articles and back, one module for each format."""
