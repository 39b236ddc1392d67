"""What a reviewer has before them: each proposal in its place, and how it stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from core.documents.located import LocatedPair
from core.learning.decision import Decision
from core.review.proposal import Proposal


class State(Enum):
    OPEN = auto()
    APPROVED = auto()
    """A reviewer accepted it elsewhere, and it is not in the text yet."""
    FUSED = auto()
    """An editor accepted it outright. It needs nobody, but a reviewer may overrule it."""
    STALE = auto()
    """Its sentences have changed."""
    OVERTAKEN = auto()
    """In a review file: an accepted fusion uses one of its sentences."""
    LOCKED = auto()
    DECIDED = auto()


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Some sentences and what stands around them. A newline ends a paragraph."""

    before: str = ""
    text: str = ""
    after: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    proposal: Proposal
    place: int
    """How many sentences of the article come before it."""
    excerpt: Excerpt
    state: State = State.OPEN
    answer: Decision | None = None
    located: LocatedPair | None = field(default=None, compare=False)
    """Where it can be applied. None in a review file, and once its sentences have changed."""

    @property
    def sentences(self) -> set[int]:
        return {self.place, self.place + 1}


@dataclass(frozen=True, slots=True, kw_only=True)
class Bulk:
    """What accepting everything takes, and what it leaves for a person to read."""

    taken: list[Entry]
    claims: list[Entry]
    overlapping: list[Entry]


def in_state(entries: Iterable[Entry], *states: State) -> list[Entry]:
    return [entry for entry in entries if entry.state in states]


def has_rival(entry: Entry, entries: Iterable[Entry]) -> bool:
    """Whether accepting `entry` would use a sentence that somebody's proposal needs."""
    live = (State.OPEN, State.APPROVED)
    others = (each for each in in_state(entries, *live) if each is not entry and (each.proposal.who or each.answer))
    return entry.state in live and any(entry.sentences & other.sentences for other in others)


def bulk(entries: Sequence[Entry]) -> Bulk:
    """Nothing is taken that would spoil an approved fusion, or a flagged proposal that has yet to be read."""
    waiting = in_state(entries, State.OPEN)
    claims = [entry for entry in waiting if entry.proposal.candidate.touches_claim]
    others = [entry for entry in waiting if not entry.proposal.candidate.touches_claim]
    spared = [*in_state(entries, State.APPROVED), *(entry for entry in claims if entry.proposal.who)]
    taken = apart(others, sparing=spared)
    ids = {entry.proposal.id for entry in taken}
    return Bulk(taken=taken, claims=claims, overlapping=[each for each in others if each.proposal.id not in ids])


def apart(entries: Iterable[Entry], *, sparing: Iterable[Entry] = ()) -> list[Entry]:
    """Of two that share a sentence, a person's proposal goes before a suggestion, and then the earlier."""
    used = {sentence for entry in sparing for sentence in entry.sentences}
    chosen = []
    for entry in sorted(entries, key=lambda entry: (not entry.proposal.who, entry.place)):
        if used.isdisjoint(entry.sentences):
            used |= entry.sentences
            chosen.append(entry)
    return chosen
