"""The list of what there is to review."""

from collections.abc import Sequence
from uuid import UUID

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QFrame, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.review.agenda import Entry, State
from ui.review.wording import CLAIM, is_flagged, sentence, standing
from ui.theme import current_theme, reading_font

_Index = QModelIndex | QPersistentModelIndex
_NEEDING_SOMEBODY = (State.OPEN, State.APPROVED)


class EntryList(QListWidget):
    confirmed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self.setAccessibleName("Proposals and suggestions, in reading order")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Rows(self))

    @property
    def current(self) -> Entry | None:
        return self.entries[self.currentRow()] if 0 <= self.currentRow() < len(self.entries) else None

    def show_entries(self, entries: Sequence[Entry]) -> None:
        """The same proposal stays chosen, wherever it now stands. No signal is sent."""
        chosen, row = self.current, max(self.currentRow(), 0)
        self.entries = entries
        self.blockSignals(True)
        self.addItems([""] * (len(entries) - self.count()))
        while self.count() > len(entries):
            self.takeItem(self.count() - 1)
        for number, entry in enumerate(entries):
            flag = f" {CLAIM}." if is_flagged(entry) else ""
            self.item(number).setText(f"{standing(entry)}.{flag} {sentence(entry)}")  # For screen readers.
            if chosen and entry.proposal.id == chosen.proposal.id:
                row = number
        self.setCurrentRow(min(row, len(entries) - 1))
        self.blockSignals(False)
        self.viewport().update()

    def choose(self, proposal: UUID) -> None:
        rows = (row for row, entry in enumerate(self.entries) if entry.proposal.id == proposal)
        self.setCurrentRow(next(rows, self.currentRow()))

    def step(self, by: int) -> None:
        if self.entries:
            self.setCurrentRow((self.currentRow() + by) % len(self.entries))

    def advance(self) -> None:
        """Go to the first entry from here on that needs somebody."""
        rows = [row for row, entry in enumerate(self.entries) if entry.state in _NEEDING_SOMEBODY]
        if rows:
            self.setCurrentRow(next((row for row in rows if row >= self.currentRow()), rows[0]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.confirmed.emit()


class _Rows(QStyledItemDelegate):
    def __init__(self, entries: EntryList) -> None:
        super().__init__(entries)
        self._list = entries

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, 2 * self._list.fontMetrics().height() + 26)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        entry, theme = self._list.entries[index.row()], current_theme()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(theme.accent if self._list.hasFocus() else theme.line), 1.5))
            painter.setBrush(QColor(theme.wash))
            painter.drawRoundedRect(option.rect.adjusted(5, 2, -5, -2), 6, 6)
        inside, is_live = option.rect.adjusted(14, 9, -14, -9), entry.state in _NEEDING_SOMEBODY
        font = QFont(self._list.font())
        font.setBold(is_live and bool(entry.proposal.who or entry.answer))
        painter.setFont(font)
        flag = f"⚑ {CLAIM}" if is_flagged(entry) else ""
        room = inside.width() - painter.fontMetrics().horizontalAdvance(f"{flag} ")
        painter.setPen(QColor(theme.accent if font.bold() else theme.faint))
        painter.drawText(inside, Qt.AlignmentFlag.AlignTop, _elided(painter, standing(entry), room))
        painter.setFont(self._list.font())
        painter.setPen(QColor(theme.removed))
        painter.drawText(inside, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight, flag)
        painter.setFont(reading_font(10))
        painter.setPen(QColor(theme.ink if is_live else theme.faint))
        painter.drawText(inside, Qt.AlignmentFlag.AlignBottom, _elided(painter, sentence(entry), inside.width()))
        painter.restore()


def _elided(painter: QPainter, text: str, width: int) -> str:
    return painter.fontMetrics().elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, width)
