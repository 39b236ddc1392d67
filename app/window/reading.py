"""Finds the article's sentences and pairs after each pause in typing, off the event loop."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from app.settings import Settings
from app.window.background import Background
from app.window.desk import Desk
from app.window.preferences import Preferences
from core.documents.article import Article, Change
from core.documents.blocks import Position
from core.documents.located import LocatedPair, LocatedSentence
from core.documents.pairs import PairFinder
from core.errors import DovetailError

_PAUSE_MS = 400


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    pairs: tuple[LocatedPair, ...] = ()
    sentences: tuple[LocatedSentence, ...] = ()
    words: int = 0
    note: str = ""


class Reader(QObject):
    read = Signal()

    def __init__(self, desk: Desk, preferences: Preferences) -> None:
        super().__init__()
        self.reading = Reading()
        self._thread = Background("reading")
        self._desk = desk
        self._preferences = preferences
        self._finder = PairFinder(desk.article)
        self._revision = 0
        self._read_revision = 0
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._read)
        desk.opened.connect(self._start_afresh)
        desk.changed.connect(self._note_change)
        preferences.changed.connect(self._note_settings)

    @property
    def up_to_date(self) -> bool:
        """Whether the places in `reading` are still those of the article."""
        return self._read_revision == self._revision

    def pair_at(
        self, position: Position, then: Callable[[LocatedPair], object], otherwise: Callable[[DovetailError], object]
    ) -> None:
        """The sentence at `position` with the next one. If the text changes meanwhile, nothing is called."""
        finder, snapshot, revision = self._finder, self._desk.article.snapshot(), self._revision

        def find() -> LocatedPair:
            finder.article = snapshot
            return finder.pair_at(position)

        self._thread.run(find, lambda found: revision == self._revision and then(found), otherwise=otherwise)

    def close(self) -> None:
        self._pause.stop()
        self._thread.close()

    def _start_afresh(self) -> None:
        self._finder = PairFinder(self._desk.article.snapshot())
        self.reading = Reading()
        self._outdate(0)

    def _note_change(self, change: Change) -> None:
        self._outdate(_PAUSE_MS if change.tag is None else 0)

    def _note_settings(self, old: Settings, new: Settings) -> None:
        if old.cross_paragraphs != new.cross_paragraphs:
            self._outdate(0)

    def _outdate(self, delay: int) -> None:
        self._revision += 1
        self._pause.start(delay)

    def _read(self) -> None:
        across = self._preferences.settings.cross_paragraphs
        job = partial(_reading, self._finder, self._desk.article.snapshot(), across_paragraphs=across)
        self._thread.run(job, partial(self._take, self._revision))

    def _take(self, revision: int, reading: Reading) -> None:
        if revision == self._revision:
            self.reading, self._read_revision = reading, revision
            self.read.emit()


def _reading(finder: PairFinder, snapshot: Article, *, across_paragraphs: bool) -> Reading:
    finder.article = snapshot
    sentences = tuple(finder.sentences())
    return Reading(
        pairs=tuple(finder.pairs(across_paragraphs=across_paragraphs)),
        sentences=sentences,
        words=sum(len(prose.text.split()) for prose in {sentence.prose for sentence in sentences}),
        note=finder.note(across_paragraphs=across_paragraphs),
    )
