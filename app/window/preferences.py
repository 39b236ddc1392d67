"""The settings in force, and the commands that change them: the dialog, the theme and the zoom."""

from dataclasses import fields, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from app.settings import Settings, save_settings
from app.window.background import Background
from ui.dialogs.settings import Answers, SettingsDialog
from ui.main_window import MainWindow
from ui.theme import apply_theme

_ZOOMS = (50, 67, 80, 90, 100, 110, 125, 150, 175, 200, 250, 300)


class Preferences(QObject):
    changed = Signal(object, object)
    """The old and the new Settings."""

    def __init__(self, window: MainWindow, settings: Settings, disk: Background) -> None:
        super().__init__(window)
        self.settings = settings
        self._window = window
        self._disk = disk
        commands = window.commands
        commands.settings.triggered.connect(self._ask)
        commands.zoom_in.triggered.connect(lambda: self._zoom([z for z in _ZOOMS if z > self.settings.zoom][:1]))
        commands.zoom_out.triggered.connect(lambda: self._zoom([z for z in _ZOOMS if z < self.settings.zoom][-1:]))
        commands.zoom_reset.triggered.connect(lambda: self._zoom([100]))
        for theme, action in commands.themes.items():
            action.triggered.connect(lambda _=False, theme=theme: self.change(theme=theme))
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self._restyle()

    def change(self, **changes: Any) -> None:
        old, self.settings = self.settings, replace(self.settings, **changes)
        self._disk.run(partial(save_settings, self.settings, since=old))
        if changes.keys() & {"theme", "zoom"}:
            self._restyle()
        self.changed.emit(old, self.settings)

    def _restyle(self) -> None:
        apply_theme(self.settings.theme)
        self._window.page.restyle(self.settings.zoom)
        for theme, action in self._window.commands.themes.items():
            action.setChecked(theme == self.settings.theme)

    def _zoom(self, nearest: list[int]) -> None:
        if nearest:
            self.change(zoom=nearest[0])
        self._window.say(f"Zoom {self.settings.zoom}%")

    def _ask(self) -> None:
        names = [field.name for field in fields(Answers)]
        dialog = SettingsDialog(self._window, Answers(**{name: getattr(self.settings, name) for name in names}))
        dialog.saved.connect(lambda answers: self.change(**{name: getattr(answers, name) for name in names}))
        dialog.open()
