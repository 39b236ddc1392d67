"""The fusion graph behind one candidate, as plain data for drawing (the paper's Figure 1)."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class DiagramWord:
    text: str
    sentence: int
    kept: bool


@dataclass(frozen=True, slots=True)
class DiagramArc:
    head: int | None
    """An index into `Diagram.words`, or None for the root."""
    dependent: int
    label: str
    chosen: bool
    added: bool
    """Whether a construction proposed the arc, rather than the parser."""


@dataclass(frozen=True, slots=True)
class DiagramMerger:
    first: int
    second: int
    chosen: bool


@dataclass(frozen=True, slots=True)
class Diagram:
    words: tuple[DiagramWord, ...]
    arcs: tuple[DiagramArc, ...]
    mergers: tuple[DiagramMerger, ...]
