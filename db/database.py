"""The SQLite file behind the store: transactions, versions, backups and damage. All that is not portable is here."""

import shutil
import sqlite3
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, NullPool, Table, column, create_engine, inspect, select, table
from sqlalchemy.exc import DBAPIError

from core.errors import DovetailError
from db.erasure import erase_pairs
from db.tables import SCHEMA_VERSION, metadata

T = TypeVar("T")

PATIENCE = 60.0
"""Seconds to wait for another process's transaction."""

_REMEDIES = {
    sqlite3.SQLITE_BUSY: "another program is holding it. Close that program and try again",
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again",
}


class _Outdated(Exception):
    """The file is new, or its schema is not this release's."""


class _Damaged(Exception):
    """The file is not a sound Dovetail store."""


class Database:
    """Every transaction has a connection of its own, so any thread or process may use the file at any time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._notice = ""
        self._engine = _engine(path)
        with self._explaining():
            path.parent.mkdir(parents=True, exist_ok=True)
        self.read(lambda connection: None)

    def read(self, work: Callable[[Connection], T]) -> T:
        return self._run(work, "BEGIN")

    def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in one transaction, which is on disk when this returns."""
        return self._run(work, "BEGIN IMMEDIATE")

    def take_notice(self) -> str:
        """What the user has not yet been told about a damaged store that was set aside, or nothing."""
        notice, self._notice = self._notice, ""
        return notice

    def erase_from_backups(self, pair_keys: Collection[str]) -> None:
        with self._explaining():
            for backup in self._backups.glob("*.sqlite3"):
                try:
                    with _transaction(_engine(backup), "BEGIN IMMEDIATE") as connection:
                        erase_pairs(connection, pair_keys)
                except _Damaged:
                    backup.unlink()  # It can restore nothing, and it may hold the text.

    @property
    def _backups(self) -> Path:
        return self.path.parent / "backups"

    def _run(self, work: Callable[[Connection], T], begin: str) -> T:
        with self._explaining():
            try:
                return self._attempt(work, begin)
            except (_Outdated, _Damaged, DBAPIError, ValueError) as trouble:
                if isinstance(trouble, DBAPIError) and not _is_unreadable(trouble):
                    raise
                with FileLock(self.path.with_suffix(".upkeep.lock"), timeout=PATIENCE):
                    self._make_usable(suspect=not isinstance(trouble, _Outdated))
            return self._attempt(work, begin)

    def _attempt(self, work: Callable[[Connection], T], begin: str) -> T:
        with _transaction(self._engine, begin) as connection:
            if _version(connection) != SCHEMA_VERSION:
                raise _Outdated
            return work(connection)

    def _make_usable(self, *, suspect: bool) -> None:
        """Another process may have got here first, so nothing is done without looking again."""
        try:
            self._migrate(check=suspect)
        except _Damaged:
            self._set_aside()
            self._migrate(check=False)

    def _migrate(self, *, check: bool) -> None:
        from db import migrating

        with _transaction(self._engine, "BEGIN IMMEDIATE") as connection:
            version = _version(connection)
            if version and version not in migrating.known_versions():
                raise DovetailError(
                    f"{self.path} was written by a newer release of Dovetail and has been left untouched. "
                    "Upgrade Dovetail, or set DOVETAIL_HOME to another folder."
                )
            if check:
                _examine(connection, metadata.sorted_tables if version == SCHEMA_VERSION else ())
            if version and version != SCHEMA_VERSION:
                self._back_up(version)
            migrating.upgrade(connection)

    def _back_up(self, version: str) -> None:
        self._backups.mkdir(exist_ok=True)
        backup = _unused(self._backups, f"{self.path.stem}-schema-{version}")
        with closing(sqlite3.connect(self.path)) as source, closing(sqlite3.connect(backup)) as target:
            source.backup(target)

    def _set_aside(self) -> None:
        aside = _unused(self.path.parent, f"{self.path.stem}-damaged")
        journal = Path(f"{self.path}-journal")
        if journal.exists():
            shutil.move(journal, f"{aside}-journal")
        self.path.rename(aside)
        self._notice = f"The store of decisions was damaged. It has been set aside as {aside}, and a new one started."

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error, OSError, _Damaged) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            remedy = _REMEDIES.get(_code(cause), f"{cause}. Check that its folder can be written, or set DOVETAIL_HOME")
            raise DovetailError(f"The store {self.path} cannot be used: {remedy}.") from error


def _engine(path: Path) -> Engine:
    # The driver omits BEGIN before DDL, so it is told to begin nothing and `_transaction` says it instead.
    arguments = {"timeout": PATIENCE, "isolation_level": None}
    url = URL.create("sqlite", database=str(path))
    return create_engine(url, poolclass=NullPool, connect_args=arguments, hide_parameters=True)


@contextmanager
def _transaction(engine: Engine, begin: str) -> Iterator[Connection]:
    """Uses the rollback journal: write-ahead logging fails on network drives."""
    try:
        with engine.begin() as connection:
            for pragma in ("foreign_keys = ON", "secure_delete = ON", "synchronous = FULL"):
                connection.exec_driver_sql(f"PRAGMA {pragma}")
            connection.exec_driver_sql(begin)
            yield connection
    except UnicodeDecodeError as error:  # The driver's complaint about a garbled schema quotes it.
        raise _Damaged("its schema is garbled") from error
    except DBAPIError as error:
        if _code(error.orig) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise _Damaged(str(error.orig)) from error
        raise


def _examine(connection: Connection, tables: Iterable[Table]) -> None:
    """SQLite checks its pages but not what they hold, so every row is read as well."""
    try:
        if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
            raise _Damaged("its pages are out of order")
        for each in tables:
            deque(connection.execute(select(each)), maxlen=0)
    except (DBAPIError, ValueError, TypeError) as error:
        if isinstance(error, DBAPIError) and not _is_unreadable(error):
            raise
        raise _Damaged("a row cannot be read") from error


def _is_unreadable(error: DBAPIError) -> bool:
    """A missing table or undecodable text, as opposed to a busy, full or failing disk."""
    return _code(error.orig) <= sqlite3.SQLITE_ERROR


def _version(connection: Connection) -> str | None:
    names = inspect(connection).get_table_names()
    if not names:
        return None
    versions = table("alembic_version", column("version_num"))
    if versions.name not in names or not (version := connection.scalar(select(versions))):
        raise _Damaged("it has no schema version")
    return str(version)


def _code(error: BaseException | None) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _unused(folder: Path, stem: str) -> Path:
    paths = (folder / f"{stem}-{datetime.now():%Y%m%d}-{number}.sqlite3" for number in count(1))
    return next(path for path in paths if not path.exists())
