"""Compiles the tables in `resources/lexicons`."""
