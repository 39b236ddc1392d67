"""What the window asks of the suggestion process. Requests carry text, never places in the article."""

from dataclasses import dataclass

from app.settings import Settings
from core.candidate import Candidate
from core.fusion.pair import Marks, Pair
from core.learning.model import Model


@dataclass(frozen=True, slots=True)
class Load:
    """Take up these settings and weights. The process never opens the store."""

    settings: Settings
    model: Model | None = None
    """None for the shipped one."""


@dataclass(frozen=True, slots=True)
class Offer:
    """Answered with one Fusion for each pair."""

    pairs: tuple[Pair, ...]


@dataclass(frozen=True, slots=True)
class Fuse:
    """Answered with a Fusion."""

    pair: Pair
    marks: Marks


@dataclass(frozen=True, slots=True)
class Draw:
    """Answered with a Diagram."""

    pair: Pair
    candidate: Candidate
    marks: Marks


Request = Load | Offer | Fuse | Draw


@dataclass(frozen=True, slots=True)
class Download:
    """Sent, while a `Load` is being answered, as the parser arrives for the first time. In bytes."""

    done: int
    total: int


@dataclass(frozen=True, slots=True)
class Refusal:
    """Sent instead of an answer."""

    message: str
