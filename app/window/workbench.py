"""Assembles the window and its presenters."""

from app.settings import Settings
from app.window.about import connect_help
from app.window.analyst import Analyst
from app.window.background import Background
from app.window.choosing import Chooser
from app.window.deciding import Deciding
from app.window.desk import Desk
from app.window.drafts import Drafts
from app.window.editing import Editing
from app.window.finding import Finding
from app.window.learning import Learning
from app.window.locking import Locking
from app.window.marking import Marking
from app.window.memory import Memory
from app.window.navigation import Navigation
from app.window.offers import Offers
from app.window.opening import Opening
from app.window.preferences import Preferences
from app.window.reading import Reader
from app.window.rejections import Rejections
from app.window.saving import Saving
from app.window.showing import Showing
from app.window.summary import Summary
from app.window.worker import Worker
from ui.main_window import MainWindow
from ui.theme import apply_theme


class Workbench:
    """A presenter that nobody else calls is kept alive by the window, its Qt parent."""

    def __init__(self, settings: Settings, worker: Worker) -> None:
        apply_theme(settings.theme)
        self.window = window = MainWindow()
        self.store_thread = Background("store")
        self.disk_thread = Background("disk")
        self.preferences = Preferences(window, settings, self.disk_thread)
        self.desk = Desk()
        self._assemble_editing()
        self._assemble_suggesting(worker)
        self._assemble_learning()
        connect_help(window)
        for thread in (self.store_thread, self.disk_thread):
            thread.failed.connect(lambda error: window.banner.tell(str(error)))

    def close(self) -> None:
        """Wait for what is still being written."""
        self.drafts.close()
        for part in (self.analyst, self.reader, self.store_thread, self.learning.presenter, self.disk_thread):
            part.close()

    def _assemble_editing(self) -> None:
        window, desk, preferences = self.window, self.desk, self.preferences
        Editing(window, desk)
        Finding(window, desk)
        self.saving = Saving(window, desk, preferences)
        self.opening = Opening(window, desk, preferences, self.saving)
        self.drafts = Drafts(window, desk, self.saving, self.disk_thread)

    def _assemble_suggesting(self, worker: Worker) -> None:
        window, desk, preferences = self.window, self.desk, self.preferences
        self.reader = reader = Reader(desk, preferences)
        self.analyst = analyst = Analyst(worker, preferences.settings)
        self.memory = memory = Memory(self.store_thread)
        self.offers = offers = Offers(window.page, desk, reader, analyst, memory)
        self.chooser = chooser = Chooser(desk, reader, offers, analyst)
        self.navigation = Navigation(window, desk, reader, offers, chooser)
        self.deciding = Deciding(
            window,
            desk=desk,
            offers=offers,
            chooser=chooser,
            navigation=self.navigation,
            memory=memory,
            preferences=preferences,
        )
        Showing(window, desk, offers, chooser, analyst, memory)
        Summary(window, desk, reader, offers, analyst, preferences)
        Marking(window, desk, chooser)
        Locking(window, desk, reader, memory, preferences)
        Rejections(window, self.store_thread, memory, offers)
        memory.troubled.connect(window.banner.tell)
        preferences.changed.connect(self._reload_if_needed)

    def _assemble_learning(self) -> None:
        self.learning = Learning(self.window, self.desk, self.preferences, self.store_thread)
        presenter = self.learning.presenter
        self.memory.recorded.connect(presenter.decisions_changed)
        presenter.model_changed.connect(lambda: self.analyst.reload(self.preferences.settings))
        presenter.examples_changed.connect(lambda: self.offers.look_up(again=True))

    def _reload_if_needed(self, old: Settings, new: Settings) -> None:
        if (old.style, old.eagerness) != (new.style, new.eagerness):
            self.analyst.reload(new)
