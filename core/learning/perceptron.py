"""The loss-scaled averaged perceptron (18), with a decaying rate and a committee of the best passes."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from core.fusion.features import Features, total


@dataclass(frozen=True, slots=True)
class Outcome:
    features: Features
    loss: float


class Example(Protocol):
    @property
    def oracle(self) -> Outcome: ...

    def predict(self, weights: Features) -> Outcome: ...


@dataclass(frozen=True, kw_only=True)
class Schedule:
    passes: int
    committee: int
    rate: float = 1.0
    decay: float = 0.95
    """The rate is multiplied by this after each pass."""
    seed: int = 0


PAPER_SCHEDULE = Schedule(passes=100, committee=10)


def train(
    examples: Sequence[Example],
    schedule: Schedule,
    *,
    start: Features | None = None,
    on_pass: Callable[[float], None] = lambda loss: None,
) -> dict[str, float]:
    """The mean of the averaged weights of the passes with the lowest loss. `on_pass` gets each pass's mean loss."""
    weights, order, shuffler = dict(start or {}), list(examples), random.Random(schedule.seed)
    passes: list[tuple[float, dict[str, float]]] = []
    for number in range(schedule.passes):
        shuffler.shuffle(order)
        loss, average = _pass(order, weights, schedule.rate * schedule.decay**number)
        passes = sorted([*passes, (loss, average)], key=lambda result: result[0])[: schedule.committee]
        on_pass(loss / max(len(order), 1))
    return {name: weight / len(passes) for name, weight in total(*(average for _, average in passes)).items()}


def _pass(examples: Sequence[Example], weights: dict[str, float], rate: float) -> tuple[float, dict[str, float]]:
    """Update `weights` in place. An update counts in the pass's average for the share of the pass that is left."""
    average, loss = dict(weights), 0.0
    for step, example in enumerate(examples):
        predicted = example.predict(weights)
        excess = predicted.loss - example.oracle.loss
        if excess <= 0:
            continue
        loss += excess
        left = 1 - step / len(examples)
        for outcome, size in ((example.oracle, rate * excess), (predicted, -rate * excess)):
            for name, value in outcome.features.items():
                weights[name] = weights.get(name, 0.0) + size * value
                average[name] = average.get(name, 0.0) + size * value * left
    return loss, average
