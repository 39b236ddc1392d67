"""Logistic regression that finds a change to existing weights, under a prior that keeps each change small."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.fusion.features import Features

Vector = NDArray[np.float64]

_STEPS = 150
_NEGLIGIBLE = 0.002


@dataclass(frozen=True, slots=True)
class Constraint:
    """`margin`, which the existing weights give, should be positive once the change's score for `features` is added."""

    features: Features
    margin: float
    weight: float = 1.0


@dataclass(frozen=True, slots=True)
class Freedom:
    """How far a weight may change."""

    spread: float
    """The standard deviation of its prior."""
    most_rise: float = np.inf


class Regression:
    """The constraints as a sparse matrix, built once for all the subsets that cross-validation fits."""

    def __init__(self, constraints: Sequence[Constraint], freedom: Callable[[str], Freedom]) -> None:
        columns: dict[str, int] = {}
        self._rows = np.repeat(np.arange(len(constraints)), [len(one.features) for one in constraints] or 0)
        self._columns = np.fromiter(
            (columns.setdefault(name, len(columns)) for one in constraints for name in one.features), np.intp
        )
        self._names = list(columns)
        freedoms = [freedom(name) for name in self._names]
        self._spreads = np.array([one.spread for one in freedoms])
        self._ceilings = np.array([one.most_rise / one.spread for one in freedoms])
        values = np.fromiter((value for one in constraints for value in one.features.values()), np.float64)
        self._values = values * self._spreads[self._columns]
        self._margins = np.array([one.margin for one in constraints])
        self._weights = np.array([one.weight for one in constraints])

    def fit(self, included: Sequence[bool]) -> dict[str, float]:
        """The most probable change given the included constraints, by accelerated projected gradient descent."""
        weights = self._weights * np.array(included)
        sizes = np.abs(self._values)
        curvature = 1 + self._by_column(sizes * (weights * self._by_row(sizes))[self._rows]) / 4
        change: Vector = np.zeros(len(self._names))
        ahead = change
        for step in range(_STEPS):
            margins = self._margins + self._by_row(self._values * ahead[self._columns])
            pulls = weights * (1 - np.tanh(margins / 2)) / 2
            gradient = ahead - self._by_column(self._values * pulls[self._rows])
            earlier, change = change, np.minimum(ahead - gradient / curvature, self._ceilings)
            ahead = change + step / (step + 3) * (change - earlier)
        changes = zip(self._names, (change * self._spreads).tolist(), strict=True)
        return {name: value for name, value in changes if abs(value) > _NEGLIGIBLE}

    def _by_row(self, terms: Vector) -> Vector:
        return np.bincount(self._rows, terms, len(self._margins)).astype(np.float64)

    def _by_column(self, terms: Vector) -> Vector:
        return np.bincount(self._columns, terms, len(self._names)).astype(np.float64)
