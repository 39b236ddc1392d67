"""Browsing and deleting examples."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from core.learning.decision import Decision, Origin, Verdict
from ui.controls import Choice, counted, legible, row
from ui.dialogs.questions import ask
from ui.learning.parts import button, listing, local_time

_FILTERS = {"All": None, "Accepted": Verdict.ACCEPTED, "Rejected": Verdict.REJECTED}
_TYPING_PAUSE = 250


class ExamplesPage(QWidget):
    query_changed = Signal()
    more_wanted = Signal()
    deletion_confirmed = Signal(list)
    mining_wanted = Signal()
    import_wanted = Signal()
    export_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.examples: list[Decision] = []
        self.search = QLineEdit(placeholderText="Search text, names and constructions", clearButtonEnabled=True)
        self.search.setAccessibleName("Search examples")
        self.filter = QComboBox()
        self.filter.setAccessibleName("Decision")
        self.filter.addItems(list(_FILTERS))
        self.list = listing("Examples", ("Decision", "Text", "Who", "When"), widest=1)
        self.list.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName("The selected example")
        self.more_button = button("Show &more", self.more_wanted.emit)
        self.delete_button = button("&Delete…", self._confirm_deletion)
        self._lay_out()
        self._connect()
        self.show_examples([], more=False)

    @property
    def verdict(self) -> Verdict | None:
        return _FILTERS[self.filter.currentText()]

    def show_examples(self, examples: Sequence[Decision], *, more: bool) -> None:
        """Rows that are listed already stay as they are, so the selection survives a refresh."""
        if self.examples != list(examples[: len(self.examples)]):
            self.list.clear()
        self.examples = list(examples)
        for example in examples[self.list.topLevelItemCount() :]:
            text = legible(example.fused or f"{example.pair.first} {example.pair.second}")
            QTreeWidgetItem(self.list, [_what(example), " ".join(text.split()), example.who, local_time(example.at)])
        self.more_button.setVisible(more)
        empty = "No examples match." if self.search.text() or self.verdict else "There are no examples yet."
        self.details.setPlaceholderText("Select an example to read it in full." if examples else empty)
        self._show_selected()

    def _lay_out(self) -> None:
        transfers = (
            button("Learn from an &archive…", self.mining_wanted.emit),
            button("&Import…", self.import_wanted.emit),
            button("E&xport…", self.export_wanted.emit),
        )
        layout = QVBoxLayout(self)
        layout.addLayout(row(self.search, self.filter))
        layout.addWidget(self.list, 3)
        layout.addWidget(self.details, 2)
        layout.addLayout(row(self.delete_button, self.more_button, None, *transfers))

    def _connect(self) -> None:
        pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        pause.timeout.connect(self.query_changed)
        self.search.textChanged.connect(lambda: pause.start())
        self.filter.currentIndexChanged.connect(self.query_changed)
        self.list.itemSelectionChanged.connect(self._show_selected)
        shortcut = QShortcut(QKeySequence.StandardKey.Delete, self.list, self.delete_button.click)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)

    def _selected(self) -> list[Decision]:
        return [self.examples[index.row()] for index in self.list.selectionModel().selectedRows()]

    def _show_selected(self) -> None:
        selected = self._selected()
        self.delete_button.setEnabled(bool(selected))
        self.details.setPlainText(legible(_in_full(selected[-1])) if selected else "")

    def _confirm_deletion(self) -> None:
        selected = self._selected()
        ask(
            self,
            f"Delete {counted(len(selected), 'example')} for good?",
            "Every decision on the same sentences goes too, from the store and from its backups.",
            Choice("&Delete", lambda: self.deletion_confirmed.emit(selected)),
        )


def _what(example: Decision) -> str:
    by_hand = {Origin.MERGE: "Fused by hand", Origin.SPLIT: "Split by hand"}
    return by_hand.get(example.origin) or example.verdict.capitalize() + (" in bulk" if example.bulk else "")


def _in_full(example: Decision) -> str:
    others = (shown.text for shown in example.shown if shown.text != example.fused)
    facts = (
        ("Sentences", f"{example.pair.first} {example.pair.second}"),
        (_what(example), example.fused),
        ("Construction", example.construction),
        ("Reason", example.reason),
        ("Comment", example.comment),
        *(("Also shown", text) for text in others),
        ("Article", example.article),
    )
    return "\n".join(f"{name}: {value}" for name, value in facts if value)
