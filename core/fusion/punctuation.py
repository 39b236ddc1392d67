"""Which of the author's commas and dashes survive once words have left a sentence."""

from collections.abc import Collection
from itertools import pairwise

from core.analysis.sentence import Word
from core.fusion.clause import SUBJECTS
from core.fusion.passage import Passage

_PAUSES = frozenset((",", ";", ":", "–", "—", "--"))
_LONGEST_BARE_OPENER = 5


def surviving_punctuation(passage: Passage, staying: Collection[int]) -> set[int]:
    """Of the marks between the words that stay in their places, those that still part something."""
    kept = set()
    for side in (0, 1):
        words = [word for word in passage.words_of(side) if word != passage.stops[side]]
        marks = [word for word in words if word.is_punctuation]
        kept |= {mark.index for mark in marks if mark.text not in _PAUSES and _is_held(passage, mark, staying)}
        content = [word for word in words if word.index in staying]
        for left, right in pairwise(content):
            kept |= {mark.index for mark in _between(passage, left, right)}
        if content and all(word.is_punctuation for word in words if word.index > content[-1].index):
            kept |= {mark.index for mark in marks if mark.index > content[-1].index and mark.text in _PAUSES}
    return kept


def keeps_opening_comma(passage: Passage, subject: Word) -> bool:
    """Without its subject, "In May, she left" is "in May left", but a longer opener stays between commas."""
    first = passage.words_of(passage.side(subject))[0]
    opener = passage.words[first.index : passage.subtree(subject)[0].index]
    if len(opener) < 2 or opener[-1].text != ",":
        return False
    is_adverbial = opener[0].pos in ("ADP", "ADV", "DET", "NOUN", "NUM", "CCONJ") and opener[-2].pos != "ADJ"
    has_verb = any(word.pos in ("VERB", "AUX") for word in opener)
    return len(opener) > _LONGEST_BARE_OPENER + 1 or has_verb or not is_adverbial


def _is_held(passage: Passage, mark: Word, staying: Collection[int]) -> bool:
    """Brackets and quotation marks stay with anything that they enclose, and other marks with their head."""
    for span in passage.enclosed:
        if mark.index in (span[0], span[-1]):
            return any(index in staying for index in span)
    return mark.head in staying or {mark.index - 1, mark.index + 1} <= set(staying)


def _between(passage: Passage, left: Word, right: Word) -> list[Word]:
    gap = passage.words[left.index + 1 : right.index]
    removed = [word for word in gap if not word.is_punctuation]
    pauses = [word for word in gap if word.is_punctuation and word.text in _PAUSES]
    if not removed:
        return pauses
    before = [mark for mark in pauses if mark.index < removed[0].index]
    after = [mark for mark in pauses if mark.index > removed[-1].index]
    if subject := next((word for word in removed if word.label in SUBJECTS and word.head >= right.index), None):
        return [mark for mark in before[:1] if mark.text != "," or keeps_opening_comma(passage, subject)]
    if right.label in SUBJECTS:
        return before[:1]
    starts_phrase = [word for word in (right, *passage.ancestors(right)) if passage.subtree(word)[0] == right]
    label = starts_phrase[-1].label if starts_phrase else ""
    if before and after:
        needs_comma = label in ("appos", "relcl", "advcl", "conj", *SUBJECTS) or right.tag == "VBG"
        return after[-1:] if needs_comma and left.pos != "CCONJ" else []
    if left.pos in ("DET", "ADP", "CCONJ", "AUX") or (before and label in ("cc", "prep", "")):
        return []
    return (before or after)[:1]
