"""A trigram model with interpolated Kneser-Ney smoothing, over lower-cased words and punctuation."""

import math
import re
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import IO, Self

import numpy as np

from core.text import NOTE_MARK

START = "<s>"
"""Stands for the words before a sentence's first."""

_UNKNOWN = "<unknown>"
_DISCOUNT = 0.75
_NEVER = 1e-12
_BITS = 21
_TOKEN = re.compile(r"\d+(?:[.,:]\d+)*\w*|n't\b|\w+?(?=n't\b)|(?<=\w)'(?:s|re|ve|ll|d|m)\b|\w+|[^\w\s]")
_STRAIGHT = str.maketrans("“”‘’—", "\"\"''–")

_Gram = tuple[int, ...]


def tokens(text: str) -> list[str]:
    """Lower-cased words, clitics and punctuation marks. All years are one token, and all other numbers another."""
    found = _TOKEN.findall(NOTE_MARK.sub("", text).translate(_STRAIGHT).lower())
    return [_number(token) if token[0].isdigit() else token for token in found]


def _number(token: str) -> str:
    return "<year>" if re.fullmatch(r"(?:1\d|20)\d\d", token) else "<number>"


@dataclass(frozen=True)
class TrigramModel:
    """Kept in back-off form, as sorted arrays: an n-gram's key packs the numbers of its words."""

    vocabulary: Mapping[str, int]
    keys: Sequence[int]
    log_probabilities: Sequence[float]
    log_backoffs: Sequence[float]

    @classmethod
    def train(cls, sentences: Iterable[Sequence[str]], *, least: int = 1) -> Self:
        """Learn from lists of `tokens`, forgetting words and n-grams that occur fewer than `least` times."""
        sentences = list(sentences)
        frequent = (word for word, count in Counter(w for s in sentences for w in s).items() if count >= least)
        vocabulary = _numbered([_UNKNOWN, START, *sorted(frequent)])
        seen: Counter[_Gram] = Counter()
        for sentence in sentences:
            numbers = [vocabulary.get(word, 1) for word in (START, START, *sentence)]
            seen.update(zip(numbers, numbers[1:], numbers[2:], strict=False))
        probabilities, backoffs = _kneser_ney(seen, len(vocabulary), least)
        grams = sorted(probabilities.keys() | backoffs.keys(), key=_key)
        return cls(
            vocabulary,
            array("q", map(_key, grams)),
            array("f", (math.log(probabilities.get(gram, _NEVER)) for gram in grams)),
            array("f", (math.log(backoffs.get(gram, 1.0)) for gram in grams)),
        )

    @classmethod
    def shipped(cls) -> Self:
        """Read the shipped model; keep it, as each call reads it again."""
        with files("resources").joinpath("realizer", "trigrams.npz").open("rb") as stream:
            return cls.read(stream)

    @classmethod
    def read(cls, stream: IO[bytes]) -> Self:
        with np.load(stream) as stored:
            return cls(
                _numbered(stored["words"].tobytes().decode().split("\n")),
                array("q", np.cumsum(stored["key_steps"], dtype=np.int64).tobytes()),
                array("f", stored["log_probabilities"].astype(np.float32).tobytes()),
                array("f", stored["log_backoffs"].astype(np.float32).tobytes()),
            )

    def write(self, path: Path) -> None:
        np.savez_compressed(
            path,
            words=np.frombuffer("\n".join(self.vocabulary).encode(), dtype=np.uint8),
            key_steps=np.diff(np.array(self.keys, dtype=np.int64), prepend=0),
            log_probabilities=np.array(self.log_probabilities, dtype=np.float16),
            log_backoffs=np.array(self.log_backoffs, dtype=np.float16),
        )

    def log_probability(self, word: str, previous_two: Sequence[str]) -> float:
        """The natural logarithm of P(word | the words before it). Fewer than two mean that the sentence starts."""
        first, second = (START, START, *previous_two[-2:])[-2:]
        number = self.vocabulary.get
        last, near = number(word, 1), number(second, 1)
        penalty = 0.0
        for context in (number(first, 1) << _BITS | near, near):
            if (at := self._find(context)) is not None:
                if (found := self._find(context << _BITS | last)) is not None:
                    return penalty + self.log_probabilities[found]
                penalty += self.log_backoffs[at]
        return penalty + self.log_probabilities[last - 1]

    def log_probability_of(self, words: Iterable[str], *, after: Sequence[str] = ()) -> float:
        """The same for a run of tokens that follows `after`, or starts a sentence."""
        total = 0.0
        history = tuple(after[-2:])
        for word in words:
            total += self.log_probability(word, history)
            history = (*history[-1:], word)
        return total

    def log_lift(self, words: Sequence[str]) -> float:
        """How much likelier a sentence is than its words taken one by one. Unlike probability, it favours no length."""
        alone = sum(self.log_probabilities[self.vocabulary.get(word, 1) - 1] for word in words)
        return self.log_probability_of(words) - alone

    def _find(self, key: int) -> int | None:
        at = bisect_left(self.keys, key)
        return at if at < len(self.keys) and self.keys[at] == key else None


def _numbered(words: Iterable[str]) -> dict[str, int]:
    return {word: number for number, word in enumerate(dict.fromkeys(words), 1)}


def _key(gram: _Gram) -> int:
    return sum(number << _BITS * place for place, number in enumerate(reversed(gram)))


def _kneser_ney(trigrams: Counter[_Gram], size: int, least: int) -> tuple[dict[_Gram, float], dict[_Gram, float]]:
    """Each kept n-gram's probability, and the share that each context leaves to the next shorter one."""
    bigrams = Counter(gram[1:] for gram in trigrams)
    unigrams = Counter(gram[1:] for gram in bigrams)
    occurrences = Counter(trigrams)
    for gram, count in trigrams.items():
        occurrences[gram[1:]] += count
    total = unigrams.total() + size - 1
    probabilities: dict[_Gram, float] = {(n,): (unigrams[n,] + 1) / total for n in range(1, size + 1)}
    probabilities[2,] = _NEVER  # START is a context only.
    backoffs: dict[_Gram, float] = {}
    for counts in (bigrams, trigrams):
        kept = {gram: count - _DISCOUNT for gram, count in counts.items() if occurrences[gram] >= least}
        totals: Counter[_Gram] = Counter()
        spent: defaultdict[_Gram, float] = defaultdict(float)
        for gram, count in counts.items():
            totals[gram[:-1]] += count
        for gram, share in kept.items():
            spent[gram[:-1]] += share
        backoffs |= {context: 1 - share / totals[context] for context, share in spent.items()}
        for gram, share in kept.items():
            probabilities[gram] = share / totals[gram[:-1]] + backoffs[gram[:-1]] * probabilities[gram[1:]]
    return probabilities, backoffs
