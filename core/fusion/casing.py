"""Whether the first word of a sentence keeps its capital inside another."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

import resources
from core.analysis.sentence import Sentence, Word
from core.fusion.passage import Passage

_NAMED = ("PERSON", "ORG", "GPE", "NORP", "LOC", "FAC", "LANGUAGE", "EVENT", "WORK_OF_ART", "PRODUCT", "LAW")
_FUNCTION_WORDS = ("DET", "PRON", "ADP", "SCONJ", "CCONJ", "AUX")


@dataclass(frozen=True)
class Casing:
    common: frozenset[str]
    """Words that writers mostly leave in lower case."""
    proper: frozenset[str]
    """Words that they nearly always capitalise."""

    @classmethod
    def estimate(cls, corpus: Iterable[Sentence]) -> "Casing":
        seen = Counter(word.text for sentence in corpus for word in sentence.words[1:] if word.text.isalpha())
        common = {text for text, count in seen.items() if text.islower() and count > max(1, seen[text.title()])}
        proper = {text for text, count in seen.items() if text.istitle() and count > max(1, 9 * seen[text.lower()])}
        return cls(frozenset(common), frozenset(proper))

    @classmethod
    def shipped(cls) -> "Casing":
        words = (resources.FOLDER / "casing.txt").read_text("utf-8").split()
        return cls(frozenset(filter(str.islower, words)), frozenset(filter(str.istitle, words)))

    def to_text(self) -> str:
        return "\n".join(sorted(self.common | self.proper)) + "\n"

    def loses_capital(self, passage: Passage, word: Word) -> bool:
        if word.text == "I" or not word.text[0].isupper() or any(map(str.isupper, word.text[1:])):
            return False
        following = passage.words[word.index + 1 : word.index + 2]
        if word.pos in _FUNCTION_WORDS:
            return not _opens_title(passage, word)
        if len(word.text) == 1:
            return _is_written_inside(passage, "".join(other.lower for other in passage.words[word.index :][:3]))
        if any(other.tag == "POS" for other in following) and word.lower == word.lemma.lower() and word.tag != "NNS":
            return False
        starts_name = word.tag.startswith("NNP") and any(other.text[0].isupper() for other in following)
        if starts_name or _is_written_inside(passage, word.text):
            return False
        if _is_written_inside(passage, word.lower):
            return True
        if word.text in self.proper:
            return word.tag in ("NN", "NNS") and word.entity not in _NAMED and word.label == "compound"
        if (people := re.fullmatch(r"(\w{4,})(?:er|ist)s", word.lower)) and people[1] in self.common:
            return True  # "Islanders" and "Traditionalists" look like nationalities to the tagger.
        if word.lower in self.common:
            return not (word.tag == "NNP" and (word.entity in _NAMED or word.label == "nsubj"))
        return not word.tag.startswith("NNP") and word.entity not in _NAMED


def _opens_title(passage: Passage, word: Word) -> bool:
    """ "The Man Who Sold the World"; or "The Times", if the author writes it so elsewhere."""
    following = list(takewhile(lambda other: other.text[0].isupper(), passage.words[word.index + 1 :]))
    if any(other.lower in ("who", "that", "of", "in", "is", "and") for other in following):
        return True
    return bool(following) and _is_written_inside(passage, f"{word.text} {following[0].text}")


def _is_written_inside(passage: Passage, words: str) -> bool:
    pair = passage.pair
    pattern = re.compile(rf"[\w,] {re.escape(words)}\b")
    return any(pattern.search(text) for text in (*pair.before, pair.first, pair.second, pair.after))
