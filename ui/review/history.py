"""Who decided what, and when."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QTreeWidgetItem, QVBoxLayout, QWidget

from core.review.ledger import Event
from ui.controls import legible, plain_label
from ui.learning.parts import listing, local_time

_HEADINGS = ("When", "Who", "Did what", "Wording", "Comment")
_WORDING, _COMMENT = 3, 4


class History(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._events: Sequence[Event] | None = None
        self.table = listing("History, newest first", _HEADINGS, widest=_WORDING)
        self.table.setFrameShape(QFrame.Shape.NoFrame)
        self.table.header().setSectionResizeMode(_COMMENT, self.table.header().ResizeMode.Interactive)
        self.table.setColumnWidth(_COMMENT, 200)
        self.table.currentItemChanged.connect(self._show_in_full)
        self.in_full = plain_label(wrap=True)
        self.in_full.setObjectName("decisions")
        self.in_full.setMargin(12)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.in_full)

    def show_events(self, events: Sequence[Event]) -> None:
        if events != self._events:
            self.table.clear()
            self._events = events
            self.table.addTopLevelItems([_item(event) for event in events])
            if first := self.table.topLevelItem(0):
                self.table.setCurrentItem(first)
            self._show_in_full()

    def _show_in_full(self) -> None:
        if not self._events:
            self.in_full.setText("Nothing has been proposed or decided here yet.")
            return
        event = self._events[max(self.table.currentIndex().row(), 0)]
        lines = {"Sentences": event.original, "Wording": event.wording, "Comment": event.comment}
        self.in_full.setText(legible("\n".join(f"{name}: {text}" for name, text in lines.items() if text)))


def _item(event: Event) -> QTreeWidgetItem:
    who = f"{event.who} ({event.role})" if event.who else event.role.capitalize()
    action = f"{event.action}, since superseded" if event.superseded else event.action
    cells = (local_time(event.at), who, action, event.wording or event.original, event.comment)
    return QTreeWidgetItem([" ".join(legible(cell).split()) for cell in cells])
