"""The log of decisions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Any, TypeVar
from uuid import UUID

from sqlalchemy import ColumnElement, Connection, Row, or_, select

from core.fusion.pair import Marks, Pair
from core.learning.decision import Decision, Origin, Reason, Role, Shown, Verdict, last_word, pair_key
from core.learning.records import Acceptance
from db import tallies
from db.database import Database
from db.erasure import erase_pairs
from db.tables import decisions as log
from db.tables import learning_state

T = TypeVar("T")

_BATCH = 500
_PAGE = 2000


class Decisions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, *decisions: Decision) -> int:
        """Store all of them or none, and say how many were new. One that is already stored is passed over."""
        return self._database.write(lambda connection: append(connection, decisions))

    def rejections(self, pairs: Iterable[Pair]) -> dict[Pair, list[Decision]]:
        """The rejections in force for those of `pairs` that have any, found by content."""
        keys = {pair: pair_key(pair) for pair in pairs}
        found: defaultdict[str, list[Decision]] = defaultdict(list)
        for batch in batches(list(set(keys.values()))):
            for decision in self._read(log.c.pair_key.in_(batch), standing_only=True):
                found[pair_key(decision.pair)].append(decision)
        in_force = {
            pair: [decision for decision in last_word(found[key]) if decision.verdict is Verdict.REJECTED]
            for pair, key in keys.items()
        }
        return {pair: rejections for pair, rejections in in_force.items() if rejections}

    def history(self, article: str) -> list[Decision]:
        """Everything decided in an article, superseded or not, oldest first."""
        return self._read(log.c.article == article)

    def about(self, pair: Pair) -> list[Decision]:
        """The standing decisions on a pair, oldest first."""
        return self._read(log.c.pair_key == pair_key(pair), standing_only=True)

    def browse(
        self, *, verdict: Verdict | None = None, containing: str = "", skip: int = 0, limit: int = 100
    ) -> list[Decision]:
        """A page of standing decisions, newest first."""
        query = select(log).where(log.c.standing).order_by(log.c.number.desc()).offset(skip).limit(limit)
        if verdict:
            query = query.where(log.c.verdict == verdict)
        if containing:
            searched = (log.c.first, log.c.second, log.c.fused, log.c.who, log.c.construction)
            query = query.where(or_(*(column.icontains(containing, autoescape=True) for column in searched)))
        return self._database.read(lambda connection: [_decision(row) for row in connection.execute(query)])

    def everything(self) -> Iterator[Decision]:
        """The whole log, oldest first, read a page at a time so that a slow reader never blocks a writer."""
        last = 0
        while rows := self._rows_after(last):
            yield from map(_decision, rows)
            last = rows[-1].number

    def teachable(self, *, limit: int) -> list[Decision]:
        """The latest standing decisions that were made one by one, oldest first."""
        query = select(log).where(log.c.standing, ~log.c.bulk).order_by(log.c.number.desc()).limit(limit)
        rows = self._database.read(lambda connection: connection.execute(query).all())
        return sorted(map(_decision, reversed(rows)), key=lambda decision: decision.at)

    def acceptance(self) -> Acceptance:
        return self._database.read(tallies.acceptance)

    def forget(self, pairs: Iterable[Pair]) -> None:
        """Erase all that is stored about these pairs, from the backups too."""
        for keys in batches([pair_key(pair) for pair in pairs]):
            self._forget(keys)

    def _forget(self, keys: Sequence[str]) -> None:
        def erase(connection: Connection) -> None:
            tallies.count(connection, matching(connection, log.c.pair_key.in_(keys), standing_only=True), by=-1)
            erase_pairs(connection, keys)
            revision = learning_state.c.revision + 1
            connection.execute(learning_state.update().values(revision=revision, retracted_revision=revision))

        # Backups first: if this is interrupted, the example is still listed and can be deleted again.
        self._database.erase_from_backups(keys)
        self._database.write(erase)

    def _read(self, condition: ColumnElement[bool], *, standing_only: bool = False) -> list[Decision]:
        return self._database.read(lambda connection: matching(connection, condition, standing_only=standing_only))

    def _rows_after(self, number: int) -> Sequence[Row[Any]]:
        query = select(log).where(log.c.number > number).order_by(log.c.number).limit(_PAGE)
        return self._database.read(lambda connection: connection.execute(query).all())


def append(connection: Connection, decisions: Sequence[Decision]) -> int:
    """Add to the log inside the caller's transaction, in any order, and say how many were new."""
    return sum(_append_batch(connection, batch) for batch in batches(decisions))


def _append_batch(connection: Connection, decisions: Sequence[Decision]) -> int:
    by_id = {decision.id: decision for decision in decisions}
    stored = set(connection.scalars(select(log.c.id).where(log.c.id.in_(by_id))))
    new = [decision for decision in by_id.values() if decision.id not in stored]
    if not new:
        return 0
    targets = {decision.supersedes for decision in new if decision.supersedes}
    fallen = _supersede(connection, targets)
    superseded = targets.union(connection.scalars(select(log.c.supersedes).where(log.c.supersedes.in_(by_id))))
    standing = {d.id: d for d in new if d.verdict is not Verdict.WITHDRAWN and d.id not in superseded}
    connection.execute(log.insert(), [_row(decision, standing=decision.id in standing) for decision in new])
    tallies.count(connection, standing.values(), by=1)
    changes = max(sum(not decision.bulk for decision in group) for group in (standing.values(), fallen))
    connection.execute(learning_state.update().values(revision=learning_state.c.revision + changes))
    return len(new)


def _supersede(connection: Connection, ids: set[UUID]) -> list[Decision]:
    fallen = matching(connection, log.c.id.in_(ids), standing_only=True)
    connection.execute(log.update().where(log.c.id.in_(ids)).values(standing=False))
    tallies.count(connection, fallen, by=-1)
    return fallen


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Slices short enough to be the parameters of one statement."""
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def matching(connection: Connection, condition: ColumnElement[bool], *, standing_only: bool) -> list[Decision]:
    # `standing` is tested here because, in the query, it would tempt SQLite away from the selective index.
    rows = connection.execute(select(log).where(condition).order_by(log.c.at, log.c.number))
    return [_decision(row) for row in rows if row.standing or not standing_only]


_AS_THEY_ARE = ("id", "supersedes", "fused", "construction", "bulk", "who", "comment", "article", "model", "at")


def _row(decision: Decision, *, standing: bool) -> dict[str, object]:
    pair = decision.pair
    return {
        **{name: getattr(decision, name) for name in (*_AS_THEY_ARE, "verdict", "reason", "origin", "role")},
        **{name: getattr(pair, name) for name in ("first", "second", "before", "after")},
        "standing": standing,
        "pair_key": pair_key(pair),
        "shown": [[shown.text, shown.construction] for shown in decision.shown],
        "marks": asdict(decision.marks) if decision.marks else {},
    }


def _decision(row: Row[Any]) -> Decision:
    marks = row.marks
    return Decision(
        **{name: getattr(row, name) for name in _AS_THEY_ARE},
        pair=Pair(row.first, row.second, tuple(row.before), row.after),
        verdict=Verdict(row.verdict),
        reason=Reason(row.reason) if row.reason else None,
        origin=Origin(row.origin),
        role=Role(row.role),
        shown=tuple(Shown(*shown) for shown in row.shown),
        marks=Marks(
            keep=tuple(marks.get("keep", ())), drop=tuple(marks.get("drop", ())), max_words=marks.get("max_words")
        ),
    )
