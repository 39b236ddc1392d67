"""What the store says about models and decisions, as plain data for showing."""

from dataclasses import dataclass
from datetime import date, datetime

SHIPPED = 0
"""The number of the model that comes with Dovetail."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Agreement:
    """Of `total` held-out judgements, how many the shipped model agreed with, and how many a new one did."""

    total: int
    before: int
    after: int

    def __str__(self) -> str:
        return f"{self.after:,} of {self.total:,} (the shipped model: {self.before:,})"


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelRecord:
    number: int
    at: datetime
    feature_version: int
    examples: int
    agreement: Agreement
    changes: tuple[str, ...]
    """How it differs from the shipped model, in an editor's words."""


@dataclass(frozen=True, slots=True)
class Tally:
    accepted: int = 0
    rejected: int = 0

    @property
    def total(self) -> int:
        return self.accepted + self.rejected

    @property
    def rate(self) -> float:
        return self.accepted / self.total if self.total else 0.0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.accepted + other.accepted, self.rejected + other.rejected)


@dataclass(frozen=True, slots=True, kw_only=True)
class Acceptance:
    """Standing decisions. The days and constructions count only suggestions that were judged one by one."""

    overall: Tally
    by_day: tuple[tuple[date, Tally], ...]
    by_construction: tuple[tuple[str, Tally], ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class LearningState:
    live_model: int
    revision: int
    """Counts every change to what can be learned from."""
    trained_revision: int
    """The revision that retraining last looked at."""
    retracted_revision: int
    """The revision at which a decision was last deleted."""

    @property
    def pending(self) -> int:
        return self.revision - self.trained_revision
