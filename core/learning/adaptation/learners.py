"""The two things that adapt: which candidate comes first, and whether it is offered."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Protocol

from core.fusion import gate
from core.fusion.eagerness import Eagerness
from core.fusion.features import Features, score
from core.fusion.ranking import ranked
from core.learning.adaptation.lessons import Lesson
from core.learning.adaptation.regression import Constraint, Freedom

_CONSTRUCTION = re.compile(r"join=[^/&]+")
_VARIANT = re.compile(r"join=[^&]+")


class Learner(Protocol):
    @property
    def shipped(self) -> Features: ...

    @property
    def unit(self) -> float:
        """The difference in score that counts as one unit of log odds."""

    def constraints(self, lesson: Lesson) -> Iterator[Constraint]: ...

    def freedom(self, feature: str) -> Freedom: ...

    def agrees(self, weights: Features, lesson: Lesson) -> bool | None:
        """Whether `weights` would have done as the person did; None if the lesson does not bear on them."""


@dataclass(frozen=True)
class RankerLearner:
    shipped: Features
    unit: float

    @classmethod
    def of(cls, shipped: Features, lessons: Sequence[Lesson]) -> "RankerLearner":
        """Perceptron scores have no scale of their own, so the unit is the usual gap between neighbours in a list."""
        lists = ([score(shipped, one.features) for one in lesson.alternatives] for lesson in lessons)
        gaps = [(max(scores) - min(scores)) / (len(scores) - 1) for scores in lists if len(set(scores)) > 1]
        return cls(shipped, median(gaps) if gaps else 1.0)

    def constraints(self, lesson: Lesson) -> Iterator[Constraint]:
        for preference in lesson.preferences:
            better, worse = preference.better, preference.worse
            differences = ((name, better.get(name, 0) - worse.get(name, 0)) for name in {**better, **worse})
            features = {name: difference for name, difference in differences if difference}
            margin = score(self.shipped, features) / self.unit
            if not lesson.accepted:
                # A rejection is no praise for its rivals: raising them would reorder lists that it was never in.
                features = {name: difference for name, difference in features.items() if name in worse}
            yield Constraint(features, margin, preference.weight)

    def freedom(self, feature: str) -> Freedom:
        """Taste is which construction, and where. The weights that keep sentences grammatical hardly move."""
        join, _, context = feature.partition("&")
        if not _CONSTRUCTION.fullmatch(join):
            return Freedom(0.4 if _VARIANT.fullmatch(feature) else 0.05)
        return Freedom(1.0 if not context or context.startswith("antecedent=") else 0.2)

    def agrees(self, weights: Features, lesson: Lesson) -> bool | None:
        if not lesson.preferences or len(lesson.alternatives) < 2:
            return None
        return (ranked(lesson.alternatives, weights)[0] is lesson.subject) == lesson.accepted


@dataclass(frozen=True)
class GateLearner:
    shipped: Features
    unit: float = 1.0

    def constraints(self, lesson: Lesson) -> Iterator[Constraint]:
        if lesson.teaches_gate:
            sign = 1 if lesson.accepted else -1
            features = {name: sign * value for name, value in lesson.subject.gate_features.items()}
            yield Constraint(features, score(self.shipped, features))

    def freedom(self, feature: str) -> Freedom:
        """People judge only what was offered, which says little of the rest, so the gate closes more than it opens."""
        if _CONSTRUCTION.fullmatch(feature):
            return Freedom(0.8, most_rise=0.7)
        return Freedom(0.4 if _VARIANT.fullmatch(feature) else 0.02, most_rise=0.0)

    def agrees(self, weights: Features, lesson: Lesson) -> bool | None:
        if not lesson.teaches_gate:
            return None
        confidence = gate.confidence(weights, lesson.subject.gate_features)
        return (confidence >= gate.THRESHOLDS[Eagerness.BALANCED]) == lesson.accepted
