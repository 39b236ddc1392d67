"""Assembles the rest of the window around its frame: suggestions, decisions and learning."""

import logging
from types import TracebackType

from app.review.presenter import Reviewing
from app.settings import Settings
from app.window.about import connect_help
from app.window.analyst import Analyst
from app.window.background import Background
from app.window.choosing import Chooser
from app.window.deciding import Deciding
from app.window.drafts import Drafts
from app.window.finding import Finding
from app.window.frame import Frame
from app.window.learning import Learning
from app.window.locking import Locking
from app.window.marking import Marking
from app.window.memory import Memory
from app.window.navigation import Navigation
from app.window.offers import Offers
from app.window.reading import Reader
from app.window.rejections import Rejections
from app.window.showing import Showing
from app.window.summary import Summary
from app.window.watching import Watching
from app.window.worker import Worker

_log = logging.getLogger(__name__)


class Workbench:
    """A presenter that nobody else calls is kept alive by the window, its Qt parent."""

    def __init__(self, frame: Frame, worker: Worker) -> None:
        self.window = window = frame.window
        self.desk, self.preferences = frame.desk, frame.preferences
        self.saving, self.opening = frame.saving, frame.opening
        self.store_thread, self.disk_thread = Background("store"), frame.disk_thread
        self.drafts = Drafts(window, self.desk, self.saving, self.disk_thread)
        Finding(window, self.desk)
        Watching(frame)
        self._assemble_suggesting(worker)
        self._assemble_learning()
        self.reviewing = Reviewing(self)
        connect_help(window)
        for thread in (self.store_thread, self.disk_thread):
            thread.failed.connect(lambda error: window.banner.tell(str(error)))
        if self.desk.is_open:
            self.desk.opened.emit()  # For the presenters that were not there to hear it.

    def close(self) -> None:
        """Wait for what is still being written."""
        self.drafts.close()
        self.reviewing.close()
        for part in (self.analyst, self.reader, self.store_thread, self.learning.presenter, self.disk_thread):
            part.close()

    def report_fault(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """An error that nothing caught would otherwise pass unseen, since Qt carries on."""
        _log.error("Unexpected error in the window", exc_info=(kind, error, trace))
        self.window.banner.tell(f"Something went wrong ({kind.__name__}). Save your work; the log has the details.")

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
