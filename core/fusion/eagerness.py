"""How readily a pair is offered unasked."""

from enum import StrEnum


class Eagerness(StrEnum):
    CAUTIOUS = "cautious"
    BALANCED = "balanced"
    EAGER = "eager"
