"""Retraining from the store: what `dovetail train` and the window's retraining process both run."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from filelock import FileLock, Timeout

from app.engine import load_fuser
from app.learning.progress import Outcome, Progress
from app.settings import Settings
from core.fusion.eagerness import Eagerness
from core.fusion.fuser import Fuser
from core.learning.adaptation.adapting import Adaptation, Incumbent, Refusal, adapt
from core.learning.adaptation.cases import shipped_cases
from core.learning.adaptation.lessons import Lesson, by_pair, study
from core.learning.decision import Decision
from core.learning.model import Model
from core.learning.records import SHIPPED, LearningState
from core.learning.taste import with_taste
from db.store import Store

MOST_DECISIONS = 5000
"""The latest ones are learned from, so retraining has a ceiling, and an old habit can fade."""

_REPORT_EVERY = 25
Report = Callable[[Progress], object]


def train(store: Store, settings: Settings, report: Report, *, reuse: Fuser | None = None) -> Outcome:
    """Learn from the standing decisions, starting again from the shipped weights, and make the result live if sound."""
    with _one_at_a_time(store, report):
        state = store.models.state()
        decisions = store.decisions.teachable(limit=MOST_DECISIONS)
        if not decisions:
            return _without_model(store, state, "there are no decisions to learn from", revert=True)
        report(Progress("loading the parser"))
        # The cases are checked at one eagerness, so that a setting cannot let a model through.
        fuser = load_fuser(replace(settings, eagerness=Eagerness.BALANCED), model=Model.shipped(), reuse=reuse)
        pairs = _studied(decisions, fuser, report)
        # A model that learned from a deleted example has to go, whether or not a better one is found.
        tainted = state.retracted_revision > state.trained_revision
        if not pairs:
            return _without_model(store, state, "Dovetail has no fusion like any of the examples", revert=tainted)
        report(Progress("learning and checking"))
        incumbent = None if tainted else _incumbent(store, state, fuser.model)
        result = adapt(pairs, fuser, shipped_cases(), incumbent=incumbent)
        if isinstance(result, Refusal):
            return _without_model(store, state, result.reason, revert=tainted)
        return _publish(store, state, result, examples=sum(map(len, pairs)))


@contextmanager
def _one_at_a_time(store: Store, report: Report) -> Iterator[None]:
    """The system releases this lock when its holder dies, however it dies."""
    lock = FileLock(store.database.path.with_suffix(".training.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        report(Progress("waiting for another retraining to finish"))
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _studied(decisions: Sequence[Decision], fuser: Fuser, report: Report) -> list[list[Lesson]]:
    groups, pairs = by_pair(decisions), []
    for done, lessons in enumerate(study(groups, fuser)):
        if done % _REPORT_EVERY == 0:
            report(Progress("reading examples", done, len(groups)))
        if lessons:
            pairs.append(lessons)
    return pairs


def _incumbent(store: Store, state: LearningState, shipped: Model) -> Incumbent | None:
    record = next((record for record in store.models.records() if record.number == state.live_model), None)
    return Incumbent(with_taste(shipped, store.models.taste(record.number)), record.at) if record else None


def _without_model(store: Store, state: LearningState, reason: str, *, revert: bool) -> Outcome:
    store.models.mark_trained(state.revision, revert=revert)
    if revert and state.live_model != SHIPPED:
        return Outcome(f"The shipped model is back in use: {reason}.", SHIPPED)
    return Outcome(f"The model in use is unchanged: {reason}.")


def _publish(store: Store, state: LearningState, result: Adaptation, *, examples: int) -> Outcome:
    if result.taste.to_json() == store.models.taste(state.live_model).to_json():
        return _without_model(store, state, "there is nothing new to learn", revert=False)
    number = store.models.publish(
        result.taste, revision=state.revision, examples=examples, agreement=result.agreement, changes=result.changes
    )
    if number is None:
        return Outcome("An example was deleted during retraining, so the new model was discarded. Retrain again.")
    learned = f"{examples:,} example{'' if examples == 1 else 's'}"
    return Outcome(f"Model {number}, learned from {learned}, is now in use.", number, result.changes)
