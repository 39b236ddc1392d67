"""The realizer as the fuser sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from core.candidate import Piece
from core.realizer.form import LogicalForm
from core.realizer.generator import fluency
from core.realizer.grammar import Grammar, TreeCounts
from core.realizer.joins import Wording, wordings
from core.realizer.linearization import linearize
from core.realizer.series import with_house_series
from core.realizer.surface import Source, finish
from core.realizer.trigrams import TrigramModel
from core.style import HouseStyle


@dataclass(frozen=True)
class Realizer:
    trigrams: TrigramModel
    style: HouseStyle
    grammar: Grammar | None = None
    """Without one, every fusion takes the fallback."""

    @classmethod
    def shipped(cls, style: HouseStyle, *, desks: Sequence[TreeCounts] = ()) -> Self:
        return cls(TrigramModel.shipped(), style, Grammar(TreeCounts.shipped(), desks))

    def realize(self, form: LogicalForm, sources: Sequence[Source]) -> tuple[Piece, ...]:
        form = with_house_series(form, self.style)
        words = self.from_trees(form) or linearize(form, style=self.style, trigrams=self.trigrams)
        return finish(words, sources)

    def from_trees(self, form: LogicalForm) -> Sequence[Piece]:
        """The fusion's words as the grammar joins them. Empty where it has no tree."""
        found = wordings(form, self.grammar, self.style) if self.grammar else []
        if len(found) > 1:
            return max(found, key=self._score).pieces
        return found[0].pieces if found else ()

    def _score(self, wording: Wording) -> float:
        return wording.log_probability + fluency(" ".join(piece.text for piece in wording.pieces), self.trigrams)
