"""From lessons to a desk's taste: a change to the shipped weights that has been checked on held-out decisions."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import product

from core.fusion.fuser import Fuser
from core.learning.adaptation.cases import Case
from core.learning.adaptation.description import describe
from core.learning.adaptation.learners import GateLearner, Learner, RankerLearner
from core.learning.adaptation.lessons import Lesson
from core.learning.adaptation.validation import Trial, trials
from core.learning.model import Model
from core.learning.records import Agreement
from core.learning.taste import with_taste


@dataclass(frozen=True, slots=True)
class Incumbent:
    """The live model. Only decisions made after it was trained can compare it fairly with a new one."""

    model: Model
    trained_at: datetime


@dataclass(frozen=True, kw_only=True)
class Adaptation:
    taste: Model
    """What to add to the shipped weights."""
    agreement: Agreement
    changes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: str


def adapt(
    pairs: Sequence[Sequence[Lesson]], fuser: Fuser, cases: Sequence[Case], *, incumbent: Incumbent | None = None
) -> Adaptation | Refusal:
    """The strongest change to `fuser`'s model that held-out decisions bear out and that fails no case it passes."""
    shipped, lessons = fuser.model, [lesson for group in pairs for lesson in group]
    ranker, gate = RankerLearner.of(shipped.ranker, lessons), GateLearner(shipped.gate)
    ranker_trials, gate_trials = trials(ranker, pairs), trials(gate, pairs)
    refusal = Refusal("the decisions so far point to no change that holds up on decisions held out")
    suspects = list(cases)
    for tried in product(ranker_trials, gate_trials):
        taste = Model(ranker=tried[0].change, gate=tried[1].change)
        if not (taste.ranker or taste.gate):
            continue
        model = with_taste(shipped, taste)
        if incumbent and _lead_over(incumbent, tried, (ranker, gate)) < 0:
            refusal = Refusal("the new model agreed with fewer of the latest decisions than the one in use")
        elif failed := _newly_failed(suspects, fuser, model):
            suspects.sort(key=lambda case: case != failed)  # The next attempt will most likely fail here too.
            refusal = Refusal("the new model failed a case that guards against harmful fusions")
        else:
            agreement = _agreement(tried, unchanged=(ranker_trials[-1], gate_trials[-1]))
            return Adaptation(taste=taste, agreement=agreement, changes=describe(shipped, model, lessons))
    return refusal


def _newly_failed(cases: Sequence[Case], shipped: Fuser, model: Model) -> Case | None:
    retrained = shipped.using(model)
    retrained.prepare(case.pair for case in cases)
    return next((case for case in cases if not case.is_passed_by(retrained) and case.is_passed_by(shipped)), None)


def _lead_over(incumbent: Incumbent, tried: Sequence[Trial], learners: Sequence[Learner]) -> int:
    return sum(
        agrees - bool(learner.agrees(weights, lesson))
        for trial, learner, weights in zip(tried, learners, (incumbent.model.ranker, incumbent.model.gate), strict=True)
        for lesson, agrees in trial.agrees.items()
        if lesson.at > incumbent.trained_at
    )


def _agreement(tried: Sequence[Trial], *, unchanged: Sequence[Trial]) -> Agreement:
    """Counts judgements: one decision can judge both the order of the candidates and the offer."""
    before, after = (sum(sum(trial.agrees.values()) for trial in side) for side in (unchanged, tried))
    return Agreement(total=sum(len(trial.agrees) for trial in tried), before=before, after=after)
