"""The one file that goes to a reviewer on another machine, and comes back with the decisions in it."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from uuid import UUID, uuid4

from core.errors import DovetailError
from core.learning.decision import Decision, Role, Verdict
from core.learning.exchange import from_row, to_row
from core.review.agenda import Entry, Excerpt, State
from core.review.ledger import Ledger, is_approval
from core.review.rows import member, proposal_from, proposal_row

SUFFIX = ".dovetail-review"
VERSION = 1

_FORMAT = "dovetail-review"
_NOT_A_REVIEW = "It is not a Dovetail review file, or it was cut short; ask for it to be sent again."


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewFile:
    title: str
    """The article's name. No path of the sender's machine is in the file."""
    sender: str
    entries: tuple[Entry, ...]
    decisions: tuple[Decision, ...] = ()
    """Only ever added to, so that a file may be sent back more than once."""
    id: UUID = field(default_factory=uuid4)

    @classmethod
    def of(cls, entries: Iterable[Entry], *, title: str, sender: str) -> "ReviewFile":
        portable = (replace(each, proposal=replace(each.proposal, article=""), located=None) for each in entries)
        return cls(title=title, sender=sender, entries=tuple(portable))

    @property
    def ledger(self) -> Ledger:
        return Ledger(proposals=tuple(entry.proposal for entry in self.entries), decisions=self.decisions)

    def agenda(self) -> list[Entry]:
        ledger = self.ledger
        entries = [replace(entry, answer=ledger.answer(entry.proposal)) for entry in self.entries]
        used = {number for each in entries if each.answer and is_approval(each.answer) for number in each.sentences}
        return [
            replace(
                each, state=State.DECIDED if each.answer else State.OVERTAKEN if each.sentences & used else State.OPEN
            )
            for each in entries
        ]

    def to_bytes(self) -> bytes:
        content = {
            "format": _FORMAT,
            "version": VERSION,
            "id": str(self.id),
            "title": self.title,
            "sender": self.sender,
            "proposals": [
                proposal_row(entry.proposal) | {"place": entry.place, "excerpt": asdict(entry.excerpt)}
                for entry in self.entries
            ],
            "decisions": [to_row(decision) for decision in self.decisions],
        }
        return json.dumps(content, ensure_ascii=False, indent=1).encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> "ReviewFile":
        """Raises DovetailError unless every part of the file is sound."""
        content = _content(data)
        try:
            review = cls(
                id=UUID(member(content, "id", str)),
                title=member(content, "title", str),
                sender=member(content, "sender", str),
                entries=tuple(map(_entry, member(content, "proposals", list))),
                decisions=tuple(
                    replace(from_row(row), role=Role.REVIEWER) for row in member(content, "decisions", list)
                ),
            )
            review._check_answers()
        except (DovetailError, ValueError) as error:
            raise DovetailError(f"It is damaged ({error}); ask for it to be sent again.") from error
        return review

    def _check_answers(self) -> None:
        """A review file can decide only what it was asked."""
        asked = {entry.proposal.id: entry.proposal.pair for entry in self.entries}
        if len(asked) < len(self.entries):
            raise DovetailError("it lists a proposal twice")
        answered = {each.id: each.pair for each in self.decisions if each.verdict is not Verdict.WITHDRAWN}
        for decision in self.decisions:
            targets = answered if decision.verdict is Verdict.WITHDRAWN else asked
            if not decision.supersedes or targets.get(decision.supersedes) != decision.pair:
                raise DovetailError("a decision answers none of its proposals")


def _content(data: bytes) -> object:
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        raise DovetailError(_NOT_A_REVIEW) from None
    if not isinstance(content, dict) or content.get("format") != _FORMAT:
        raise DovetailError(_NOT_A_REVIEW)
    version = content.get("version")
    if isinstance(version, int) and version > VERSION:
        raise DovetailError("It was written by a newer release of Dovetail; upgrade Dovetail to open it.")
    if version != VERSION:
        raise DovetailError(_NOT_A_REVIEW)
    return content


def _entry(row: object) -> Entry:
    excerpt = member(row, "excerpt", dict)
    return Entry(
        proposal=proposal_from(row),
        place=member(row, "place", int),
        excerpt=Excerpt(*(member(excerpt, name, str) for name in ("before", "text", "after"))),
    )
