"""The reviewing use cases and their presenters."""
