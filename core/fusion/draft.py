"""A fused sentence on its way through the guard and the ranker."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from core.candidate import Candidate, Piece
from core.fusion.drafting import FusedTree
from core.fusion.join import Join
from core.fusion.passage import Passage
from core.fusion.vocabulary import HEDGES


@dataclass(frozen=True)
class Draft:
    tree: FusedTree
    pieces: tuple[Piece, ...]

    @property
    def passage(self) -> Passage:
        return self.tree.passage

    @property
    def join(self) -> Join:
        return self.tree.solution.join

    @cached_property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    def candidate(self) -> Candidate:
        passage = self.passage
        claims = any(c.has_source or c.report or c.is_hedged for c in (passage.first, passage.second))
        return Candidate(
            pieces=self.pieces,
            construction=self.join.construction,
            explanation=self.join.explanation,
            dropped=self._dropped(),
            touches_claim=claims or any(word.lower in HEDGES and word.pos != "PROPN" for word in passage),
        )

    def _dropped(self) -> tuple[str, ...]:
        passage, pruned = self.passage, set(self.tree.pruned)
        words = (word for word in passage if not word.is_punctuation)
        runs = (list(run) for (_, gone), run in groupby(words, lambda w: (passage.side(w), w in pruned)) if gone)
        return tuple(passage.written(run[0], run[-1]) for run in runs)
