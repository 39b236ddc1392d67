"""The language work: no Qt, no SQL and no global state."""
