"""Shipped weights, grammar, language model, lexicons, sample article and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent
