"""What a person decided about a pair. It holds text, not features, so it outlives any parser or model."""

import hashlib
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from uuid import UUID, uuid4

from core.candidate import Candidate
from core.fusion.pair import Fusion, Marks, Pair
from core.text import NOTE

_TYPOGRAPHY = str.maketrans("“”‘’", "\"\"''", f"\u00ad\u200b\u2060\ufeff{NOTE}")


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"
    """Says only that the decision it supersedes no longer stands: an undo, or a rejection taken back."""


class Reason(StrEnum):
    AWKWARD = "awkward"
    CHANGES_MEANING = "changes the meaning"
    KEEP_SEPARATE = "keep separate"


class Origin(StrEnum):
    SUGGESTION = "suggestion"
    IMPORT = "import"
    MERGE = "merge"
    """Mined: someone joined the two sentences by hand."""
    SPLIT = "split"
    """Mined: someone split `fused` into the two sentences. Read backwards, that is a fusion."""


class Role(StrEnum):
    EDITOR = "editor"
    REVIEWER = "reviewer"


@dataclass(frozen=True, slots=True)
class Shown:
    """A candidate as the person saw it."""

    text: str
    construction: str = ""


def as_shown(candidates: Iterable[Candidate]) -> tuple[Shown, ...]:
    return tuple(Shown(candidate.text, candidate.construction) for candidate in candidates)


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    pair: Pair
    verdict: Verdict
    fused: str = ""
    """The text that was accepted, after any editing, or the candidate that was rejected."""
    construction: str = ""
    """Of the candidate that `fused` began as, if it began as one."""
    reason: Reason | None = None
    shown: tuple[Shown, ...] = ()
    marks: Marks = field(default_factory=Marks)
    origin: Origin = Origin.SUGGESTION
    bulk: bool = False
    """Accepted among many without being read, so it is history but teaches nothing."""
    who: str = ""
    role: Role = Role.EDITOR
    comment: str = ""
    article: str = ""
    model: int | None = None
    """The number of the model that made the candidates; 0 is the shipped one."""
    supersedes: UUID | None = None
    id: UUID = field(default_factory=uuid4)
    at: datetime = field(default_factory=now)

    @property
    def faults_wording(self) -> bool:
        """Whether this rejects one candidate, rather than the idea of joining the pair."""
        return self.verdict is Verdict.REJECTED and self.reason in (Reason.AWKWARD, Reason.CHANGES_MEANING)

    @property
    def keeps_apart(self) -> bool:
        return self.verdict is Verdict.REJECTED and not self.faults_wording

    def withdrawal(self, *, who: str = "") -> "Decision":
        """The decision to record when this one is undone or taken back."""
        return replace(self, verdict=Verdict.WITHDRAWN, who=who or self.who, supersedes=self.id, id=uuid4(), at=now())

    def again(self) -> "Decision":
        """The decision to record when this one is redone after an undo."""
        return replace(self, id=uuid4(), at=now())


def plain(text: str) -> str:
    """`text` without the differences that wrapping, typography and note marks make."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).split())


def content_key(*texts: str) -> str:
    """Names some sentences by what they say, wherever they stand and whatever their file is called."""
    return hashlib.sha256("\n".join(map(plain, texts)).encode(errors="replace")).hexdigest()[:32]


def pair_key(pair: Pair) -> str:
    return content_key(pair.first, pair.second)


def content_id(decision: Decision, *distinctions: str) -> UUID:
    """The id of a decision that came without one, so that importing or mining it twice stores it once."""
    said = (decision.fused, decision.verdict, decision.reason or "", decision.who, decision.role, decision.origin)
    return UUID(content_key(decision.pair.first, decision.pair.second, *said, *distinctions), version=5)


def last_word(decisions: Sequence[Decision]) -> list[Decision]:
    """Of standing decisions on one pair, oldest first, those that count: a later one wins, but not over a reviewer."""
    kept: list[Decision] = []
    for decision in decisions:
        rivals = [earlier for earlier in kept if _same_question(decision, earlier)]
        if decision.role is Role.REVIEWER or all(rival.role is Role.EDITOR for rival in rivals):
            kept = [earlier for earlier in kept if earlier not in rivals] + [decision]
    return kept


def _same_question(one: Decision, other: Decision) -> bool:
    if one.keeps_apart or other.keeps_apart:
        return not (one.faults_wording or other.faults_wording)
    return one.verdict is other.verdict is Verdict.ACCEPTED or plain(one.fused) == plain(other.fused)


def heeding(fusion: Fusion, rejections: Sequence[Decision]) -> Fusion:
    """`fusion` without its rejected wordings, and not offered unasked if the pair or its first wording was refused."""
    refused = {plain(rejection.fused) for rejection in rejections if rejection.faults_wording}
    candidates = tuple(candidate for candidate in fusion.candidates if plain(candidate.text) not in refused)
    kept_apart = any(rejection.keeps_apart for rejection in rejections) or "" in refused
    emptied = fusion.candidates and not candidates
    return replace(
        fusion,
        candidates=candidates,
        suggest=fusion.suggest and not kept_apart and candidates[:1] == fusion.candidates[:1],
        reason="Every version of this pair has been rejected." if emptied else fusion.reason,
    )
