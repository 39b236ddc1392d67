"""Fits the resolver's two networks, maximising the chance of choosing any right antecedent."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from core.analysis.coreference.mention import Form, find_phrases
from core.analysis.coreference.network import Array, Network
from core.analysis.coreference.resolver import Resolver
from scripts.coreference.passages import Passage

_ROUNDS = 2
_COMMITTEE = 4
_UNITS = 24
_STEPS = 800
_BATCH = 96
_RATE = 0.01
_DECAY = 20.0
"""Weight decay is this over the number of examples, since more of them need less."""


@dataclass(frozen=True, slots=True)
class Example:
    source: str
    pronoun: bool
    rows: Array
    right: Array
    """1 for each row that is a right choice."""


def train(passages: Sequence[Passage]) -> Resolver:
    """Features of chains depend on earlier choices, so each round learns from the chains of the round before."""
    resolver = Resolver(None, None)
    for _ in range(_ROUNDS):
        found = list(examples(passages, resolver))
        resolver = Resolver(fit([e for e in found if e.pronoun]), fit([e for e in found if not e.pronoun]))
    return resolver


def examples(passages: Iterable[Passage], resolver: Resolver) -> Iterator[Example]:
    for passage in passages:
        phrases = find_phrases(passage.sentences)
        for choice in resolver.choices(phrases, np.eye(len(phrases), dtype=np.float32)):
            if choice.phrase.mention.sentence < len(passage.sentences) - 1:
                continue
            entity = passage.entities.get(choice.phrase.mention)
            right = [entity is not None and passage.entities.get(c.mention) == entity for c in choice.candidates]
            if passage.complete:
                right.append(not any(right))
            if any(right):
                pronoun = choice.phrase.form is Form.PRONOUN
                yield Example(passage.source, pronoun, choice.rows[: len(right)], np.array(right, dtype=np.float32))


def fit(found: Sequence[Example]) -> Network:
    """The mean of several small networks, which is itself one wider network."""
    members = [_descend(found, np.random.default_rng(seed)) for seed in range(_COMMITTEE)]
    return Network(
        np.hstack([member.hidden for member in members]),
        np.hstack([member.output for member in members]) / np.float32(_COMMITTEE),
        np.mean([member.direct for member in members], axis=0),
    )


def _descend(found: Sequence[Example], chance: np.random.Generator) -> Network:
    """Adam, with a rate that falls to 0."""
    width = found[0].rows.shape[1]
    weights = [chance.normal(0, 0.1, shape).astype(np.float32) for shape in ((width, _UNITS), _UNITS, width)]
    means = [np.zeros_like(weight) for weight in weights]
    squares = [np.zeros_like(weight) for weight in weights]
    for step in range(1, _STEPS + 1):
        batch = [found[index] for index in chance.integers(len(found), size=_BATCH)]
        rate = _RATE * (1 - step / _STEPS) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        gradients = _gradients(Network(*weights), batch)
        for weight, gradient, mean, square in zip(weights, gradients, means, squares, strict=True):
            penalised = gradient + _DECAY / len(found) * weight
            mean += 0.1 * (penalised - mean)
            square += 0.001 * (penalised**2 - square)
            weight -= rate * mean / (np.sqrt(square) + 1e-8)
            weight[abs(weight) < 1e-10] = 0  # Subnormal numbers would slow every later product.
    return Network(*weights)


def _gradients(network: Network, batch: Sequence[Example]) -> tuple[Array, Array, Array]:
    rows = np.concatenate([example.rows for example in batch])
    right = np.concatenate([example.right for example in batch])
    sizes = [len(example.right) for example in batch]
    starts = np.cumsum([0, *sizes[:-1]])
    active = np.maximum(rows @ network.hidden, 0)
    scores = active @ network.output + rows @ network.direct
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes)) + 1e-20
    believed, wanted = (part / np.repeat(np.add.reduceat(part, starts), sizes) for part in (odds, odds * right))
    error = (believed - wanted) / len(batch)
    return rows.T @ (np.outer(error, network.output) * (active > 0)), active.T @ error, rows.T @ error
