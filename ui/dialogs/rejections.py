"""The list of rejected suggestions, from which one can be taken back."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QVBoxLayout, QWidget

from core.learning.decision import Decision
from ui.controls import legible, plain_label, push_button, row


class RejectionsDialog(QDialog):
    searched = Signal(str)
    taken_back = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Rejected suggestions")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(720, 480)
        self._decisions: Sequence[Decision] = ()
        self.search = QLineEdit()
        self.search.setPlaceholderText("Search")
        self.search.setAccessibleName("Search the rejections")
        self.search.textChanged.connect(self.searched)
        self.list = QListWidget()
        self.list.setAccessibleName("Rejected suggestions, newest first")
        self.list.setWordWrap(True)
        self.list.setAlternatingRowColors(True)
        self.list.setStyleSheet("QListWidget::item { padding: 7px; }")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._summary = plain_label(role="faint")
        self._take_back = push_button("&Take back", role="primary")
        self._take_back.setDefault(True)
        self._take_back.clicked.connect(lambda: self.taken_back.emit(self._decisions[self.list.currentRow()]))
        self._take_back.setEnabled(False)
        close = push_button("Close")
        close.clicked.connect(self.accept)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 16, 16, 14)
        layout.addWidget(self.search)
        layout.addWidget(self.list)
        layout.addLayout(row(self._summary, None, self._take_back, close))
        self.list.setFocus()

    def show_rejections(self, decisions: Sequence[Decision]) -> None:
        current = max(self.list.currentRow(), 0)
        self._decisions = decisions
        self.list.clear()
        self.list.addItems([_described(decision) for decision in decisions])
        self.list.setCurrentRow(min(current, len(decisions) - 1))
        self._take_back.setEnabled(bool(decisions))
        self._summary.setText("What you take back can be suggested again." if decisions else "No rejections to show.")


def _described(decision: Decision) -> str:
    text = decision.fused if decision.faults_wording else f"{decision.pair.first} {decision.pair.second}"
    when = f"{decision.at.astimezone():%d %b %Y, %H:%M}"
    details = ((decision.reason or "no reason given").capitalize(), decision.who, when)
    return f"{legible(text)}\n{' · '.join(filter(None, details))}"
