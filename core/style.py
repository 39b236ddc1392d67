"""A desk's conventions."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseStyle:
    serial_comma: bool = False
    restrictive_pronoun: Literal["that", "which"] = "that"
    semicolons: bool = True
    longest_sentence: int = 40
    """The most words in a fusion that is offered unasked."""
