"""A fusion that waits for a reviewer. It changes no text and teaches nothing until it is answered."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from uuid import UUID, uuid4

from core.candidate import Candidate, Inserted
from core.documents.located import LocatedPair, LocatedSentence
from core.documents.rewording import readable, retraced, reworded
from core.fusion.pair import Marks, Pair
from core.fusion.vocabulary import ATTITUDE_VERBS, HEDGES, RAISING_HEDGES
from core.learning.decision import Decision, Reason, Role, Verdict, as_shown, now
from core.text import NOTE, NOTE_MARK, OBJECT

_PLACEHOLDER = re.compile(f"[{NOTE}{OBJECT}]")
_CLAIM_VERBS = ATTITUDE_VERBS | RAISING_HEDGES
_CLAIM_WORDS = HEDGES | set("according said told wrote written thought felt found knew known shown".split())


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    pair: Pair
    candidate: Candidate
    original: str
    """The two sentences, with code, fields and note marks spelled out."""
    wording: str
    """The candidate, spelled out likewise."""
    labels: tuple[str, ...] = ()
    """How each of the pair's placeholders is spelled out, in order."""
    marks: Marks = field(default_factory=Marks)
    model: int | None = None
    who: str = ""
    """The editor who made it. With nobody, it is one of Dovetail's own suggestions."""
    outright: bool = False
    """Whether it stands for a fusion that the editor accepted without asking. Those are never stored as proposals."""
    article: str = ""
    id: UUID = field(default_factory=uuid4)
    at: datetime = field(default_factory=now)

    @classmethod
    def of(cls, located: LocatedPair, candidate: Candidate, *, model: int | None, article: str) -> "Proposal":
        return cls(
            pair=located.pair,
            candidate=candidate,
            original=_spelled_out(located),
            wording=readable(located, candidate),
            labels=(*_labels(located.first), *_labels(located.second)),
            model=model,
            article=article,
        )

    @classmethod
    def accepted_as(cls, decision: Decision, sentence: LocatedSentence | None) -> "Proposal":
        """An editor's acceptance, put before a reviewer. Its `sentence` in the article spells out the placeholders."""
        pair, pieces = decision.pair, retraced(decision.pair, decision.fused)
        placeholders = (piece for piece in pieces if _PLACEHOLDER.fullmatch(piece.text))
        spelled = {
            (piece.sentence, piece.span.start): label
            for piece, label in zip(placeholders, _labels(sentence) if sentence else (), strict=False)
            if not isinstance(piece, Inserted)
        }
        labels = tuple(
            spelled.get((number, match.start()), "")
            for number, text in enumerate((pair.first, pair.second))
            for match in _PLACEHOLDER.finditer(text)
        )
        in_turn = iter(labels)
        return cls(
            pair=pair,
            candidate=Candidate(pieces=pieces, construction=decision.construction, explanation=""),
            original=_PLACEHOLDER.sub(lambda _: next(in_turn), f"{pair.first} {pair.second}"),
            wording=sentence.readable if sentence else decision.fused,
            labels=labels,
            marks=decision.marks,
            model=decision.model,
            who=decision.who,
            outright=True,
            article=decision.article,
            id=decision.id,
            at=decision.at,
        )

    def fits(self, located: LocatedPair) -> bool:
        """Whether these are still the sentences that it was made for. Notes may have been renumbered."""
        same = (self.pair.first, self.pair.second) == (located.pair.first, located.pair.second)
        return same and NOTE_MARK.sub("", self.original) == NOTE_MARK.sub("", _spelled_out(located))

    def acceptance(self, *, who: str, wording: str | None = None, comment: str = "", bulk: bool = False) -> Decision:
        """With a `wording` of the reviewer's own, an amendment."""
        answer = replace(self._answer(Verdict.ACCEPTED, who), comment=comment, bulk=bulk)
        return answer if wording is None or wording == self.wording else replace(answer, fused=wording)

    def rejection(self, *, who: str, reason: Reason | None = None, comment: str = "") -> Decision:
        return replace(self._answer(Verdict.REJECTED, who), reason=reason, comment=comment)

    def withdrawal(self, *, who: str) -> Decision:
        return replace(self._answer(Verdict.WITHDRAWN, who), role=Role.EDITOR)

    def is_amended_by(self, answer: Decision) -> bool:
        return answer.verdict is Verdict.ACCEPTED and answer.fused != self.candidate.text

    def changes_text(self, answer: Decision) -> bool:
        if self.outright:
            return answer.verdict is Verdict.REJECTED or self.is_amended_by(answer)
        return answer.verdict is Verdict.ACCEPTED

    def as_decided(self, answer: Decision, located: LocatedPair) -> Candidate:
        """What `answer` puts in the place of the pair, or of the sentence that an editor made of it."""
        if answer.verdict is Verdict.REJECTED:
            return reworded(located, self.original)
        return reworded(located, answer.fused) if self.is_amended_by(answer) else self.candidate

    def _answer(self, verdict: Verdict, who: str) -> Decision:
        """An outright acceptance is outranked, not superseded, so that it counts again if the answer is undone."""
        return Decision(
            pair=self.pair,
            verdict=verdict,
            fused=self.candidate.text,
            construction=self.candidate.construction,
            shown=as_shown([self.candidate]),
            marks=self.marks,
            who=who,
            role=Role.REVIEWER,
            article=self.article,
            model=self.model,
            supersedes=None if self.outright else self.id,
        )


def flagged(wording: Candidate, pair: Pair, versions: Sequence[Candidate]) -> Candidate:
    """An editor's own wording is never parsed, so it is flagged if a version was, or if any word could make a claim."""
    words = re.findall(r"[a-z]+", f"{pair.first} {pair.second} {wording.text}".lower())
    claims = any(word in _CLAIM_WORDS or not _CLAIM_VERBS.isdisjoint(_stems(word)) for word in words)
    return replace(wording, touches_claim=claims or any(version.touches_claim for version in versions))


def _stems(word: str) -> list[str]:
    stem = re.sub(r"(?:ed|ing|e?s)$", "", word)
    return [word] if stem == word else [stem, f"{stem}e", re.sub(r"i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)]


def _labels(sentence: LocatedSentence) -> list[str]:
    return [segment.shown for segment in sentence.prose.within(sentence.span) if segment.text in (NOTE, OBJECT)]


def _spelled_out(located: LocatedPair) -> str:
    return f"{located.first.readable} {located.second.readable}"
