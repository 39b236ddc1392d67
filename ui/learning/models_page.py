"""The kept models, with their scores."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTreeWidgetItem, QVBoxLayout, QWidget

from core.learning.records import SHIPPED, ModelRecord
from ui.controls import plain_label, row
from ui.learning.parts import bullets, button, listing, local_time


class ModelsPage(QWidget):
    model_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._records: Sequence[ModelRecord] = ()
        self._live = SHIPPED
        self.list = listing("Models", ("Model", "Trained", "Examples", "Agrees with held-out decisions", ""), widest=3)
        self.changes = plain_label(wrap=True)
        self.use_button = button("&Use this model", lambda: self.model_chosen.emit(self._selected_number()))
        self.reset_button = button("Reset to the &shipped model", lambda: self.model_chosen.emit(SHIPPED))
        self.list.currentItemChanged.connect(self._show_selected)
        layout = QVBoxLayout(self)
        layout.addWidget(self.list, 1)
        layout.addWidget(self.changes)
        layout.addLayout(row(self.use_button, None, self.reset_button))

    def show_models(self, records: Sequence[ModelRecord], *, live: int) -> None:
        if self.list.topLevelItemCount() and (records, live) == (self._records, self._live):
            return
        self.list.clear()
        self._records, self._live = records, live
        rows = {r.number: (f"Model {r.number}", local_time(r.at), f"{r.examples:,}", str(r.agreement)) for r in records}
        for number, cells in (rows | {SHIPPED: ("Shipped", "", "", "")}).items():
            item = QTreeWidgetItem(self.list, [*cells, "✓ In use" if number == live else ""])
            if number == live:
                self.list.setCurrentItem(item)
        self.reset_button.setEnabled(live != SHIPPED)

    def _selected(self) -> ModelRecord | None:
        index = self.list.currentIndex().row()
        return self._records[index] if 0 <= index < len(self._records) else None

    def _selected_number(self) -> int:
        return record.number if (record := self._selected()) else SHIPPED

    def _show_selected(self) -> None:
        record = self._selected()
        self.changes.setText(bullets(record.changes) if record else "The model that came with Dovetail.")
        self.use_button.setEnabled(self._selected_number() != self._live)
