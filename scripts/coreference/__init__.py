"""Trains and measures the coreference resolver."""
