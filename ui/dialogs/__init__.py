"""Dialogs. None blocks the event loop: each reports its outcome by signal or callback."""
