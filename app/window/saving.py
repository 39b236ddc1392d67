"""Saving and exporting, what to do when that fails, and the question about unsaved work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, QTimer, Signal
from PySide6.QtGui import QCloseEvent

from app.files.article_file import ChangedOnDiskError, reviser
from app.files.writing import write_file
from app.window.desk import Desk
from app.window.preferences import Preferences
from core.documents.encoding import Encoding, UnencodableError
from core.documents.source import Format, Reviser
from core.errors import DovetailError
from ui.controls import Choice
from ui.dialogs.questions import ask, ask_where_to_save
from ui.main_window import MainWindow

Then = Callable[[], object]


def _nothing() -> None:
    pass


class Saving(QObject):
    abandoned = Signal()
    """The window is closing, and the editor wants nothing kept."""
    written = Signal(object)
    """The Path of any file that was saved or exported."""

    def __init__(self, window: MainWindow, desk: Desk, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._desk, self._preferences = window, desk, preferences
        self._may_close = False
        commands = window.commands
        commands.save.triggered.connect(lambda: self._save())
        commands.save_as.triggered.connect(lambda: self._save_as())
        commands.export_tracked.triggered.connect(self._ask_to_export)
        window.closing.connect(self._guard_closing)

    @property
    def folder(self) -> Path:
        """Where a file dialog starts."""
        known = self._desk.path or next(iter(self._preferences.settings.recent_files), None)
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        return known.parent if known else Path(documents)

    def when_safe(self, then: Then) -> None:
        """Do `then` once there is no unsaved work, or the editor has said to let it go."""
        if not self._desk.unsaved:
            then()
            return
        choices = (Choice("&Save", partial(self._save, then)), Choice("&Don’t save", then))
        ask(self._window, f"Save your changes to {self._desk.name}?", "Otherwise they will be lost.", *choices)

    def _save(self, then: Then = _nothing, *, overwrite: bool = False) -> None:
        if (path := self._desk.path) is None:
            self._save_as(then)
        else:
            self._attempt(path, lambda: self._desk.file.save(reviser=self._reviser(), overwrite=overwrite), then)

    def _save_as(self, then: Then = _nothing) -> None:
        def save(path: Path) -> None:
            self._attempt(path, lambda: self._desk.file.save_as(path, reviser=self._reviser()), then)

        proposed = self._desk.path or self.folder / f"{self._desk.name}{self._desk.article.format.value}"
        ask_where_to_save(self._window, "Save as", proposed, save)

    def _attempt(self, path: Path, write: Callable[[], object], then: Then) -> None:
        elsewhere = Choice("Save &as…", partial(self._save_as, then))
        try:
            write()
        except ChangedOnDiskError as error:
            self._report(error, elsewhere, Choice("&Overwrite it", partial(self._save, then, overwrite=True)))
        except UnencodableError as error:
            self._report(error, Choice("Save as &UTF-8", partial(self._attempt_in_utf8, path, write, then)))
        except DovetailError as error:
            self._report(error, elsewhere, Choice("&Try again", partial(self._attempt, path, write, then)))
        else:
            self._conclude(path, then)

    def _conclude(self, path: Path, then: Then) -> None:
        self.written.emit(path)
        if path.absolute() != self._desk.path:
            self._window.say(f"Exported a copy as {path.name}. The article itself stays in its own format.")
            return
        self._desk.saved.emit()
        signer = self._reviser() if self._desk.article.format is Format.WORD else None
        self._window.say(f"Saved {path.name}" + (f", with tracked changes by {signer.name}." if signer else "."))
        then()

    def _attempt_in_utf8(self, path: Path, write: Callable[[], object], then: Then) -> None:
        self._desk.article.encoding = Encoding()
        self._attempt(path, write, then)

    def _report(self, error: DovetailError, *choices: Choice) -> None:
        ask(self._window, "The article was not saved. Your edits are still here.", str(error), *choices)

    def _reviser(self) -> Reviser | None:
        return reviser(self._preferences.settings.name) if self._window.commands.track_changes.isChecked() else None

    def _ask_to_export(self) -> None:
        proposed = self.folder / f"{Path(self._desk.name).stem} (tracked).docx"
        ask_where_to_save(self._window, "Export with tracked changes", proposed, self._export)

    def _export(self, path: Path) -> None:
        from core.documents.export import as_word  # Word's writer would slow every start.

        try:
            write_file(path, as_word(self._desk.article, reviser(self._preferences.settings.name)))
        except DovetailError as error:
            self._report(error, Choice("Export &elsewhere…", self._ask_to_export))
        else:
            self.written.emit(path)
            self._window.say(f"Exported {path.name}.")

    def _guard_closing(self, event: QCloseEvent) -> None:
        if self._desk.unsaved and not self._may_close:
            event.ignore()
            self.when_safe(self._close)

    def _close(self) -> None:
        self._may_close = True
        self.abandoned.emit()
        QTimer.singleShot(0, self._window, self._window.close)  # Once the question has gone.
