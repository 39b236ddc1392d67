"""The schema. Only portable types are used, so that a desk can later share a PostgreSQL store.

Any table that holds a pair's text has a `pair_key` column: deleting an example clears its rows from all of them.
"""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    Uuid,
)

SCHEMA_VERSION = "0001"
"""The newest migration. Knowing it here spares every start the import of Alembic."""


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite keeps no zone, so it is taken off on the way in and put back on the way out."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = MetaData()

decisions = Table(
    "decisions",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Uuid, nullable=False, unique=True),
    Column("supersedes", Uuid, index=True),
    Column("standing", Boolean, nullable=False),  # Derived from `supersedes`, so that no query has to work it out.
    Column("pair_key", String(32), nullable=False, index=True),
    Column("first", Text, nullable=False),
    Column("second", Text, nullable=False),
    Column("before", JSON, nullable=False),
    Column("after", Text, nullable=False),
    Column("verdict", String(16), nullable=False),
    Column("fused", Text, nullable=False),
    Column("construction", Text, nullable=False),
    Column("reason", String(32)),
    Column("shown", JSON, nullable=False),
    Column("marks", JSON, nullable=False),
    Column("origin", String(16), nullable=False),
    Column("bulk", Boolean, nullable=False),
    Column("who", Text, nullable=False),
    Column("role", String(16), nullable=False),
    Column("comment", Text, nullable=False),
    Column("article", Text, nullable=False, index=True),
    Column("model", Integer),
    Column("at", Moment, nullable=False),
    Index("ix_decisions_standing_verdict", "standing", "verdict", "number"),
)

tallies = Table(
    "tallies",
    metadata,
    Column("axis", String(16), primary_key=True),
    Column("label", Text, primary_key=True),
    Column("accepted", Integer, nullable=False),
    Column("rejected", Integer, nullable=False),
)

locks = Table(
    "locks",
    metadata,
    Column("sentence_key", String(32), primary_key=True),
    Column("who", Text, nullable=False),
    Column("at", Moment, nullable=False),
)

proposals = Table(
    "proposals",
    metadata,
    Column("id", Uuid, primary_key=True),  # The decision that answers a proposal has this as its `supersedes`.
    Column("pair_key", String(32), nullable=False, index=True),
    Column("article", Text, nullable=False, index=True),
    Column("applied", Boolean, nullable=False),
    Column("content", JSON, nullable=False),
)

tracked_changes = Table(
    "tracked_changes",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("pair_key", String(32), nullable=False),
    Column("file", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("landmarks", JSON, nullable=False),
    Column("fusion", JSON, nullable=False),
    Column("was", Text, nullable=False),
    Column("now", Text, nullable=False),
)

known_files = Table(
    "known_files",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("article", Text, nullable=False),
)

models = Table(
    "models",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("feature_version", Integer, nullable=False),
    Column("examples", Integer, nullable=False),
    Column("held_out", Integer, nullable=False),
    Column("agreed_before", Integer, nullable=False),
    Column("agreed_after", Integer, nullable=False),
    Column("changes", JSON, nullable=False),
    Column("weights", Text, nullable=False),
)

learning_state = Table(
    "learning_state",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("live_model", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("trained_revision", Integer, nullable=False),
    Column("retracted_revision", Integer, nullable=False),
)
