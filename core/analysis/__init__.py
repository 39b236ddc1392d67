"""Sentences, parses, coreference and word similarity."""
