"""Each phrase chooses one earlier phrase, or none; the chance of sharing a chain follows from those choices."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np

import resources
from core.analysis.animacy import slot
from core.analysis.coreference.association import association
from core.analysis.coreference.features import CHAINED, noun_pairs, phrase_features, pronoun_pairs
from core.analysis.coreference.matching import are_distinct
from core.analysis.coreference.mention import Form, Mention, Phrase, find_phrases
from core.analysis.coreference.network import Array, Network
from core.analysis.sentence import Sentence

__all__ = ["SHIPPED", "Choice", "Coreference", "Mention", "Resolver"]

SHIPPED = resources.FOLDER / "coreference.npz"

_FARTHEST = 4
"""How many sentences back an antecedent may lie."""
_ASSOCIATION_WEIGHT = 0.5
_NEGLIGIBLE = 0.005


class Coreference:
    def __init__(self, mentions: Sequence[Mention], chained: Array) -> None:
        self.mentions = tuple(mentions)
        self._places = {mention: place for place, mention in enumerate(mentions)}
        self._chained = chained

    def probability(self, first: Mention, second: Mention) -> float:
        """The chance that the two name the same thing, in either order. 0 if either word heads no noun phrase."""
        if first not in self._places or second not in self._places:
            return 0.0
        return min(1.0, float(self._chained[self._places[first], self._places[second]]))

    def antecedents(self, mention: Mention) -> list[tuple[Mention, float]]:
        """The earlier mentions that may name the same thing, likeliest first. Those of one chain can all be likely."""
        earlier = reversed(self.mentions[: self._places.get(mention, 0)])
        chances = [(other, self.probability(mention, other)) for other in earlier]
        return sorted((pair for pair in chances if pair[1] > _NEGLIGIBLE), key=lambda pair: -pair[1])


@dataclass(frozen=True, slots=True)
class Choice:
    """What one phrase chooses from: a row of features for each candidate, and a last row for none of them."""

    phrase: Phrase
    candidates: tuple[Phrase, ...]
    rows: Array


@dataclass(frozen=True, slots=True)
class Resolver:
    pronouns: Network | None
    """Training starts without networks, and then nothing is linked."""
    nouns: Network | None

    @classmethod
    def shipped(cls) -> Self:
        return cls.load(SHIPPED)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(
                *(Network(*(arrays[f"{own.name}.{part.name}"] for part in fields(Network))) for own in fields(cls))
            )

    def resolve(self, sentences: Sequence[Sentence]) -> Coreference:
        """Link the phrases of consecutive sentences. A mention's `sentence` is an index into them."""
        phrases = find_phrases(sentences)
        chained = np.eye(len(phrases), dtype=np.float32)
        for _ in self.choices(phrases, chained):
            pass
        return Coreference([phrase.mention for phrase in phrases], chained)

    def choices(self, phrases: Sequence[Phrase], chained: Array) -> Iterator[Choice]:
        """Make each phrase's choice in turn, recording in `chained` the chance that two phrases share a chain."""
        own = np.array([phrase_features(phrase) for phrase in phrases], dtype=np.float32)
        for place, phrase in enumerate(phrases):
            start = next(i for i, p in enumerate(phrases) if phrase.mention.sentence - p.mention.sentence <= _FARTHEST)
            pronoun = phrase.form is Form.PRONOUN
            pairs = (pronoun_pairs if pronoun else noun_pairs)(phrases[start:place], phrase)
            if not pairs:
                continue
            distinct = np.array([are_distinct(other, phrase) for other in phrases[:place]])
            candidates = [start + index for index in pairs if not distinct[start + index]]
            if not candidates:
                continue
            paired = np.array([pairs[index - start] for index in candidates], dtype=np.float32)
            chains = chained[candidates, :place]
            rows = _rows(own[place], own[candidates], _with_chains(paired, chains, candidates, distinct), phrase)
            choice = Choice(phrase, tuple(phrases[index] for index in candidates), rows)
            yield choice
            if network := self.pronouns if pronoun else self.nouns:
                chances = network.chances(rows, _prior(choice))[:-1]
                chained[place, :place] = chained[:place, place] = chances @ chains * ~distinct


def _prior(choice: Choice) -> Array | float:
    """Casts doubt on the subject in "The museum bought a painting. It was stolen."

    The corpora keep to one subject so faithfully that training gives this no weight, so its weight is fixed.
    """
    phrase = choice.phrase
    if phrase.form is not Form.PRONOUN or phrase.key not in ("it", "they"):
        return 0.0
    filled = slot(phrase.sentence, phrase.word)
    leanings = [association(other.sentence, other.word, filled) for other in choice.candidates]
    return np.array([*leanings, 0.0], dtype=np.float32) * np.float32(_ASSOCIATION_WEIGHT)


def _with_chains(paired: Array, chains: Array, candidates: list[int], distinct: Array) -> Array:
    """Adds what each candidate's chain brings: its best features, its length, and any mention that rules it out."""
    best = (chains[:, candidates, None] * paired[:, :CHAINED]).max(axis=1)
    return np.column_stack((paired, best, np.log(chains.sum(axis=1)), (chains * distinct).max(axis=1)))


def _rows(own: Array, candidates: Array, paired: Array, phrase: Phrase) -> Array:
    """The phrase's own features stand in other columns of the last row, so that they can weigh for or against it."""
    width = len(own)
    rows = np.zeros((len(candidates) + 1, 3 * width + paired.shape[1] + 4), dtype=np.float32)
    rows[:-1, :width] = own
    rows[:-1, width : 2 * width] = candidates
    rows[-1, 2 * width : 3 * width] = own
    rows[:-1, 3 * width : -4] = paired
    rows[:-1, -4] = 1
    rows[-1, -3:] = 1, phrase.mention.sentence == 0, phrase.mention.sentence == 1
    return rows
