"""The window's side of the suggestion process: what to ask next, and what has been answered."""

import logging
from collections.abc import Callable, Collection, Iterable
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtCore import QObject, Signal

from app.learning.storage import open_store
from app.settings import Settings
from app.window.background import Background
from app.window.requests import Download, Draw, Fuse, Load, Offer, Request
from app.window.worker import LoadingError, Worker
from core.errors import DovetailError
from core.fusion.pair import Fusion, Pair
from core.learning.records import SHIPPED

_BATCH = 3
"""Few enough pairs that neither the first marks nor a direct request wait long behind them."""

_log = logging.getLogger(__name__)


class Analyst(QObject):
    """Keeps one request in flight, so that what is asked next is always what matters most now.

    Answers are filed under the text that they are about, so an edit cannot make one wrong, only unwanted.
    `revision` counts changes of settings and model; an answer from an earlier revision is dropped.
    """

    changed = Signal()
    asked = Signal(object)
    """The pairs that have just been sent for analysis."""
    _downloaded = Signal(object)

    def __init__(self, worker: Worker, settings: Settings) -> None:
        super().__init__()
        self.wanted: Callable[[], Iterable[Pair]] = tuple
        """Gives the article's pairs, the most urgent first."""
        self.revision = 0
        self.model = SHIPPED
        """The number of the model that answers."""
        self.ready = False
        self.problem = ""
        self.download: Download | None = None
        self._worker = worker
        self._settings = settings
        self._thread = Background("suggestions")
        self._busy = False
        self._loaded = -1
        self._fusions: dict[Pair, Fusion] = {}
        self._earlier: dict[tuple[str, str], Fusion] = {}
        self._suspects: set[Pair] = set()
        self._direct: dict[type, tuple[Request, Callable[[Any], object], Callable[[DovetailError], object]]] = {}
        self._downloaded.connect(self._note_download)
        self.work()

    def knows(self, pair: Pair) -> bool:
        return pair in self._fusions

    def fusion(self, pair: Pair) -> Fusion | None:
        """While a pair waits to be analysed with new neighbours or weights, its last answer stands in."""
        return self._fusions.get(pair) or self._earlier.get((pair.first, pair.second))

    def request(
        self, request: Fuse | Draw, then: Callable[[Any], object], otherwise: Callable[[DovetailError], object]
    ) -> None:
        """Ask ahead of the article's pairs. This replaces any request of its kind that is still waiting."""
        self._direct[type(request)] = (request, then, otherwise)
        self.work()

    def reload(self, settings: Settings) -> None:
        self._settings = settings
        self.revision += 1
        self.problem = ""
        self._fusions.clear()
        self.changed.emit()
        self.work()

    def forget_all_but(self, pairs: Collection[Pair]) -> None:
        """Keep some spare answers for undo, but not a whole day's."""
        if len(self._fusions) > 2 * len(pairs) + 1000:
            self._fusions = {pair: self._fusions[pair] for pair in pairs if pair in self._fusions}
            self._earlier = {(pair.first, pair.second): fusion for pair, fusion in self._fusions.items()}

    def work(self) -> None:
        if self._busy:
            return
        if self.problem:
            while self._direct:
                *_, otherwise = self._direct.popitem()[1]
                otherwise(DovetailError(self.problem))
        elif self._loaded != self.revision:
            self._send(partial(self._load, self._settings), partial(self._note_loaded, self.revision), self._give_up)
        elif self._direct:
            request, then, otherwise = self._direct.pop(next(iter(self._direct)))
            self._send(partial(self._worker.ask, request), then, otherwise)
        elif pairs := self._next_batch():
            offer = partial(self._worker.ask, Offer(pairs))
            self._send(offer, partial(self._file, self.revision), partial(self._isolate, pairs))
            self.asked.emit(pairs)

    def close(self) -> None:
        self._thread.close()

    def _send(
        self, job: Callable[[], Any], then: Callable[[Any], object], otherwise: Callable[[DovetailError], object]
    ) -> None:
        self._busy = True

        def finish(report: Callable[[Any], object], outcome: Any) -> None:
            self._busy = False
            if isinstance(outcome, LoadingError):
                self._give_up(outcome)
            report(outcome)
            self.work()

        self._thread.run(job, lambda answer: finish(then, answer), otherwise=lambda error: finish(otherwise, error))

    def _load(self, settings: Settings) -> int:
        """Runs on the thread. Gives the number of the model that was loaded."""
        try:
            number, model = open_store().models.in_use()
        except DovetailError:
            _log.exception("The live model cannot be read, so the shipped one is used")
            number = SHIPPED
        self._worker.load(Load(settings, None if number == SHIPPED else model), self._downloaded.emit)
        return number

    def _next_batch(self) -> tuple[Pair, ...]:
        pairs = tuple(islice((pair for pair in self.wanted() if pair not in self._fusions), _BATCH))
        return pairs[:1] if self._suspects.intersection(pairs) else pairs

    def _file(self, revision: int, fusions: list[Fusion]) -> None:
        if revision != self.revision:
            return
        for fusion in fusions:
            self._fusions[fusion.pair] = self._earlier[fusion.pair.first, fusion.pair.second] = fusion
            self._suspects.discard(fusion.pair)
        self.changed.emit()

    def _isolate(self, pairs: tuple[Pair, ...], error: DovetailError) -> None:
        """After a failure each pair of the batch is tried alone, and one that fails again is skipped."""
        if len(pairs) == 1 and pairs[0] in self._suspects:
            _log.warning("Skipped a pair of %d characters", len(pairs[0].first) + len(pairs[0].second))
            self._file(self.revision, [Fusion(pair=pairs[0], reason=str(error))])
        else:
            self._suspects.update(pairs)

    def _note_download(self, download: Download) -> None:
        self.download = download if download.done < download.total or not download.done else None
        self.changed.emit()

    def _note_loaded(self, revision: int, model: int) -> None:
        self.model = model
        self._loaded, self.ready, self.download = revision, True, None
        self.changed.emit()

    def _give_up(self, error: DovetailError) -> None:
        self.problem, self.ready, self.download = str(error), False, None
        self.changed.emit()
