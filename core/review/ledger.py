"""The proposals and decisions that concern one article, and what they add up to."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from uuid import UUID

from core.learning.decision import Decision, Origin, Role, Verdict, last_word, pair_key
from core.review.proposal import Proposal

_BY_HAND = {Origin.MERGE: "Fused by hand", Origin.SPLIT: "Split by hand"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """A line of history."""

    at: datetime
    who: str
    role: Role
    action: str
    original: str
    wording: str
    comment: str = ""
    superseded: bool = False


@dataclass(frozen=True, kw_only=True)
class Ledger:
    """A decision answers a proposal by superseding it, so undoing the decision opens the proposal again."""

    proposals: tuple[Proposal, ...] = ()
    decisions: tuple[Decision, ...] = ()
    applied: frozenset[UUID] = frozenset()
    """The proposals that have been put into the text."""

    def __or__(self, other: "Ledger") -> "Ledger":
        return Ledger(
            proposals=tuple({each.id: each for each in (*other.proposals, *self.proposals)}.values()),
            decisions=tuple({each.id: each for each in (*self.decisions, *other.decisions)}.values()),
            applied=self.applied | other.applied,
        )

    def answer(self, proposal: Proposal) -> Decision | None:
        """The proposal's withdrawal, or else the decision on it that counts."""
        on_pair = self._in_force.get(pair_key(proposal.pair), ())
        direct = [each for each in on_pair if each.supersedes == proposal.id]
        withdrawals = [each for each in direct if each.verdict is Verdict.WITHDRAWN]
        later = [each for each in on_pair if each.supersedes not in self._ids and _settles(each, proposal)]
        return next(reversed(withdrawals or direct or last_word(later)), None)

    def standing(self) -> list[Decision]:
        """The decisions that nothing has superseded, oldest first."""
        return sorted((each for each in self.decisions if each.id not in self._superseded), key=lambda each: each.at)

    def history(self) -> list[Event]:
        """Newest first."""
        return sorted(self._events(), key=lambda event: event.at)[::-1]

    @cached_property
    def _ids(self) -> set[UUID]:
        return {proposal.id for proposal in self.proposals}

    @cached_property
    def _superseded(self) -> set[UUID | None]:
        return {decision.supersedes for decision in self.decisions}

    @cached_property
    def _in_force(self) -> dict[str, list[Decision]]:
        by_pair = defaultdict(list)
        for decision in self.standing():
            by_pair[pair_key(decision.pair)].append(decision)
        return by_pair

    def _events(self) -> Iterator[Event]:
        for proposal in self.proposals:
            if proposal.who:
                yield Event(
                    at=proposal.at,
                    who=proposal.who,
                    role=Role.EDITOR,
                    action="Proposed",
                    original=proposal.original,
                    wording=proposal.wording,
                )
        earlier: dict[UUID | None, Decision] = {decision.id: decision for decision in self.decisions}
        for decision in self.decisions:
            yield Event(
                at=decision.at,
                who=decision.who,
                role=decision.role,
                action=action_of(decision, earlier.get(decision.supersedes)),
                original=f"{decision.pair.first} {decision.pair.second}",
                wording=decision.fused,
                comment="" if decision.verdict is Verdict.WITHDRAWN else decision.comment,
                superseded=decision.id in self._superseded,
            )


def is_approval(answer: Decision) -> bool:
    return answer.verdict is Verdict.ACCEPTED and answer.role is Role.REVIEWER


def action_of(decision: Decision, superseded: Decision | None = None) -> str:
    """What was done, in a word or three."""
    if decision.verdict is Verdict.WITHDRAWN:
        return "Undid" if superseded else "Withdrew"
    if decision.verdict is Verdict.REJECTED:
        return f"Rejected ({decision.reason})" if decision.reason else "Rejected"
    if decision.bulk:
        return "Accepted in bulk"
    amended = decision.shown and all(decision.fused != shown.text for shown in decision.shown)
    return _BY_HAND.get(decision.origin, "Amended" if amended else "Accepted")


def _settles(decision: Decision, proposal: Proposal) -> bool:
    """Any later decision on the pair does, unless it only faults another wording."""
    if decision.verdict is Verdict.WITHDRAWN or decision.at < proposal.at:
        return False
    return not decision.faults_wording or decision.fused == proposal.candidate.text
