"""Keeps unsaved work on disk as it is typed, and offers it back after a crash."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from app.files.recovery import Draft, Recovery, abandoned
from app.folders import data_folder
from app.window.background import Background
from app.window.desk import Desk
from app.window.saving import Saving
from core.errors import DovetailError
from ui.controls import Choice
from ui.main_window import MainWindow

_KEEP_WITHIN_MS = 1500


class Drafts(QObject):
    def __init__(self, window: MainWindow, desk: Desk, saving: Saving, disk: Background) -> None:
        super().__init__(window)
        self._window, self._desk, self._saving, self._disk = window, desk, saving, disk
        self._folder = data_folder() / "drafts"
        self._recovery = Recovery(self._folder)
        self._warned = False
        self._due = QTimer(self, singleShot=True, interval=_KEEP_WITHIN_MS)
        self._due.timeout.connect(self._keep)
        desk.changed.connect(self._note_change)
        desk.opened.connect(self._keep)
        desk.saved.connect(self._keep)
        saving.abandoned.connect(self._discard)
        self._look()

    def close(self) -> None:
        """If the window went without asking, as when the session ends, its unsaved work stays on disk."""
        if self._due.isActive():
            self._keep()

    def _note_change(self) -> None:
        if not self._due.isActive():  # Not restarted, or steady typing would never be kept.
            self._due.start()

    def _keep(self, *, replacing: Draft | None = None) -> None:
        if not self._desk.unsaved:
            self._discard()
            return
        self._due.stop()
        snapshot, path, digest = self._desk.article.snapshot(), self._desk.path, self._desk.file.digest

        def keep() -> None:
            self._recovery.keep(snapshot, path, digest=digest)
            if replacing:
                replacing.discard()

        self._disk.run(keep, otherwise=self._warn)

    def _discard(self) -> None:
        self._due.stop()
        self._disk.run(self._recovery.discard)

    def _warn(self, error: DovetailError) -> None:
        if not self._warned:
            self._warned = True
            self._window.banner.tell(str(error))

    def _look(self) -> None:
        self._disk.run(partial(abandoned, self._folder), self._offer)

    def _offer(self, drafts: list[Draft]) -> None:
        if not drafts:
            return
        draft = next((each for each in drafts if each.path == self._desk.path), drafts[0])
        name = draft.path.name if draft.path else "an untitled article"
        self._window.banner.tell(
            f"Dovetail stopped with unsaved changes to {name}, made on {draft.saved_at.astimezone():%d %B at %H:%M}.",
            Choice("Re&cover them", partial(self._saving.when_safe, partial(self._recover, draft)), primary=True),
            Choice("Throw them &away", partial(self._throw_away, draft)),
        )

    def _recover(self, draft: Draft) -> None:
        try:
            self._desk.open(draft.reopen())
        except DovetailError as error:
            self._window.banner.tell(str(error))
            return
        self._keep(replacing=draft)
        self._window.say("Recovered. Save to keep it.", self._window.commands.save)
        self._look()

    def _throw_away(self, draft: Draft) -> None:
        self._disk.run(draft.discard)
        self._look()
