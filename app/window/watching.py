"""Notices, when the editor comes back to the window, that another program has changed the file."""

from functools import partial

from PySide6.QtCore import QObject

from app.files.article_file import ArticleFile
from app.window.frame import Frame
from ui.controls import Choice

_CHANGED = "Another program has changed this file since you opened or saved it."


class Watching(QObject):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame.window)
        self._frame = frame
        frame.window.activated.connect(self._look)
        for signal in (frame.desk.opened, frame.desk.saved):
            signal.connect(lambda: frame.window.banner.withdraw(_CHANGED))

    def _look(self) -> None:
        file = self._frame.desk.file
        self._frame.disk_thread.run(file.changed_on_disk, partial(self._report, file, file.digest))

    def _report(self, file: ArticleFile, digest: str, changed: bool) -> None:
        frame = self._frame
        if changed and file.path and file is frame.desk.file and file.digest == digest:
            frame.window.banner.tell(_CHANGED, Choice("Read it &again", partial(frame.opening.open, file.path)))
