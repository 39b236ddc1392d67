"""The open article. Every edit passes through here, so that the page and the presenters hear of it."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal, SignalInstance

from app.files.article_file import ArticleFile
from core.candidate import Candidate
from core.documents.article import Article, Change
from core.documents.blocks import Position, Range
from core.documents.formats import read_article
from core.documents.located import LocatedPair


class Desk(QObject):
    opened = Signal()
    changed = Signal(object)
    """The Change made by any edit, undo or redo."""
    undone = Signal(object)
    """The tag that the undone step was given."""
    redone = Signal(object)
    saved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.file = ArticleFile(read_article(b""))
        self.is_open = False
        self._working_title = ""

    @property
    def article(self) -> Article:
        return self.file.article

    @property
    def path(self) -> Path | None:
        return self.file.path

    @property
    def key(self) -> str:
        """What the store calls this article."""
        return str(self.path.resolve()) if self.path else ""

    @property
    def name(self) -> str:
        return self.path.name if self.path else self._working_title

    @property
    def unsaved(self) -> bool:
        return self.article.modified

    def open(self, file: ArticleFile, *, name: str = "Untitled") -> None:
        """`name` serves until the article has a path."""
        self.file, self.is_open, self._working_title = file, True, name
        self.opened.emit()

    def order(self, position: Position) -> tuple[int, int]:
        """A key that sorts positions as they are read."""
        return self.article.index_of(position.block), position.offset

    def type(self, where: Range, text: str) -> None:
        self.changed.emit(self.article.replace(where, text))

    def fuse(self, fusions: Iterable[tuple[LocatedPair, Candidate]], *, tag: object = None) -> None:
        """One step to undo. Raises DovetailError if a pair has changed since it was found."""
        self.changed.emit(self.article.apply_all(fusions, tag=tag))

    def adopt(self, draft: Article) -> None:
        """Take up the step made in a snapshot. Raises DovetailError if the article has changed since."""
        self.changed.emit(self.article.adopt(draft))

    def undo(self) -> None:
        self._travel(self.article.undo(), self.undone)

    def redo(self) -> None:
        self._travel(self.article.redo(), self.redone)

    def _travel(self, change: Change | None, signal: SignalInstance) -> None:
        if change:
            self.changed.emit(change)
            signal.emit(change.tag)
