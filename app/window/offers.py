"""Which pairs of the open article are offered, and their marks on the page."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from app.suggesting import Suggestion, keeping_links
from app.window.analyst import Analyst
from app.window.desk import Desk
from app.window.memory import Memory
from app.window.reading import Reader
from core.documents.blocks import Range
from core.documents.located import LocatedPair
from core.fusion.pair import Fusion, Pair
from core.learning.decision import heeding
from ui.page.highlights import Layer
from ui.page.page import Page

_GATHER_MS = 30


class Offers(QObject):
    changed = Signal()

    def __init__(self, page: Page, desk: Desk, reader: Reader, analyst: Analyst, memory: Memory) -> None:
        super().__init__(page)
        self.suggestions: list[Suggestion] = []
        """In reading order. Their places hold while `reader.up_to_date`."""
        self.waiting: list[LocatedPair] = []
        """The pairs on which there is no verdict yet."""
        self.skipped: set[tuple[str, str]] = set()
        self.proposed: list[LocatedPair] = []
        """The pairs that wait for a reviewer."""
        self._withheld: set[tuple[str, str]] = set()
        self._page, self._desk, self._reader, self._analyst, self._memory = page, desk, reader, analyst, memory
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self.refresh)
        analyst.wanted = self._by_urgency
        desk.opened.connect(self._start_afresh)
        reader.read.connect(self._take_reading)
        analyst.changed.connect(self._refresh_soon)
        memory.changed.connect(self._refresh_soon)

    @property
    def settled(self) -> bool:
        """Whether every pair of the article as it now stands has been judged."""
        return self._reader.up_to_date and not self.waiting and not self._gathering.isActive()

    def is_locked(self, pair: Pair) -> bool:
        return self._memory.is_locked(pair.first) or self._memory.is_locked(pair.second)

    def heeded(self, fusion: Fusion) -> Fusion:
        rejections = self._memory.rejections(fusion.pair)
        return heeding(fusion, rejections) if rejections else fusion

    def skip(self, pair: Pair) -> None:
        self.skipped.add((pair.first, pair.second))
        self.refresh()

    def withhold(self, keys: set[tuple[str, str]]) -> None:
        """Say which pairs, by their two sentences, wait for a reviewer. They are marked, but not offered."""
        self._withheld = set(keys)
        self.refresh()

    def unskip(self) -> None:
        self.skipped.clear()
        self.refresh()

    def look_up(self, *, again: bool = False) -> None:
        """Ask the store about the article's pairs and sentences."""
        reading = self._reader.reading
        pairs, sentences = (each.pair for each in reading.pairs), (each.text for each in reading.sentences)
        self._memory.look_up(pairs, sentences, again=again)

    def refresh(self) -> None:
        self._gathering.stop()
        if not self._reader.up_to_date:
            return
        reading, analyst, memory = self._reader.reading, self._analyst, self._memory
        self.waiting = [each for each in reading.pairs if not (analyst.knows(each.pair) and memory.knows(each.pair))]
        self.suggestions = [suggestion for each in reading.pairs if (suggestion := self._suggestion(each))]
        self.proposed = [each for each in reading.pairs if (each.pair.first, each.pair.second) in self._withheld]
        self._page.highlight(Layer.PROPOSED, (each.range for each in self.proposed))
        offered = [suggestion.located for suggestion in self.suggestions]
        self._page.highlight(Layer.OFFERED, (each.range for each in offered))
        self._page.highlight(Layer.JOINT, (Range(each.first.range.end, each.first.range.end) for each in offered))
        self._page.highlight(Layer.LOCKED, (each.range for each in reading.sentences if memory.is_locked(each.text)))
        self.changed.emit()

    def _suggestion(self, located: LocatedPair) -> Suggestion | None:
        pair, key = located.pair, (located.pair.first, located.pair.second)
        fusion = self._analyst.fusion(pair)
        if not (fusion and fusion.suggest and self._memory.knows(pair)):
            return None
        if self.is_locked(pair) or key in self.skipped or key in self._withheld:
            return None
        fusion = self.heeded(keeping_links(located, fusion if fusion.pair == pair else replace(fusion, pair=pair)))
        return Suggestion(located, fusion) if fusion.suggest else None

    def _by_urgency(self) -> Iterator[Pair]:
        """From the top of the screen to the end of the article, and then what lies above."""
        if not self._reader.up_to_date:
            return
        pairs, order = self._reader.reading.pairs, self._desk.order
        start = bisect_left(pairs, order(self._page.visible().start), key=lambda each: order(each.range.end))
        for located in (*pairs[start:], *reversed(pairs[:start])):
            yield located.pair

    def _start_afresh(self) -> None:
        self.suggestions, self.waiting, self.proposed = [], [], []
        self._withheld = set()
        self.skipped.clear()
        self._memory.forget()
        self.changed.emit()

    def _take_reading(self) -> None:
        self._analyst.forget_all_but([each.pair for each in self._reader.reading.pairs])
        self._analyst.work()
        self.look_up()
        self.refresh()

    def _refresh_soon(self) -> None:
        if not self._gathering.isActive():
            self._gathering.start()
