"""From an article to its suggestions: the use case that the window and the command line share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from core.documents.blocks import Range
from core.documents.located import LocatedPair
from core.fusion.pair import Fusion, Pair


class Fuses(Protocol):
    """The part of the fuser that is used here. Importing the fuser itself would load the parser and the solver."""

    def fuse(self, pair: Pair) -> Fusion: ...

    def offers(self, pairs: Sequence[Pair], /) -> Iterator[Fusion]: ...


@dataclass(frozen=True, slots=True)
class Suggestion:
    located: LocatedPair
    fusion: Fusion


def suggest(pairs: Sequence[LocatedPair], fuser: Fuses, *, everything: bool = False) -> Iterator[Suggestion]:
    """The pairs worth offering unasked, in order; or `everything`, each pair fused as if it had been asked for."""
    plain = [located.pair for located in pairs]
    fusions = map(fuser.fuse, plain) if everything else fuser.offers(plain)
    for located, fusion in zip(pairs, fusions, strict=True):
        if everything or (fusion.suggest and fusion.candidates):
            yield Suggestion(located, fusion)


def without_overlaps(suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    """Of two that share a sentence, the more confident, or else the earlier. The order is kept."""
    suggestions = list(suggestions)
    taken: set[Range] = set()
    chosen = []
    for index, suggestion in sorted(enumerate(suggestions), key=lambda entry: -entry[1].fusion.confidence):
        sentences = {suggestion.located.first.range, suggestion.located.second.range}
        if taken.isdisjoint(sentences):
            taken |= sentences
            chosen.append(index)
    return [suggestions[index] for index in sorted(chosen)]
