"""Ways to an article: a file, a recent file, a drop, the sample, a blank page; and another encoding."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

import resources
from app.files.article_file import ArticleFile
from app.files.reading import SUFFIXES
from app.window.desk import Desk
from app.window.preferences import Preferences
from app.window.saving import Saving
from core.documents.encoding import CHOICES, Encoding
from core.documents.formats import read_article
from core.documents.source import Format
from core.errors import DovetailError
from ui.controls import Choice
from ui.dialogs.questions import ask_file_to_open
from ui.main_window import MainWindow

_FORMAT_NAMES = {Format.TEXT: "Text", Format.MARKDOWN: "Markdown", Format.HTML: "HTML", Format.WORD: "Word"}


class Opening(QObject):
    def __init__(self, window: MainWindow, desk: Desk, preferences: Preferences, saving: Saving) -> None:
        super().__init__(window)
        self._window, self._desk, self._preferences, self._saving = window, desk, preferences, saving
        self._notice = ""
        self._handlers: dict[str, Callable[[Path], object]] = {}
        commands = window.commands
        commands.new.triggered.connect(lambda: saving.when_safe(partial(self._start, b"", "Untitled")))
        commands.sample.triggered.connect(lambda: saving.when_safe(self._open_sample))
        commands.open.triggered.connect(self._ask)
        window.file_dropped.connect(self.open)
        window.welcome.recent_chosen.connect(self.open)
        for codec in CHOICES:
            action = commands.add(commands.encoding_menu, f"Read again as {Encoding(codec).name}")
            action.triggered.connect(lambda _=False, codec=codec: self._read_again(codec))
        for signal in (desk.opened, desk.saved):
            signal.connect(self._remember)
            signal.connect(self._describe)
        desk.changed.connect(lambda: window.setWindowModified(desk.unsaved))
        self._describe()
        self._list_recent()

    def open(self, path: Path, *, encoding: str | None = None) -> None:
        if handler := self._handlers.get(path.suffix.lower()):
            handler(path)
        else:
            self._saving.when_safe(partial(self._read, path, encoding))

    def divert(self, suffix: str, handler: Callable[[Path], object]) -> None:
        """Files with this suffix are not articles: `handler` opens them."""
        self._handlers[suffix] = handler

    def _ask(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, *self._handlers))
        ask_file_to_open(self._window, self._saving.folder, f"Articles ({patterns})", self.open)

    def _read_again(self, codec: str) -> None:
        if self._desk.path:
            self.open(self._desk.path, encoding=codec)

    def _read(self, path: Path, encoding: str | None) -> None:
        try:
            file = ArticleFile.open(path, encoding=encoding)
        except DovetailError as error:
            self._notify(str(error))
            return
        self._window.banner.withdraw(self._notice)
        self._desk.open(file)
        if (found := file.article.encoding) and found.guessed:
            message = (
                f"This file does not name its encoding, so it was read as {found.name}. Do the accents look right?"
            )
            self._notify(message, Choice("&Change the encoding", self._window.file_kind.click))

    def _notify(self, message: str, *choices: Choice) -> None:
        """A notice that lasts until the next attempt to open something."""
        self._window.banner.withdraw(self._notice)
        self._notice = message
        self._window.banner.tell(message, *choices)

    def _open_sample(self) -> None:
        self._start((resources.FOLDER / "sample.txt").read_bytes(), "Sample article")

    def _start(self, data: bytes, name: str) -> None:
        self._window.banner.withdraw(self._notice)
        self._desk.open(ArticleFile(read_article(data)), name=name)

    def _describe(self) -> None:
        desk, window = self._desk, self._window
        encoding = desk.article.encoding
        window.setWindowTitle(f"{desk.name}[*] – Dovetail" if desk.is_open else "Dovetail[*]")
        window.setWindowModified(desk.unsaved)
        named = [f"{encoding.name}{' (guessed)' if encoding.guessed else ''}"] if encoding else []
        window.file_kind.setText(" · ".join([_FORMAT_NAMES[desk.article.format], *named]))
        window.file_kind.setVisible(desk.is_open)
        window.file_kind.setEnabled(bool(encoding and desk.path))
        window.commands.encoding_menu.setEnabled(bool(encoding and desk.path))
        window.commands.track_changes.setEnabled(desk.article.format is Format.WORD)
        for action in window.commands.needing_an_article():
            action.setEnabled(desk.is_open)

    def _remember(self) -> None:
        if path := self._desk.path:
            self._preferences.change(recent_files=self._preferences.settings.with_recent(path).recent_files)
            self._list_recent()

    def _list_recent(self) -> None:
        paths, menu = self._preferences.settings.recent_files, self._window.commands.recent_menu
        self._window.welcome.show_recent(paths)
        for old in menu.actions():
            menu.removeAction(old)
            old.deleteLater()
        menu.setEnabled(bool(paths))
        for path in paths:
            action = menu.addAction(f"{path.name}   ({path.parent})".replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self.open(path))
