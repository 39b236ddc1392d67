"""Which words must stay, may go, or must go."""

import re
from dataclasses import dataclass

from core.analysis.sentence import Word
from core.errors import DovetailError
from core.fusion.pair import Marks
from core.fusion.passage import Passage
from core.text import Span

_NEED_THEIR_OBJECT = ("prep", "agent", "dative")


@dataclass(frozen=True, kw_only=True)
class Selection:
    optional: frozenset[int] = frozenset()
    """Words that the program may prune. All others stay, unless the join makes them redundant."""
    retained: frozenset[int] = frozenset()
    """The paper's retained regions: optional words that should stay if they can."""
    kept: frozenset[int] = frozenset()
    """Words that not even the join may remove."""
    dropped: frozenset[int] = frozenset()
    max_words: int | None = None


def select(passage: Passage, marks: Marks) -> Selection:
    if marks.max_words is not None and marks.max_words < 1:
        raise DovetailError(f"A word budget must be at least 1, not {marks.max_words}.")
    kept = frozenset(word.index for phrase in marks.keep for word in _find(passage, phrase))
    dropped = frozenset(word.index for phrase in marks.drop for word in _find(passage, phrase))
    if both := sorted(kept & dropped):
        raise DovetailError(f"“{passage[both[0]].text}” is marked both to keep and to drop. Remove one of the marks.")
    everything = frozenset(range(len(passage)))
    optional = everything - kept if marks.keep or marks.max_words is not None else _dependent_on(passage, dropped)
    retained = kept if marks.keep else everything - dropped
    return Selection(optional=optional, retained=retained, kept=kept, dropped=dropped, max_words=marks.max_words)


def _find(passage: Passage, phrase: str) -> list[Word]:
    """The words of the first place where `phrase` stands; an exact match is preferred to one in another case."""
    pattern = r"\s+".join(re.sub("['‘’]", "['‘’]", re.escape(part)) for part in phrase.split())
    for flags in (re.NOFLAG, re.IGNORECASE):
        for side, sentence in enumerate(passage.sentences):
            if pattern and (match := re.search(rf"(?<!\w){pattern}(?!\w)", sentence.text, flags)):
                span = Span(*match.span())
                return [word for word in passage.words_of(side) if word.span.overlaps(span) and not word.is_punctuation]
    raise DovetailError(f"“{phrase}” is in neither sentence. Mark whole words, as they are written.")


def _dependent_on(passage: Passage, dropped: frozenset[int]) -> frozenset[int]:
    """The dropped words, what hangs from them, and the prepositions and conjunctions that led to them."""
    words = [passage[index] for index in dropped]
    parents = [(word, parent) for word in words if (parent := passage.parent(word))]
    prepositions = (parent for word, parent in parents if word.label == "pobj" and parent.label in _NEED_THEIR_OBJECT)
    conjunctions = (cc for word, parent in parents if word.label == "conj" for cc in passage.children(parent, "cc"))
    return passage.indexes(*words, *prepositions, *conjunctions)
