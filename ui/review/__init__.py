"""The review view."""
