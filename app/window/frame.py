"""The part of the window that is on screen first: enough to open, read, type and save."""

from app.settings import Settings
from app.window.background import Background
from app.window.desk import Desk
from app.window.editing import Editing
from app.window.opening import Opening
from app.window.preferences import Preferences
from app.window.saving import Saving
from ui.main_window import MainWindow
from ui.theme import apply_theme


class Frame:
    def __init__(self, settings: Settings) -> None:
        apply_theme(settings.theme)
        self.window = MainWindow()
        self.disk_thread = Background("disk")
        self.preferences = Preferences(self.window, settings, self.disk_thread)
        self.desk = Desk()
        Editing(self.window, self.desk)
        self.saving = Saving(self.window, self.desk, self.preferences)
        self.opening = Opening(self.window, self.desk, self.preferences, self.saving)
