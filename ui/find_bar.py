"""The strip above the page in which a search is typed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit

from ui.commands import Commands
from ui.controls import action_button, plain_label, push_button, row


class FindBar(QFrame):
    changed = Signal()
    closed = Signal()

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("findBar")
        self._commands = commands
        self.query = QLineEdit()
        self.query.setPlaceholderText("Find")
        self.query.setAccessibleName("Find")
        self.query.textChanged.connect(self.changed)
        self.match_case = QCheckBox("Match case")
        self.match_case.setAccessibleName("Match case")
        self.match_case.toggled.connect(self.changed)
        self.tally = plain_label(role="faint")
        self.tally.setMinimumWidth(90)
        done = push_button("Done", role="quiet")
        done.clicked.connect(self._close)
        previous = action_button(commands.find_previous, "Previous", role="quiet")
        following = action_button(commands.find_next, "Next", role="quiet")
        layout = row(self.query, self.tally, previous, following, self.match_case, done, spacing=8)
        layout.setContentsMargins(14, 6, 14, 6)
        self.setLayout(layout)
        self.hide()

    def open(self, seed: str) -> None:
        self.show()
        if seed:
            self.query.setText(seed)
        self.query.selectAll()
        self.query.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            backwards = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            (self._commands.find_previous if backwards else self._commands.find_next).trigger()
        else:
            super().keyPressEvent(event)

    def _close(self) -> None:
        self.hide()
        self.closed.emit()
