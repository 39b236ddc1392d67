"""The realizer's input."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from core.candidate import Piece


@dataclass(frozen=True, slots=True, kw_only=True)
class LogicalForm:
    """An unordered tree of lemmas, roles and features.

    Regenerating a sentence uses neither `frozen` nor `position`; a fusion uses both.
    """

    lemma: str
    category: str
    """A Universal Dependencies part of speech: NOUN, VERB, ADJ and so on."""
    role: str = "root"
    """What this node is to its parent."""
    features: Mapping[str, str] = field(default_factory=dict)
    children: tuple["LogicalForm", ...] = ()
    frozen: tuple[Piece, ...] = ()
    """The author's characters for this node: one word if it has children, otherwise a whole phrase."""
    position: float | None = None
    """A precedence constraint. The parent's own word stands at 0, and siblings keep the order of their positions."""

    def walk(self) -> Iterator["LogicalForm"]:
        yield self
        for child in self.children:
            yield from child.walk()
