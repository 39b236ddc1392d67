"""How the review view puts an entry's standing into words."""

from core.learning.decision import Decision, Verdict
from core.review.agenda import Entry, State
from core.review.ledger import action_of
from ui.controls import legible
from ui.learning.parts import local_time

CLAIM = "Attribution or hedge"

_LABELS = {State.APPROVED: "Approved, to apply", State.STALE: "Stale", State.LOCKED: "Locked"}
_WARNINGS = {
    State.FUSED: "The editor has put this in the text. Rejecting it brings back the two sentences.",
    State.STALE: "Stale: these sentences have changed since, so this cannot be applied.",
    State.OVERTAKEN: "An accepted fusion already uses one of these sentences. Reopen that one to choose this instead.",
    State.LOCKED: "This passage is locked. Unlock it in the article before deciding.",
}
_CHECK_THE_CLAIM = "⚑ Touches an attribution or a hedge. Check that each claim keeps its source and its strength."


def standing(entry: Entry) -> str:
    if entry.state is State.DECIDED and entry.answer:
        return f"{'✓' if entry.answer.verdict is Verdict.ACCEPTED else '✕'} {_done(entry.answer)}"
    if entry.state is State.OVERTAKEN:
        return "Overtaken"
    return _LABELS.get(entry.state) or origin(entry)


def origin(entry: Entry) -> str:
    if entry.proposal.outright:
        return f"Fused by {entry.proposal.who or 'the editor'}"
    return f"Proposed by {entry.proposal.who}" if entry.proposal.who else "Suggested by Dovetail"


def is_flagged(entry: Entry) -> bool:
    return entry.state is State.OPEN and entry.proposal.candidate.touches_claim


def warning(entry: Entry) -> str:
    return _CHECK_THE_CLAIM if is_flagged(entry) else _WARNINGS.get(entry.state, "")


def sentence(entry: Entry) -> str:
    """The wording that is proposed, or the reviewer's amendment of it."""
    amended = entry.answer and entry.proposal.is_amended_by(entry.answer)
    return legible(entry.answer.fused if entry.answer and amended else entry.proposal.wording)


def signed(answer: Decision) -> str:
    return f"{_done(answer)}{f' by {answer.who}' if answer.who else ''}, {local_time(answer.at)}"


def _done(answer: Decision) -> str:
    return "Withdrawn" if answer.verdict is Verdict.WITHDRAWN else action_of(answer)
