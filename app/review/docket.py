"""What the review view works on: the open article, or a review file."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PySide6.QtCore import SignalInstance

from core.learning.decision import Decision
from core.review.agenda import Entry
from core.review.ledger import Ledger

Ruling = tuple[Entry, Decision]
Undo = Callable[[], object]


class Docket(Protocol):
    entries: list[Entry]

    @property
    def changed(self) -> SignalInstance: ...

    @property
    def title(self) -> str: ...

    @property
    def ledger(self) -> Ledger: ...

    @property
    def complete(self) -> bool:
        """Whether no more entries are on their way."""

    @property
    def busy(self) -> bool:
        """Whether `entries` have yet to show the last decision."""

    def decide(self, rulings: Sequence[Ruling]) -> Undo:
        """All are acceptances, or none is. Raises DovetailError, having done nothing."""
