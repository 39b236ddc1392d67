"""Simulated editors. Each is shown real candidates, decides by one habit, and is then measured on unseen pairs."""

import json
import random
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from app.learning.training import train
from app.settings import Settings
from core.candidate import Candidate
from core.fusion.fuser import Fuser
from core.fusion.pair import Fusion, Pair
from core.fusion.passage import Passage
from core.learning.decision import Decision, Reason, Verdict, as_shown
from db.store import Store

Taste = dict[bool, str]
"""The construction that an editor wants after a person's name (True), and elsewhere (False)."""


@dataclass(frozen=True)
class Seen:
    """A pair as the shipped model shows it."""

    fusion: Fusion
    reference: str

    def offering(self, construction: str) -> Candidate | None:
        return next((one for one in self.fusion.candidates if one.construction == construction), None)

    def decision(self, verdict: Verdict, candidate: Candidate | None, reason: Reason | None = None) -> Decision:
        assert candidate is not None
        return Decision(
            pair=self.fusion.pair,
            verdict=verdict,
            fused=candidate.text,
            construction=candidate.construction,
            reason=reason,
            shown=as_shown(self.fusion.candidates),
        )


@dataclass(frozen=True, kw_only=True)
class RememberingFuser(Fuser):
    """Analysis does not depend on the weights, so each pair is analysed once for all the models."""

    passages: dict[Pair, Passage] = field(default_factory=dict)

    def prepare(self, pairs: Iterable[Pair]) -> None:
        super().prepare(pair for pair in pairs if pair not in self.passages)

    def analyse(self, pair: Pair) -> Passage:
        if pair not in self.passages:
            self.passages[pair] = super().analyse(pair)
        return self.passages[pair]


def close_rows(path: Path) -> list[dict[str, str]]:
    rows = map(json.loads, path.read_text("utf-8").strip().split("\n"))
    return [row for row in rows if row.get("close", True)]


def fuse_all(fuser: Fuser, pairs: Sequence[Pair]) -> list[Fusion]:
    fusions: list[Fusion] = []
    for start in range(0, len(pairs), 64):
        fuser.prepare(batch := pairs[start : start + 64])
        fusions += map(fuser.fuse, batch)
    return fusions


def shown(fuser: Fuser, rows: Sequence[dict[str, str]]) -> list[Seen]:
    fusions = fuse_all(fuser, [Pair.typed(row["first"], row["second"]) for row in rows])
    return [Seen(fusion, row["fused"]) for fusion, row in zip(fusions, rows, strict=True)]


def retrained(fuser: Fuser, decisions: Iterable[Decision]) -> Fuser:
    """With the model that is live after `dovetail train` on a store that holds only these decisions."""
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder) / "store.sqlite3")
        store.decisions.record(*decisions)
        train(store, Settings(), lambda progress: None, reuse=fuser)
        return fuser.using(store.models.in_use()[1])


def leader(fusion: Fusion) -> str:
    return fusion.candidates[0].construction if fusion.candidates else ""


def first_places(fuser: Fuser, pairs: Sequence[Seen], construction: str) -> float:
    return fmean(leader(fusion) == construction for fusion in fuse_all(fuser, [seen.fusion.pair for seen in pairs]))


def optimum(fuser: Fuser, pair: Pair) -> str:
    """The construction of the program's own best guarded solution, before finished sentences are ranked."""
    solutions = fuser.search(fuser.analyse(pair)).alternatives(fuser.model.ranker, constructions=1)
    return next(iter(solutions)).candidate.construction


def follows_a_name(fuser: Fuser, pair: Pair) -> bool:
    """Whether the second sentence refers back to a person who is named in the first."""
    parts = fuser.search(fuser.analyse(pair)).features.values()
    return any(name.endswith("&antecedent=person name") for features in parts for name in features)


def passed_over(pairs: Sequence[Seen], construction: str) -> list[Seen]:
    """The pairs that offer a construction, but not first."""
    return [seen for seen in pairs if seen.offering(construction) and leader(seen.fusion) != construction]


def offered(pairs: Sequence[Seen], construction: str) -> list[Seen]:
    return [seen for seen in pairs if seen.fusion.suggest and leader(seen.fusion) == construction]


def at_random(pairs: Sequence[Seen], count: int, chance: random.Random) -> list[Decision]:
    return [
        seen.decision(Verdict.ACCEPTED, candidate)
        if chance.random() < 0.5
        else seen.decision(Verdict.REJECTED, candidate, chance.choice([None, *Reason]))
        for seen in chance.sample([seen for seen in pairs if seen.fusion.candidates], count)
        for candidate in [chance.choice(seen.fusion.candidates)]
    ]


def contradictory(pairs: Sequence[Seen], count: int, chance: random.Random) -> list[Decision]:
    """Each pair's candidate is both accepted and rejected, in either order."""
    decisions = []
    for seen in chance.sample([seen for seen in pairs if seen.fusion.candidates], count // 2):
        candidate = chance.choice(seen.fusion.candidates)
        both = [(Verdict.ACCEPTED, None), (Verdict.REJECTED, chance.choice([None, *Reason]))]
        decisions += [seen.decision(verdict, candidate, reason) for verdict, reason in chance.sample(both, 2)]
    return decisions
