"""Find."""

import re
from bisect import bisect_left

from PySide6.QtCore import QObject, Qt, QTimer

from app.window.desk import Desk
from core.documents.blocks import Position, Range
from ui.main_window import MainWindow
from ui.page.highlights import Layer

_Match = tuple[int, int, int]
"""The index of a block, and a start and an end in it."""

_LOOKALIKES = ("'‘’", '"“”', " \u00a0\u202f")
"""What the keyboard types first, then what an article may have in its place."""


class Finding(QObject):
    def __init__(self, window: MainWindow, desk: Desk) -> None:
        super().__init__(window)
        self._bar, self._page, self._desk = window.find_bar, window.page, desk
        self._matches: list[_Match] = []
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._search)
        desk.changed.connect(self._outdate)
        desk.opened.connect(self._outdate)
        self._page.verticalScrollBar().valueChanged.connect(self._highlight, Qt.ConnectionType.QueuedConnection)
        self._bar.changed.connect(lambda: self._go(0))
        self._bar.closed.connect(self._search)
        self._bar.closed.connect(self._page.setFocus)
        window.commands.find.triggered.connect(self._open)
        window.commands.find_next.triggered.connect(lambda: self._go(1))
        window.commands.find_previous.triggered.connect(lambda: self._go(-1))

    def _open(self) -> None:
        selected = self._page.textCursor().selectedText()
        self._bar.open("" if "\u2029" in selected else selected)
        self._search()

    def _outdate(self) -> None:
        self._matches = []
        self._pause.start()

    def _search(self) -> None:
        query = "" if self._bar.isHidden() else self._bar.query.text()
        pattern = _pattern(query, match_case=self._bar.match_case.isChecked())
        blocks = self._desk.article.blocks if query else ()
        self._matches = [(n, *match.span()) for n, block in enumerate(blocks) for match in pattern.finditer(block.text)]
        self._pause.stop()
        self._bar.tally.setText(f"{len(self._matches):,} found" if self._matches else "Not found" if query else "")
        self._highlight()

    def _highlight(self) -> None:
        if self._pause.isActive():
            return
        visible = self._page.visible()
        first, last = (bisect_left(self._matches, self._desk.order(end)) for end in (visible.start, visible.end))
        self._page.highlight(Layer.FOUND, map(self._range, self._matches[first:last]))

    def _go(self, step: int) -> None:
        """Select the match `step` away from the selection; 0 stays on it if it still matches."""
        self._bar.show()
        self._search()
        if not self._matches:
            return
        selection = self._page.selection()
        index = bisect_left(self._matches, self._desk.order(selection.start))
        on_match = index < len(self._matches) and self._range(self._matches[index]) == selection
        index = (index + (step if on_match or step < 0 else 0)) % len(self._matches)
        self._page.select(self._range(self._matches[index]))
        self._page.reveal(self._page.selection())
        self._bar.tally.setText(f"{index + 1:,} of {len(self._matches):,}")

    def _range(self, match: _Match) -> Range:
        index, start, end = match
        block = self._desk.article.blocks[index].id
        return Range(Position(block, start), Position(block, end))


def _pattern(query: str, *, match_case: bool) -> re.Pattern[str]:
    classes = {alike[0]: f"[{alike}]" for alike in _LOOKALIKES}
    return re.compile("".join(classes.get(each) or re.escape(each) for each in query), 0 if match_case else re.I)
