"""What each decision teaches, in terms of today's features."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from core.errors import DovetailError
from core.fusion.features import Features
from core.fusion.fuser import Fuser
from core.fusion.ranking import SEMICOLON_HANDICAP, Alternative, ranked
from core.learning.decision import Decision, Origin, Verdict, last_word, pair_key, plain
from core.learning.examples import RegionExample, closest, wording_loss

_log = logging.getLogger(__name__)

_BATCH = 64
_CLEAR_LOSS = 0.3
"""The difference in wording loss that counts as much as an outright choice."""
_WORDS_CUT = 3
"""An accepted text shorter than its oracle by this much has had content cut, not only its join changed."""


@dataclass(frozen=True, slots=True)
class Preference:
    better: Features
    worse: Features
    weight: float


@dataclass(frozen=True, kw_only=True, eq=False)
class Lesson:
    decision: Decision
    alternatives: Sequence[Alternative]
    subject: Alternative
    """The alternative that was judged, or the nearest to the judged text that the program can build: its oracle."""
    preferences: Sequence[Preference]
    """For the ranker."""

    @property
    def at(self) -> datetime:
        return self.decision.at

    @property
    def accepted(self) -> bool:
        return self.decision.verdict is Verdict.ACCEPTED

    @property
    def teaches_gate(self) -> bool:
        """Mining finds only pairs that were joined, so it cannot say how often a pair should be."""
        return self.decision.origin in (Origin.SUGGESTION, Origin.IMPORT)


def by_pair(decisions: Sequence[Decision]) -> list[list[Decision]]:
    """The decisions that count, gathered by their pair."""
    groups = defaultdict(list)
    for decision in decisions:
        groups[pair_key(decision.pair)].append(decision)
    return [last_word(group) for group in groups.values()]


def study(groups: Sequence[Sequence[Decision]], fuser: Fuser) -> Iterator[list[Lesson]]:
    """The lessons of each pair in turn. One that cannot be fused has none."""
    for start in range(0, len(groups), _BATCH):
        batch = groups[start : start + _BATCH]
        fuser.prepare(group[-1].pair for group in batch)
        for group in batch:
            try:
                yield [lesson for decision in group if (lesson := _lesson(decision, fuser))]
            except DovetailError:
                yield []  # Its marks are not in its text.
            except Exception:
                _log.exception("An example could not be learned from")
                yield []


def _lesson(decision: Decision, fuser: Fuser) -> Lesson | None:
    alternatives = ranked(fuser.alternatives(decision.pair, marks=decision.marks), fuser.model.ranker)
    if not alternatives:
        return None
    preferences: list[Preference] = []
    if decision.verdict is Verdict.ACCEPTED:
        subject = _oracle(decision, alternatives)
        preferences += _above_the_rest(decision, subject, alternatives)
        if len(subject.candidate.text.split()) - len(decision.fused.split()) >= _WORDS_CUT:
            preferences += _towards_the_oracle_tree(decision, fuser)
    else:
        subject = _rejected(decision, alternatives)
        if decision.faults_wording:
            if not _is_same_wording(decision, subject):
                return None  # What was faulted is no longer produced, and no other wording should take the blame.
            others = [other for other in alternatives if other is not subject]
            preferences += (Preference(_weighed(other), _weighed(subject), 1 / len(others)) for other in others)
    return Lesson(decision=decision, alternatives=alternatives, subject=subject, preferences=preferences)


def _oracle(decision: Decision, alternatives: Sequence[Alternative]) -> Alternative:
    """The loss counts words, so it would take a comma splice or a dash for a vote for the semicolon."""
    marks = decision.fused.count(";")
    possible = [one for one in alternatives if one.candidate.text.count(";") <= marks]
    return closest(decision.pair, possible or alternatives, decision.fused)


def _weighed(alternative: Alternative) -> Features:
    """All that decides whether an alternative comes first."""
    handicap = {SEMICOLON_HANDICAP: -1.0} if alternative.candidate.construction == "semicolon" else {}
    return {**alternative.features, **handicap}


def _above_the_rest(decision: Decision, chosen: Alternative, all_: Sequence[Alternative]) -> Iterator[Preference]:
    """As in update (18), a preference counts for as much as the loss that it avoids."""
    exact = plain(chosen.candidate.text) == plain(decision.fused)
    least = wording_loss(decision.pair, chosen.candidate.text, decision.fused)
    for other in all_:
        excess = _CLEAR_LOSS if exact else wording_loss(decision.pair, other.candidate.text, decision.fused) - least
        if other is not chosen and excess > 0:
            yield Preference(_weighed(chosen), _weighed(other), min(excess / _CLEAR_LOSS, 1.0))


def _towards_the_oracle_tree(decision: Decision, fuser: Fuser) -> Iterator[Preference]:
    """The paper's own setting, which teaches what to cut: retained regions, and the tree with the least path loss."""
    example = RegionExample.of(fuser.analyse(decision.pair), fuser.parser.parse(decision.fused), fuser.knowledge)
    if example and (predicted := example.predict(fuser.model.ranker)).loss > example.oracle.loss:
        yield Preference(example.oracle.features, predicted.features, min(predicted.loss - example.oracle.loss, 1) / 2)


def _rejected(decision: Decision, alternatives: Sequence[Alternative]) -> Alternative:
    if not decision.fused:
        return alternatives[0]
    alike = [one for one in alternatives if one.candidate.construction == decision.construction]
    return closest(decision.pair, alike or alternatives, decision.fused)


def _is_same_wording(decision: Decision, alternative: Alternative) -> bool:
    candidate = alternative.candidate
    return (
        not decision.fused
        or candidate.construction == decision.construction
        or plain(candidate.text).replace(",", "") == plain(decision.fused).replace(",", "")
    )
