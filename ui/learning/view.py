"""The Learning view: what Dovetail has learned, and from what."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QProgressBar, QTabWidget, QVBoxLayout, QWidget

from core.learning.records import Acceptance, LearningState, ModelRecord
from ui.controls import plain_label
from ui.learning.examples_page import ExamplesPage
from ui.learning.models_page import ModelsPage
from ui.learning.parts import bullets, button
from ui.learning.plots import ConstructionPlot, TimePlot

_UNTRAINED = (
    "Nothing yet. Dovetail learns from what you accept, edit and reject, and from sentences that you fuse by hand. "
    "To give it a head start, let it learn from an archive under Examples."
)


class LearningView(QDialog):
    retraining_wanted = Signal()
    cancel_wanted = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Learning")
        self.resize(900, 600)
        self.headline = plain_label(role="title")
        self.counts = plain_label(role="faint")
        self.message = plain_label(wrap=True)
        self.changes = plain_label(wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Retraining progress")
        self.progress.setFixedWidth(160)
        self.retrain_button = button("&Retrain now", self.retraining_wanted.emit, role="primary")
        self.cancel_button = button("&Cancel retraining", self.cancel_wanted.emit)
        self.time_plot = TimePlot()
        self.construction_plot = ConstructionPlot()
        self.models = ModelsPage()
        self.examples = ExamplesPage()
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Learning")
        self.tabs.addTab(self._overview(), "&Overview")
        self.tabs.addTab(self.models, "Mode&ls")
        self.tabs.addTab(self.examples, "&Examples")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 14, 16, 12)
        layout.setSpacing(10)
        layout.addLayout(self._header())
        layout.addWidget(self.tabs, 1)
        layout.addWidget(self.message)
        self.show_retraining(running=False)

    def show_summary(self, state: LearningState, acceptance: Acceptance, records: Sequence[ModelRecord]) -> None:
        live = next((record for record in records if record.number == state.live_model), None)
        overall = acceptance.overall
        pending = f" · {state.pending:,} new since the last retraining" if state.pending else ""
        self.headline.setText(f"Using model {live.number}" if live else "Using the shipped model")
        self.counts.setText(f"{overall.accepted:,} accepted · {overall.rejected:,} rejected{pending}")
        self.changes.setText(bullets(live.changes) if live else _UNTRAINED)
        self.time_plot.show_days(acceptance.by_day)
        self.construction_plot.show_constructions(acceptance.by_construction)
        self.models.show_models(records, live=state.live_model)

    def show_retraining(self, *, running: bool) -> None:
        self.show_progress(0, 0)
        self.progress.setVisible(running)
        self.cancel_button.setVisible(running)
        self.retrain_button.setVisible(not running)

    def show_progress(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)

    def _header(self) -> QHBoxLayout:
        titles = QVBoxLayout()
        titles.setSpacing(2)
        titles.addWidget(self.headline)
        titles.addWidget(self.counts)
        header = QHBoxLayout()
        header.addLayout(titles, 1)
        for widget in (self.progress, self.cancel_button, self.retrain_button):
            header.addWidget(widget)
        return header

    def _overview(self) -> QWidget:
        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(16, 16, 16, 16)
        grid.setHorizontalSpacing(32)
        grid.addWidget(plain_label("What has changed from the shipped model", role="caption"), 0, 0, 1, 2)
        grid.addWidget(self.changes, 1, 0, 1, 2)
        grid.setRowMinimumHeight(2, 12)
        for column, plot in enumerate((self.time_plot, self.construction_plot)):
            grid.addWidget(plain_label(plot.accessibleName(), role="caption"), 3, column)
            grid.addWidget(plot, 4, column)
            grid.setColumnStretch(column, 1)
        grid.setRowStretch(4, 1)
        return page
