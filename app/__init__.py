"""Entry point, command line, settings, use cases and worker processes."""
