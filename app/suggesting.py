"""From an article to its suggestions: the use case that the window and the command line share."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from core.candidate import Inserted
from core.documents.attachments import loses_link
from core.documents.blocks import Range
from core.documents.located import LocatedPair
from core.documents.rewording import readable
from core.fusion.pair import Fusion

if TYPE_CHECKING:  # The window imports this module, and must not load the parser or the solver.
    from core.fusion.fuser import Fuser

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Suggestion:
    located: LocatedPair
    fusion: Fusion

    def spelled_out(self) -> Fusion:
        """The fusion for people to read, with code, fields and note marks in place of their placeholders."""
        located, fusion = self.located, self.fusion
        candidates = (replace(one, pieces=(Inserted(readable(located, one)),)) for one in fusion.candidates)
        pair = replace(fusion.pair, first=located.first.readable, second=located.second.readable)
        return replace(fusion, pair=pair, candidates=tuple(candidates))


def suggest_for(pairs: Sequence[LocatedPair], fuser: "Fuser", *, everything: bool = False) -> Iterator[Suggestion]:
    """The pairs worth offering unasked, in order; or `everything`, each pair fused as if it had been asked for."""
    for located, fusion in zip(pairs, fuser.offers(located.pair for located in pairs), strict=True):
        if everything:
            yield Suggestion(located, keeping_links(located, fusion if fusion.candidates else _insisted(fusion, fuser)))
        elif fusion.suggest and (fusion := keeping_links(located, fusion)).suggest:
            yield Suggestion(located, fusion)


def keeping_links(located: LocatedPair, fusion: Fusion) -> Fusion:
    """The fuser sees no links. Without the versions that would lose one, and not offered if the best would."""
    kept = tuple(candidate for candidate in fusion.candidates if not loses_link(located, candidate))
    if len(kept) == len(fusion.candidates):
        return fusion
    suggest = fusion.suggest and kept[:1] == fusion.candidates[:1]
    return replace(fusion, candidates=kept, suggest=suggest, reason="" if kept else "Every version would lose a link.")


def _insisted(declined: Fusion, fuser: "Fuser") -> Fusion:
    try:
        return fuser.fuse(declined.pair)
    except Exception:
        _log.exception("A pair could not be fused")
        return declined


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
