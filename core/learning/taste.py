"""A desk's taste is kept as a change to the shipped weights: it is small, and later releases show through it."""

from collections.abc import Mapping

from core.learning.model import Model


def with_taste(shipped: Model, taste: Model) -> Model:
    return Model(ranker=shifted(shipped.ranker, taste.ranker), gate=shifted(shipped.gate, taste.gate))


def shifted(weights: Mapping[str, float], change: Mapping[str, float]) -> dict[str, float]:
    return {**weights, **{name: weights.get(name, 0.0) + step for name, step in change.items()}}
