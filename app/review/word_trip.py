"""The round trip through Word: noting the fusions that go out as tracked changes, and hearing what became of them."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import UUID

from app.files.article_file import ArticleFile
from app.suggesting import Suggestion
from core.errors import DovetailError
from core.learning.decision import Decision, Origin, Role, Shown, Verdict, now, pair_key
from core.review.ledger import Ledger
from core.review.proposal import Proposal
from core.review.tracked import Dispatch, Outcome, TrackedChange, WordText, as_changes

if TYPE_CHECKING:
    from db.store import Store

_UNNAMED = "Someone in Word"
_VERDICTS = {Outcome.ACCEPTED: Verdict.ACCEPTED, Outcome.REJECTED: Verdict.REJECTED}


@dataclass(frozen=True, slots=True, kw_only=True)
class Returned:
    """What a Word file said about the changes that went out in it."""

    dispatch: Dispatch
    outcomes: Counter[Outcome]
    answers: tuple[Decision, ...]
    superseded: tuple[Decision, ...]


def note_written(store: "Store", path: Path, fusions: Sequence[Decision], *, source: bytes) -> None:
    """Remember those of `fusions`, oldest first, that are tracked in the Word file just written.

    Neither it nor the `source` that it was made from will be mistaken for a reviewer's answer.
    """
    try:
        data = path.read_bytes()
    except OSError as error:
        raise DovetailError(f"{path.name} was saved but cannot be read, so a review of it will be missed.") from error
    for known in (source, data):
        store.proposals.remember_file(_digest(known))
    changes: list[TrackedChange] = []
    landmarks: tuple[str, ...] = ()
    if fusions:
        text = WordText(data)
        changes = [change for change in as_changes(fusions) if text.outcome(change) is Outcome.PENDING]
        landmarks = text.landmarks()
    dispatch = Dispatch(file=str(path.resolve()), at=now(), changes=tuple(changes), landmarks=landmarks)
    store.proposals.note_dispatch(dispatch)


def note_applied(store: "Store", path: Path, suggestions: Sequence[Suggestion], *, original: ArticleFile) -> None:
    """Remember the suggestions that were written to `path` unread. Only a reviewer's answer to them will teach."""
    article = str(original.path.resolve()) if original.path else ""
    made = (Proposal.of(each.located, each.fusion.candidates[0], model=None, article=article) for each in suggestions)
    note_written(store, path, [proposal.acceptance(who="") for proposal in made], source=original.article.source.data)


def fusions_in(ledger: Ledger) -> list[Decision]:
    """The suggestions that stand accepted, oldest first."""
    return [each for each in ledger.standing() if each.verdict is Verdict.ACCEPTED and each.origin is Origin.SUGGESTION]


def hear_back(store: "Store", path: Path, data: bytes) -> Returned | None:
    """Record the reviewer's decisions, if this is a tracked file of ours come back."""
    if store.proposals.article_of_file(_digest(data)) is not None or not (dispatches := store.proposals.dispatches()):
        return None
    text = WordText(data)
    dispatch = text.origin(dispatches, name=path.name)
    if dispatch is None or (_is_the_original(path, dispatch) and not text.shows(dispatch)):
        return None
    outcomes = {change.fusion: text.outcome(change) for change in dispatch.changes}
    stored = store.proposals.ledger(articles=(), pair_keys=(pair_key(fusion.pair) for fusion in outcomes))
    standing = {(pair_key(each.pair), each.fused): each for each in fusions_in(stored)}
    who, answers, superseded = text.last_saved_by() or _UNNAMED, [], []
    for fusion, outcome in outcomes.items():
        if verdict := _VERDICTS.get(outcome):
            earlier = standing.get((pair_key(fusion.pair), fusion.fused))
            superseded += [earlier] if earlier else []
            answers.append(_answer(fusion, verdict, who=who, supersedes=earlier.id if earlier else fusion.supersedes))
    if answers:
        applied = (each.supersedes for each in answers if each.verdict is Verdict.ACCEPTED)
        store.proposals.answer_changes(Ledger(decisions=tuple(answers), applied=frozenset(filter(None, applied))))
        store.proposals.remember_file(_digest(data))
    return Returned(
        dispatch=dispatch, outcomes=Counter(outcomes.values()), answers=tuple(answers), superseded=tuple(superseded)
    )


def disown(store: "Store", returned: Returned, *, who: str) -> None:
    """The file was no reviewer's answer after all: what it overruled stands again, and the real one is awaited."""
    withdrawals = (replace(answer.withdrawal(who=who), role=Role.EDITOR) for answer in returned.answers)
    store.decisions.record(*withdrawals, *(decision.again() for decision in returned.superseded))
    store.proposals.note_dispatch(returned.dispatch)


def _answer(fusion: Decision, verdict: Verdict, *, who: str, supersedes: UUID | None) -> Decision:
    seen = replace(fusion.again(), shown=(Shown(fusion.fused, fusion.construction),), comment="", bulk=False)
    return replace(seen, verdict=verdict, who=who, role=Role.REVIEWER, supersedes=supersedes)


def _is_the_original(path: Path, dispatch: Dispatch) -> bool:
    """The article that a tracked copy was exported from never had the fusions, so their absence means nothing."""
    name = str(path.resolve())
    return name != dispatch.file and any(change.fusion.article == name for change in dispatch.changes)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
