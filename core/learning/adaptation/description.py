"""Saying in an editor's words how a model differs from the shipped one, judged on the desk's own pairs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import mean

from core.fusion.features import Features, score
from core.fusion.ranking import ranked
from core.learning.adaptation.lessons import Lesson
from core.learning.model import Model

_MOST_LINES = 3
_NOTICEABLE = 0.5
"""A change in the gate's log odds."""
_PLURALS = {"conjunction": "clauses joined by “and” or “but”", "pronoun": "joins with a pronoun"}
_CONTEXTS = {
    "person name": "after a person’s name",
    "other name": "after the name of a place or thing",
    "new noun": "after a newly mentioned noun",
    "known noun": "after a noun already mentioned",
    "pronoun": "after a pronoun",
}


@dataclass(frozen=True, slots=True)
class _Contest:
    """Two constructions that one pair offers."""

    winner: str
    loser: str
    context: str = ""


def describe(shipped: Model, model: Model, lessons: Sequence[Lesson]) -> tuple[str, ...]:
    lines = [*_order_changes(shipped.ranker, model.ranker, lessons), *_offer_changes(shipped.gate, model.gate, lessons)]
    small = "small adjustments that do not yet change which construction comes first"
    return tuple(f"{line[0].upper()}{line[1:]}." for line in lines or [small])


def _order_changes(old: Features, new: Features, lessons: Sequence[Lesson]) -> Iterator[str]:
    before, after = _wins(old, lessons), _wins(new, lessons)

    def share(wins: Counter[_Contest], contest: _Contest) -> float:
        return wins[contest] / max(wins[contest] + wins[_Contest(contest.loser, contest.winner, contest.context)], 1)

    def is_general(contest: _Contest) -> bool:
        """Whether no context goes the other way."""
        opposites = (_Contest(contest.loser, contest.winner, context) for context in _CONTEXTS)
        return not any(after[opposite] > 2 and share(after, opposite) > 0.6 for opposite in opposites)

    risen = [contest for contest in after if share(after, contest) > max(0.5, share(before, contest) + 0.2)]
    told = [contest for contest in risen if is_general(contest) != bool(contest.context)]
    for contest in sorted(told, key=lambda contest: before[contest] - after[contest])[:_MOST_LINES]:
        where = f"{_CONTEXTS[contest.context]}, " if contest.context else ""
        verb = "now rank above" if share(before, contest) <= 0.5 else "more often rank above"
        counts = f"in {after[contest]:,} of your examples, up from {before[contest]:,}"
        yield f"{where}{_plural(contest.winner)} {verb} {_plural(contest.loser)} ({counts})"


def _wins(weights: Features, lessons: Sequence[Lesson]) -> Counter[_Contest]:
    wins: Counter[_Contest] = Counter()
    for lesson in lessons:
        order = list(dict.fromkeys(one.candidate.construction for one in ranked(lesson.alternatives, weights)))
        kinds = (name.partition("&antecedent=")[2] for name in lesson.subject.features)
        contexts = {"", next((kind for kind in kinds if kind in _CONTEXTS), "")}
        for winner, loser in combinations(order, 2):
            wins.update(_Contest(winner, loser, context) for context in sorted(contexts))
    return wins


def _offer_changes(old: Features, new: Features, lessons: Sequence[Lesson]) -> Iterator[str]:
    shifts = defaultdict(list)
    for subject in (lesson.subject for lesson in lessons):
        features = subject.gate_features
        shifts[subject.candidate.construction].append(score(new, features) - score(old, features))
    for sign, how in ((-1, "less"), (1, "more")):
        moved = [name for name, shift in shifts.items() if sign * mean(shift) > _NOTICEABLE]
        names = [_plural(name) for name in sorted(moved, key=lambda name: -len(shifts[name]))]
        if len(names) > _MOST_LINES:
            names[_MOST_LINES - 1 :] = [f"{len(names) - _MOST_LINES + 1} other constructions"]
        if names:
            yield f"{' and '.join(filter(None, (', '.join(names[:-1]), names[-1])))} are offered {how} readily"


def _plural(construction: str) -> str:
    return _PLURALS.get(construction) or (construction if construction.endswith("s") else f"{construction}s")
