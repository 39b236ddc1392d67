"""Retained regions: what the editor kept, found by repeated longest common substring (the paper's section 3.1)."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from core.analysis.sentence import Sentence, Word
from core.fusion.passage import Passage

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM")


@dataclass(frozen=True, slots=True)
class RetainedRegion:
    """A run of words, by their indexes in the pair and in the editor's sentence. Punctuation is left out."""

    source: tuple[int, ...]
    reference: tuple[int, ...]


def retained_regions(passage: Passage, reference: Sentence) -> list[RetainedRegion]:
    sides: list[list[Word | None]] = [[w for w in passage.words_of(s) if not w.is_punctuation] for s in (0, 1)]
    source = [*sides[0], None, *sides[1]]
    target = [word for word in reference if not word.is_punctuation]
    ours: list[object] = [word.lower if word else object() for word in source]
    theirs: list[object] = [word.lower for word in target]
    regions = []
    while (match := SequenceMatcher(None, ours, theirs, autojunk=False).find_longest_match()).size:
        words = [word for word in source[match.a : match.a + match.size] if word]
        if any(word.pos in _CONTENT for word in words):
            matched = target[match.b : match.b + match.size]
            regions.append(RetainedRegion(tuple(w.index for w in words), tuple(w.index for w in matched)))
            theirs[match.b : match.b + match.size] = [object() for _ in words]
        ours[match.a : match.a + match.size] = [object() for _ in words]
    return regions
