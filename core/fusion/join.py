"""What a construction proposes: the arcs and mergers that make two trees one, and how the result is worded."""

from collections.abc import Mapping
from dataclasses import dataclass, field

ROOT = -1
IN_FRONT = -1000.0
"""A position before every other dependent."""


@dataclass(frozen=True, slots=True)
class Arc:
    head: int
    dependent: int
    label: str


@dataclass(frozen=True, slots=True)
class Merger:
    """A correspondence arc. If it is chosen, only the first sentence's word is written."""

    first: int
    second: int
    basis: str
    """Why the two may name the same thing: pronoun, name, description or same word."""
    probability: float = 1.0


@dataclass(frozen=True, kw_only=True, eq=False)
class Join:
    construction: str
    variant: str
    explanation: str
    arc: Arc
    """The new arc. Its label is a role of `core.realizer.linearization`."""
    features: Mapping[str, str] = field(default_factory=dict)
    """The features of that role."""
    set_off: bool = True
    position: float | None = None
    moved: tuple[Arc, ...] = ()
    """New parents for the dependents of a word that goes."""
    mergers: tuple[Merger, ...] = ()
    gone: frozenset[int] = frozenset()
    """Words that leave their place: shared words, a replaced connective, a merged mention."""
    inflections: Mapping[int, str] = field(default_factory=dict)
    """Verbs that take another form, by Penn tag."""
    replacements: Mapping[int, str] = field(default_factory=dict)
    """Words that give way to a function word or a comma."""
    cues: tuple[str, ...] = ()
    """Facts that the construction thinks the ranker should weigh."""

    @property
    def conjunction(self) -> str:
        return self.features.get("conjunction", "")

    @property
    def added_words(self) -> int:
        introduced = self.arc.label == "absolute" or self.features.get("gap", "filled") != "filled"
        return len(self.conjunction.split()) + introduced - list(self.replacements.values()).count(",")

    @property
    def mention(self) -> Merger | None:
        """The merger of a noun phrase with its antecedent."""
        return next((merger for merger in self.mergers if merger.basis != "same word"), None)
