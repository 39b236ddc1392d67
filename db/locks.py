"""Locked passages. Each sentence is kept as a hash of its content, so a lock follows its text and stores none."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from core.learning.decision import content_key, now
from db.database import Database
from db.decisions import batches
from db.tables import locks


class Locks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def lock(self, sentences: Iterable[str], *, who: str = "") -> None:
        keys = set(map(content_key, sentences))

        def add(connection: Connection) -> None:
            if new := keys - _stored(connection, keys):
                connection.execute(locks.insert(), [{"sentence_key": key, "who": who, "at": now()} for key in new])

        self._database.write(add)

    def unlock(self, sentences: Iterable[str]) -> None:
        keys = list(map(content_key, sentences))

        def remove(connection: Connection) -> None:
            for batch in batches(keys):
                connection.execute(locks.delete().where(locks.c.sentence_key.in_(batch)))

        self._database.write(remove)

    def locked(self, sentences: Iterable[str]) -> frozenset[str]:
        """Those of `sentences` that are locked."""
        keys = {sentence: content_key(sentence) for sentence in sentences}
        stored = self._database.read(lambda connection: _stored(connection, keys.values()))
        return frozenset(sentence for sentence, key in keys.items() if key in stored)


def _stored(connection: Connection, keys: Iterable[str]) -> set[str]:
    queries = (select(locks.c.sentence_key).where(locks.c.sentence_key.in_(batch)) for batch in batches(list(keys)))
    return {key for query in queries for key in connection.scalars(query)}
