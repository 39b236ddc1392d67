"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_decisions()
    _create_models()
    _create_reviews()
    op.create_table(
        "locks",
        sa.Column("sentence_key", sa.String(32), primary_key=True),
        sa.Column("who", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )


def _create_decisions() -> None:
    texts = ("first", "second", "after", "fused", "construction", "who", "comment")
    op.create_table(
        "decisions",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Uuid, nullable=False, unique=True),
        sa.Column("supersedes", sa.Uuid, index=True),
        sa.Column("pair_key", sa.String(32), nullable=False, index=True),
        sa.Column("article", sa.Text, nullable=False, index=True),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("standing", "bulk")),
        *(sa.Column(name, sa.String(16), nullable=False) for name in ("verdict", "origin", "role")),
        sa.Column("reason", sa.String(32)),
        sa.Column("model", sa.Integer),
        sa.Column("at", sa.DateTime, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("before", "shown", "marks")),
        sa.Index("ix_decisions_standing_verdict", "standing", "verdict", "number"),
    )
    op.create_table(
        "tallies",
        sa.Column("axis", sa.String(16), primary_key=True),
        sa.Column("label", sa.Text, primary_key=True),
        sa.Column("accepted", sa.Integer, nullable=False),
        sa.Column("rejected", sa.Integer, nullable=False),
    )


def _create_models() -> None:
    figures = ("feature_version", "examples", "held_out", "agreed_before", "agreed_after")
    op.create_table(
        "models",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in figures),
        sa.Column("changes", sa.JSON, nullable=False),
        sa.Column("weights", sa.Text, nullable=False),
    )
    counters = ("live_model", "revision", "trained_revision", "retracted_revision")
    state = op.create_table(
        "learning_state",
        sa.Column("id", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counters),
    )
    op.bulk_insert(state, [{"id": 1, **dict.fromkeys(counters, 0)}])


def _create_reviews() -> None:
    op.create_table(
        "proposals",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("pair_key", sa.String(32), nullable=False, index=True),
        sa.Column("article", sa.Text, nullable=False, index=True),
        sa.Column("applied", sa.Boolean, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
    )
    op.create_table(
        "tracked_changes",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("pair_key", sa.String(32), nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("file", "was", "now")),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("landmarks", "fusion")),
    )
    op.create_table(
        "known_files",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("article", sa.Text, nullable=False),
    )
