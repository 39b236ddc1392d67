"""The window assembled: presenters, the suggestion process and the store thread."""
