"""Getting to a pair: with the caret, with next and previous, or by asking for one that is not offered."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from app.suggesting import Suggestion
from app.window.choosing import Chooser
from app.window.desk import Desk
from app.window.offers import Offers
from app.window.reading import Reader
from core.documents.located import LocatedPair
from ui.main_window import MainWindow

_BREATH_MS = 15
"""Between marking the page and filling the panel, so that keys are not kept waiting for both."""


class Navigation(QObject):
    def __init__(self, window: MainWindow, desk: Desk, reader: Reader, offers: Offers, chooser: Chooser) -> None:
        super().__init__(window)
        self._window, self._desk, self._reader, self._offers, self._chooser = window, desk, reader, offers, chooser
        self._errand: Callable[[], bool] | None = None
        window.page.caret_moved.connect(self._note_caret)
        window.commands.next.triggered.connect(lambda: self._send(partial(self._step, forward=True)))
        window.commands.previous.triggered.connect(lambda: self._send(partial(self._step, forward=False)))
        window.commands.fuse_here.triggered.connect(self._fuse_here)
        desk.opened.connect(lambda: self._send(None))
        desk.changed.connect(self._note_caret)
        self._breath = QTimer(self, singleShot=True, interval=_BREATH_MS)
        self._breath.timeout.connect(self._try_errand)
        offers.changed.connect(lambda: self._errand and self._breath.start())

    @property
    def settled(self) -> bool:
        """Whether the latest offers have been acted on."""
        return not self._breath.isActive()

    def advance(self) -> None:
        """After a decision, go on to the next offered pair. That may be the fused sentence with its neighbour."""
        self._chooser.clear()
        self._send(self._advance)

    def go_to(self, suggestion: Suggestion) -> None:
        self._chooser.show(suggestion)
        self._reveal(suggestion.located)

    def _send(self, errand: Callable[[], bool] | None) -> None:
        """An errand waits for the pairs that it needs to be judged, and says when it is done."""
        self._errand = errand
        self._try_errand()

    def _try_errand(self) -> None:
        errand = self._errand
        if errand and self._reader.up_to_date and errand() and self._errand is errand:
            self._errand = None

    def _note_caret(self) -> None:
        if not self._window.panel.editing:
            self._send(self._follow_caret)

    def _follow_caret(self) -> bool:
        current = self._chooser.current
        if current and self._under_caret(current.located):
            return True
        near = [each for each in self._offers.suggestions if self._under_caret(each.located)]
        if near:
            self._chooser.show(near[-1])
        elif current:
            self._chooser.clear()
        return bool(near) or not self._offers.waiting

    def _under_caret(self, located: LocatedPair) -> bool:
        order = self._desk.order
        return order(located.range.start) <= order(self._window.page.caret()) <= order(located.range.end)

    def _step(self, *, forward: bool) -> bool:
        suggestions, order, current = self._offers.suggestions, self._desk.order, self._chooser.current
        here = order(current.located.first.range.end if current else self._window.page.caret())
        if not suggestions:
            return self._offers.settled
        joints = [order(each.located.first.range.end) for each in suggestions]
        following = (bisect_right if current else bisect_left)(joints, here)
        self.go_to(suggestions[(following if forward else bisect_left(joints, here) - 1) % len(suggestions)])
        return True

    def _advance(self) -> bool:
        order = self._desk.order
        here = order(self._window.page.caret())
        ahead = next((each for each in self._offers.suggestions if order(each.located.first.range.end) >= here), None)
        unjudged = next((each for each in self._offers.waiting if order(each.first.range.end) >= here), None)
        if unjudged and not (ahead and order(ahead.located.range.start) < order(unjudged.range.start)):
            return False
        if ahead:
            self.go_to(ahead)
        return True

    def _fuse_here(self) -> None:
        self._send(None)
        position = self._window.page.selection().start
        self._reader.pair_at(position, self._request, lambda error: self._window.say(str(error)))

    def _request(self, located: LocatedPair) -> None:
        if self._offers.is_locked(located.pair):
            self._window.say("That passage is locked.", self._window.commands.lock)
        else:
            self._chooser.request(located)
            self._reveal(located)

    def _reveal(self, located: LocatedPair) -> None:
        self._window.page.reveal(located.range)
        self._window.page.place_caret(located.first.range.end)
