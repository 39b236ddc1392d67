"""Proposals, the answers to them, and the files in which they travel."""
