"""Everything that the window does about learning: the Learning view, retraining, mining, import and export."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.learning import archive, transfer
from app.learning.progress import Outcome, Progress
from app.learning.scheduler import Scheduler
from app.learning.storage import open_store
from app.settings import Settings
from app.window.background import Background
from core.learning.decision import Decision
from core.learning.records import Acceptance, LearningState, ModelRecord
from ui.dialogs.questions import ask_file_to_open, ask_where_to_save
from ui.learning import prompts
from ui.learning.view import LearningView

PAGE = 100


class LearningPresenter(QObject):
    model_changed = Signal(int)
    examples_changed = Signal()
    retraining_changed = Signal(bool)
    status = Signal(str)

    def __init__(self, parent: QWidget, settings: Callable[[], Settings]) -> None:
        super().__init__(parent)
        self.view: LearningView | None = None
        self._window = parent
        self._settings = settings
        self._listed = PAGE
        self._thread = Background("learning")
        self._thread.failed.connect(lambda error: self._tell(str(error)))
        self._scheduler = Scheduler(settings, self._thread)
        self._scheduler.model_changed.connect(self.model_changed)
        self._scheduler.state_changed.connect(self._refresh)
        self._scheduler.running_changed.connect(self._show_running)
        self._scheduler.progressed.connect(self._show_progress)
        self._scheduler.finished.connect(self._show_outcome)

    def show(self) -> None:
        self.view = self.view or self._new_view()
        self.view.show_retraining(running=self._scheduler.running)
        self.view.show()
        self.view.raise_()
        self.view.activateWindow()
        self._refresh()

    def retrain(self) -> None:
        self._scheduler.start()

    def cancel(self) -> None:
        self._scheduler.cancel()

    def note_activity(self) -> None:
        self._scheduler.note_activity()

    def decisions_changed(self) -> None:
        self._scheduler.note_activity()
        self._scheduler.look()

    def mine_archive(self) -> None:
        dialog = prompts.ArchiveDialog(self._front())
        dialog.chosen.connect(self._mine)
        dialog.open()

    def import_examples(self) -> None:
        ask_file_to_open(self._front(), Path.home(), "Examples (*.jsonl)", self._import)

    def export_examples(self) -> None:
        ask_where_to_save(self._front(), "Export examples", Path.home() / "dovetail-examples.jsonl", self._export)

    def close(self) -> None:
        self._scheduler.close()
        self._thread.close()
        if self.view:
            self.view.close()

    def _new_view(self) -> LearningView:
        view = LearningView(self._window)
        view.retraining_wanted.connect(self.retrain)
        view.cancel_wanted.connect(self.cancel)
        view.models.model_chosen.connect(self._use_model)
        view.examples.query_changed.connect(lambda: self._list_examples(PAGE))
        view.examples.more_wanted.connect(lambda: self._list_examples(self._listed + PAGE))
        view.examples.deletion_confirmed.connect(self._delete)
        view.examples.mining_wanted.connect(self.mine_archive)
        view.examples.import_wanted.connect(self.import_examples)
        view.examples.export_wanted.connect(self.export_examples)
        view.tabs.currentChanged.connect(lambda: self._list_examples(self._listed))
        return view

    def _refresh(self) -> None:
        if (view := self.view) and view.isVisible():
            self._thread.run(_summary, lambda summary: view.show_summary(*summary))
            self._list_examples(self._listed)

    def _list_examples(self, count: int) -> None:
        if not self.view or self.view.tabs.currentWidget() is not self.view.examples:
            return
        self._listed = count
        page = self.view.examples
        verdict, containing = page.verdict, page.search.text().strip()
        self._thread.run(
            lambda: open_store().decisions.browse(verdict=verdict, containing=containing, limit=count + 1),
            lambda found: page.show_examples(found[:count], more=len(found) > count),
        )

    def _use_model(self, number: int) -> None:
        self._thread.run(lambda: open_store().models.use(number), lambda _: self._scheduler.look())

    def _delete(self, examples: list[Decision]) -> None:
        self._thread.run(
            lambda: open_store().decisions.forget(example.pair for example in examples),
            lambda _: self._after_change("Deleted. The next model will owe nothing to what was deleted."),
        )

    def _mine(self, before: Path, after: Path | None) -> None:
        def report(harvest: archive.Harvest) -> None:
            self._after_change(str(harvest))
            skipped = f" Files skipped: {len(harvest.skipped):,}." if harvest.skipped else ""
            self._tell(f"{harvest}{skipped}", harvest.skipped)

        who = self._settings().name
        self._say("Looking for merges and splits…")
        self._thread.run(lambda: archive.mine_archive(open_store(), before, after, who=who), report)

    def _import(self, path: Path) -> None:
        self._say(f"Importing {path.name}…")
        self._thread.run(lambda: str(transfer.import_examples(open_store(), path)), self._after_change)

    def _export(self, path: Path) -> None:
        self._thread.run(
            lambda: transfer.export_examples(open_store(), path), lambda _: self._say(f"Exported to {path.name}.")
        )

    def _after_change(self, message: str) -> None:
        self._say(message)
        self.examples_changed.emit()
        self._refresh()
        self._scheduler.look()

    def _show_running(self, running: bool) -> None:
        self.retraining_changed.emit(running)
        if self.view:
            self.view.show_retraining(running=running)
        if running:
            self._say("Retraining…")

    def _show_progress(self, progress: Progress) -> None:
        self._say(f"Retraining: {progress}")
        if self.view:
            self.view.show_progress(progress.done, progress.total)

    def _show_outcome(self, outcome: Outcome) -> None:
        self._say(outcome.message)

    def _say(self, message: str) -> None:
        self.status.emit(message)
        if self.view:
            self.view.message.setText(message)

    def _tell(self, message: str, details: Sequence[str] = ()) -> None:
        self._say(message)
        prompts.tell(self._front(), message, details)

    def _front(self) -> QWidget:
        return self.view if self.view and self.view.isVisible() else self._window


def _summary() -> tuple[LearningState, Acceptance, list[ModelRecord]]:
    store = open_store()
    return store.models.state(), store.decisions.acceptance(), store.models.records()
