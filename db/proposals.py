"""Proposals, and the files that have gone out to reviewers."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import groupby
from typing import Any
from uuid import UUID

from sqlalchemy import Column, Connection, Row, select

from core.learning.decision import Decision, pair_key
from core.learning.exchange import from_row, to_row
from core.review.ledger import Ledger
from core.review.proposal import Proposal
from core.review.rows import proposal_from, proposal_row
from core.review.tracked import Dispatch, TrackedChange
from db.database import Database
from db.decisions import append, batches, matching
from db.tables import decisions as log
from db.tables import known_files, proposals, tracked_changes

_AWAITED_FOR = timedelta(days=365)


class Proposals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, ledger: Ledger) -> int:
        """Store all that is new in `ledger`, or none of it, and say how many decisions were."""
        return self._database.write(lambda connection: _record(connection, ledger))

    def ledger(self, *, articles: Collection[str], pair_keys: Iterable[str], sentences: Iterable[str] = ()) -> Ledger:
        """Everything about these pairs, the pairs of these articles, and the pairs that became these sentences."""
        given, fused = set(pair_keys), set(sentences)

        def read(connection: Connection) -> Ledger:
            keys = given.union(
                _keys(connection, proposals.c.article, articles),
                _keys(connection, log.c.article, articles),
                _keys(connection, log.c.fused, fused),
            )
            rows: list[Row[Any]] = []
            decisions: list[Decision] = []
            for batch in batches(list(keys)):
                rows += connection.execute(select(proposals).where(proposals.c.pair_key.in_(batch)))
                decisions += matching(connection, log.c.pair_key.in_(batch), standing_only=False)
            return Ledger(
                proposals=tuple(replace(proposal_from(row.content), article=row.article) for row in rows),
                decisions=tuple(decisions),
                applied=frozenset(row.id for row in rows if row.applied),
            )

        return self._database.read(read)

    def move(self, ids: Sequence[UUID], article: str) -> None:
        self._database.write(lambda connection: _update(connection, ids, article=article))

    def remember_file(self, key: str, *, article: str = "") -> None:
        """`key` is the id of a review file that was sent, or the digest of a Word file that holds no news."""

        def remember(connection: Connection) -> None:
            connection.execute(known_files.delete().where(known_files.c.key == key))
            connection.execute(known_files.insert(), {"key": key, "article": article})

        self._database.write(remember)

    def article_of_file(self, key: str) -> str | None:
        """None for a file that is not known here."""
        query = select(known_files.c.article).where(known_files.c.key == key)
        article: str | None = self._database.read(lambda connection: connection.scalar(query))
        return article

    def note_dispatch(self, dispatch: Dispatch) -> None:
        """It takes the place of what the same file held before."""
        common = {"file": dispatch.file, "at": dispatch.at, "landmarks": dispatch.landmarks}
        rows = [
            {**common, "pair_key": pair_key(each.fusion.pair), "fusion": to_row(each.fusion)}
            | {"was": each.was, "now": each.now}
            for each in dispatch.changes
        ]
        outdated = (tracked_changes.c.file == dispatch.file) | (tracked_changes.c.at < dispatch.at - _AWAITED_FOR)

        def note(connection: Connection) -> None:
            connection.execute(tracked_changes.delete().where(outdated))
            if rows:
                connection.execute(tracked_changes.insert(), rows)

        self._database.write(note)

    def dispatches(self) -> list[Dispatch]:
        """Those with changes that no reviewer has answered."""
        query = select(tracked_changes).order_by(tracked_changes.c.file, tracked_changes.c.number)
        rows = self._database.read(lambda connection: connection.execute(query).all())
        return [_dispatch(list(group)) for _, group in groupby(rows, lambda row: row.file)]

    def answer_changes(self, answers: Ledger) -> None:
        """Record what a reviewer did in Word, and stop waiting for it."""

        def answer(connection: Connection) -> None:
            _record(connection, answers)
            for keys in batches([pair_key(decision.pair) for decision in answers.decisions]):
                connection.execute(tracked_changes.delete().where(tracked_changes.c.pair_key.in_(keys)))

        self._database.write(answer)


def _record(connection: Connection, ledger: Ledger) -> int:
    for batch in batches(ledger.proposals):
        stored = set(connection.scalars(select(proposals.c.id).where(proposals.c.id.in_([each.id for each in batch]))))
        if new := [_row(proposal) for proposal in batch if proposal.id not in stored]:
            connection.execute(proposals.insert(), new)
    _update(connection, list(ledger.applied), applied=True)
    return append(connection, ledger.decisions)


def _update(connection: Connection, ids: Sequence[UUID], **values: object) -> None:
    for batch in batches(ids):
        connection.execute(proposals.update().where(proposals.c.id.in_(batch)).values(**values))


def _keys(connection: Connection, column: Column[Any], values: Collection[str]) -> Iterator[str]:
    for batch in batches(list(values)):
        yield from connection.scalars(select(column.table.c.pair_key).where(column.in_(batch)))


def _row(proposal: Proposal) -> dict[str, object]:
    return {
        "id": proposal.id,
        "pair_key": pair_key(proposal.pair),
        "article": proposal.article,
        "applied": False,
        "content": proposal_row(replace(proposal, article="")),
    }


def _dispatch(rows: Sequence[Row[Any]]) -> Dispatch:
    changes = (TrackedChange(fusion=from_row(row.fusion), was=row.was, now=row.now) for row in rows)
    return Dispatch(file=rows[0].file, at=rows[0].at, changes=tuple(changes), landmarks=tuple(rows[0].landmarks))
