"""Cross-validation: every decision is judged by weights that never saw its pair."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.fusion.features import Features
from core.learning.adaptation.learners import Learner
from core.learning.adaptation.lessons import Lesson
from core.learning.adaptation.regression import Regression
from core.learning.taste import shifted

FOLDS = 5
_STRENGTHS = (1.0, 1.5, 0.5)
_NUDGE = 0.2
"""The share of a change that is made while the decisions do not yet bear it out."""
_FEWEST_WINS = 3
_CONVINCING = 2.5
"""Standard deviations, in a sign test of decisions won against decisions lost."""

Verdicts = Mapping[Lesson, bool]


@dataclass(frozen=True, kw_only=True)
class Trial:
    """A change to the shipped weights, and whether it agreed with each decision while that was held out."""

    change: Features
    agrees: Verdicts


def trials(learner: Learner, pairs: Sequence[Sequence[Lesson]]) -> list[Trial]:
    """The changes that are no worse than none, most wanted first. The last is no change at all."""
    placed = [(index % FOLDS, lesson) for index, lessons in enumerate(pairs) for lesson in lessons]
    rows = [(fold, constraint) for fold, lesson in placed for constraint in learner.constraints(lesson)]
    regression = Regression([constraint for _, constraint in rows], learner.freedom)
    without = [regression.fit([fold != held_out for fold, _ in rows]) for held_out in range(FOLDS)]
    whole = regression.fit([True] * len(rows))

    def trial(strength: float) -> Trial:
        weights = [shifted(learner.shipped, _scaled(change, strength * learner.unit)) for change in without]
        verdicts = ((lesson, learner.agrees(weights[fold], lesson)) for fold, lesson in placed)
        agrees = {lesson: verdict for lesson, verdict in verdicts if verdict is not None}
        return Trial(change=_scaled(whole, strength * learner.unit), agrees=agrees)

    unchanged, nudge = trial(0.0), trial(_NUDGE)
    proven = [one for one in map(trial, _STRENGTHS) if _is_borne_out(one.agrees, unchanged.agrees)]
    harmless = [nudge] if _hits(nudge) >= _hits(unchanged) else []
    return [*sorted(proven, key=_hits, reverse=True), *harmless, unchanged]


def _is_borne_out(new: Verdicts, old: Verdicts) -> bool:
    """Decisions made at random also win some and lose some, so a lead must be too large for chance."""
    won = sum(new[lesson] and not old[lesson] for lesson in old)
    lost = sum(old[lesson] and not new[lesson] for lesson in old)
    return won >= _FEWEST_WINS and (not lost or won - lost >= _CONVINCING * math.sqrt(won + lost))


def _hits(trial: Trial) -> int:
    return sum(trial.agrees.values())


def _scaled(features: Features, factor: float) -> dict[str, float]:
    return {name: value * factor for name, value in features.items()} if factor else {}
