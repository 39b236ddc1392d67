"""Benchmarks, and the scripts that build `resources`. Run them with `python -m scripts.NAME`."""
