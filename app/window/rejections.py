"""Listing rejections, and taking them back."""

from PySide6.QtCore import QObject
from shiboken6 import isValid

from app.learning.storage import open_store
from app.window.background import Background
from app.window.memory import Memory
from app.window.offers import Offers
from core.learning.decision import Decision, Verdict
from ui.dialogs.rejections import RejectionsDialog
from ui.main_window import MainWindow

_LISTED = 300


class Rejections(QObject):
    def __init__(self, window: MainWindow, store_thread: Background, memory: Memory, offers: Offers) -> None:
        super().__init__(window)
        self._window, self._thread, self._memory, self._offers = window, store_thread, memory, offers
        window.commands.rejections.triggered.connect(self._open)

    def _open(self) -> None:
        dialog = RejectionsDialog(self._window)
        dialog.searched.connect(lambda: self._list(dialog))
        dialog.taken_back.connect(lambda decision: self._take_back(dialog, decision))
        dialog.open()
        self._list(dialog)

    def _list(self, dialog: RejectionsDialog) -> None:
        query = dialog.search.text().strip()
        self._thread.run(
            lambda: open_store().decisions.browse(verdict=Verdict.REJECTED, containing=query, limit=_LISTED),
            lambda found: dialog.show_rejections(found) if isValid(dialog) else None,
        )

    def _take_back(self, dialog: RejectionsDialog, decision: Decision) -> None:
        self._memory.record(decision.withdrawal())
        self._offers.look_up(again=True)  # The article may spell the same pair with other quotes or spaces.
        self._list(dialog)
