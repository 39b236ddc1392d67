"""The open article's ledger, kept at hand so that nothing waits for the store."""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from itertools import pairwise
from operator import or_

from PySide6.QtCore import QObject, Signal

from app.learning.storage import open_store
from app.window.background import Background
from app.window.deciding import Accepted
from app.window.desk import Desk
from app.window.reading import Reader
from core.documents.article import Change
from core.fusion.pair import Pair
from core.learning.decision import content_key, pair_key
from core.review.ledger import Ledger


class Records(QObject):
    """Additions show at once, and give way to what the store holds as soon as that is read again."""

    changed = Signal()

    def __init__(self, desk: Desk, reader: Reader, store_thread: Background) -> None:
        super().__init__()
        self.ledger = Ledger()
        self.loaded = False
        self._desk, self._reader, self._thread = desk, reader, store_thread
        self._names: set[str] = set()
        self._pair_keys: set[str] = set()
        self._additions: list[Ledger] = []
        self._searched = False
        self._latest = 0
        desk.opened.connect(self._start_afresh)
        desk.changed.connect(self._note_change)
        desk.undone.connect(self._note_undo)
        desk.saved.connect(self._follow_name)
        store_thread.failed.connect(self.reload)
        reader.read.connect(lambda: None if self._searched else self.search())

    def show(self, addition: Ledger) -> None:
        """Take account of something that is on its way to the store."""
        self.include(each.pair for each in addition.proposals)
        self.include(each.pair for each in addition.decisions)
        self._additions.append(addition)
        self.ledger |= addition
        self.changed.emit()

    def add(self, addition: Ledger) -> None:
        self._thread.run(lambda: open_store().proposals.record(addition))
        self.show(addition)

    def include(self, pairs: Iterable[Pair]) -> None:
        self._pair_keys.update(map(pair_key, pairs))

    def search(self) -> None:
        """Look for the article's sentences too: it may have been renamed, or pasted in."""
        self._searched, self.loaded = self._reader.up_to_date, False
        if self._searched:
            self._load(self.lookup(by_text=True))

    def reload(self) -> None:
        if self._searched:
            self._load(self.lookup(by_text=not self.loaded))

    def lookup(self, *, by_text: bool) -> Callable[[], Ledger]:
        """A job for the store's thread."""
        names, keys = set(self._names), set(self._pair_keys)
        texts = [sentence.text for sentence in self._reader.reading.sentences] if by_text else []
        return lambda: open_store().proposals.ledger(
            articles=names, pair_keys=keys.union(content_key(*pair) for pair in pairwise(texts)), sentences=texts
        )

    def _load(self, job: Callable[[], Ledger]) -> None:
        self._latest += 1
        self._additions.clear()
        take = partial(self._take, self._latest)
        self._thread.run(job, take, otherwise=lambda _: take(self.ledger))  # The window's memory reports the cause.

    def _take(self, request: int, stored: Ledger) -> None:
        if request == self._latest:
            self.ledger, self.loaded = reduce(or_, self._additions, stored), True
            self.include({each.pair for each in stored.proposals} | {each.pair for each in stored.decisions})
            self.changed.emit()

    def _start_afresh(self) -> None:
        self.ledger, self.loaded, self._searched = Ledger(), False, False
        self._names, self._pair_keys = {self._desk.key} - {""}, set()
        self._latest += 1
        self.changed.emit()

    def _note_change(self, change: Change) -> None:
        if isinstance(change.tag, Accepted):
            self.include(decision.pair for decision in change.tag.decisions)

    def _note_undo(self, tag: object) -> None:
        if isinstance(tag, Accepted):
            self.show(Ledger(decisions=tuple(decision.withdrawal() for decision in tag.decisions)))

    def _follow_name(self) -> None:
        name = self._desk.key
        if name not in self._names:
            own = [each.id for each in self.ledger.proposals if each.article in {"", *self._names}]
            self._names.add(name)
            self._thread.run(lambda: open_store().proposals.move(own, name))
            self.reload()
