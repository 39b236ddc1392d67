"""A review file in the reviewer's hands. Each decision is written into it as it is made."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from app.files.writing import write_file
from app.review.docket import Ruling, Undo
from app.review.files import save_decisions
from app.window.background import Background
from core.errors import DovetailError
from core.learning.decision import Decision
from core.review.ledger import Ledger
from core.review.review_file import ReviewFile


class FileDocket(QObject):
    changed = Signal()
    saved = Signal()
    failed = Signal(object)

    def __init__(self, review: ReviewFile, path: Path, disk: Background) -> None:
        super().__init__()
        self.review, self.path, self._disk = review, path, disk
        self.title = review.title
        self.entries = review.agenda()
        self.complete, self.busy = True, False
        self.trouble: DovetailError | None = None
        """Why the latest decisions are not on disk."""

    @property
    def ledger(self) -> Ledger:
        return self.review.ledger

    def decide(self, rulings: Sequence[Ruling]) -> Undo:
        decisions = [decision for _, decision in rulings]
        self._record(decisions)
        return lambda: self._record([decision.withdrawal() for decision in decisions])

    def save(self) -> None:
        job = partial(save_decisions, self.review, self.path)
        self._disk.run(job, lambda _: self._succeed(), otherwise=self._fail)

    def save_as(self, path: Path) -> None:
        """Later decisions go there too."""
        self.path, review = path, self.review
        self._disk.run(lambda: write_file(path, review.to_bytes()), lambda _: self._succeed(), otherwise=self._fail)

    def _record(self, decisions: Sequence[Decision]) -> None:
        self.review = replace(self.review, decisions=(*self.review.decisions, *decisions))
        self.entries = self.review.agenda()
        self.changed.emit()
        self.save()

    def _succeed(self) -> None:
        self.trouble = None
        self.saved.emit()

    def _fail(self, error: DovetailError) -> None:
        self.trouble = error
        self.failed.emit(error)
