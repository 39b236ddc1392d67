"""Correspondence arcs: which phrase of the second sentence may merge with which of the first."""

from collections.abc import Iterator

from core.analysis.sentence import Word
from core.analysis.similarity import is_kind_of, resnik
from core.fusion.join import Merger
from core.fusion.passage import Passage
from core.fusion.vocabulary import QUANTIFIERS

LEAST_PROBABILITY = 0.15
_LEAST_RESNIK = 3.0
_POINTERS = frozenset(("the", "this", "that", "these", "those"))
_INNER_LABELS = ("compound", "nmod", "amod", "poss", "nummod", "case", "expl", "det")
_TITLES = frozenset(("mr", "mrs", "ms", "dr", "miss", "sir", "prof", "professor"))


def antecedents(passage: Passage, mention: Word) -> Iterator[Merger]:
    """The noun phrases of the first sentence that could stand for `mention` with nothing lost."""
    basis = _basis(passage, mention)
    if basis is None:
        return
    for word in passage.words_of(0):
        if not _heads_noun_phrase(word):
            continue
        probability = 1.0 if _repeats(passage, word, mention) else passage.same_thing(word, mention)
        if probability >= LEAST_PROBABILITY and (basis == "pronoun" or _adds_nothing(passage, word, mention)):
            yield Merger(word.index, mention.index, basis, probability)


def same_words(passage: Passage, one: Word, other: Word) -> bool:
    return _lowered(passage, one) == _lowered(passage, other)


def word_merger(first: Word, second: Word) -> Merger:
    return Merger(first.index, second.index, "same word")


def _heads_noun_phrase(word: Word) -> bool:
    return word.label not in _INNER_LABELS and (word.pos in ("NOUN", "PROPN", "NUM") or word.tag == "PRP")


def _basis(passage: Passage, mention: Word) -> str | None:
    if mention.tag in ("PRP", "PRP$") or mention.lower in ("this", "these"):
        is_bare = all(word.is_punctuation for word in passage.children(mention))
        return "pronoun" if is_bare and not passage.is_empty_it(mention) else None
    if mention.pos == "PROPN":
        return "name"
    return "description" if mention.pos == "NOUN" and _is_definite(passage, mention) else None


def _is_definite(passage: Passage, noun: Word) -> bool:
    """A bare noun counts: "Shares fell. Shares closed at…". A second "a man" or "two men" is someone else."""
    determiners = passage.children(noun, "det", "nummod", "predet")
    return all(word.lower in _POINTERS for word in determiners[:1]) and not any(
        word.lower in QUANTIFIERS | {"other", "more", "such"} for word in passage.children(noun)
    )


def _repeats(passage: Passage, word: Word, mention: Word) -> bool:
    if mention.lower in ("it", "they", "them") and passage.is_empty_it(word):
        return False
    is_pronoun = mention.tag == "PRP"
    return same_words(passage, word, mention) and (not is_pronoun or mention.lower in ("i", "we", "you"))


def _adds_nothing(passage: Passage, word: Word, mention: Word) -> bool:
    """Whether the first sentence already says all that `mention` does, or `mention` is a mere label: "the city"."""
    said = {other.lower for other in passage.words_of(0)} | {other.lemma.lower() for other in passage.words_of(0)}
    content = [w for w in passage.subtree(mention) if not w.is_punctuation and w.lower not in _POINTERS]
    new = [w for w in content if not {w.lower, w.lemma.lower()} & said and w.lower.rstrip(".") not in _TITLES]
    if word.tag == "PRP":
        return not new and mention.pos == "PROPN"
    if not new:
        return True
    if new != [mention] or mention.pos == "PROPN" or len(passage.children(mention, "det")) != 1:
        return False
    first, second = word.lemma.lower(), mention.lemma.lower()
    return word.pos == "PROPN" or is_kind_of(first, second) or resnik(first, second, "NOUN") > _LEAST_RESNIK


def _lowered(passage: Passage, head: Word) -> list[str]:
    return [word.lower for word in passage.subtree(head) if not word.is_punctuation]
