"""Connects the window to learning: its menu, retraining's new weights, and edits mined on save."""

from PySide6.QtCore import QObject

from app.learning.archive import learn_from_save
from app.learning.presenter import LearningPresenter
from app.learning.storage import open_store
from app.window.background import Background
from app.window.desk import Desk
from app.window.preferences import Preferences
from core.documents.clean import prose_paragraphs
from ui.main_window import MainWindow


class Learning(QObject):
    def __init__(self, window: MainWindow, desk: Desk, preferences: Preferences, store_thread: Background) -> None:
        super().__init__(window)
        self._desk, self._preferences, self._thread = desk, preferences, store_thread
        self._baseline = desk.article.snapshot()
        self.presenter = presenter = LearningPresenter(window, lambda: preferences.settings)
        commands, menu = window.commands, window.commands.learning_menu
        commands.add(menu, "&What Dovetail has learned", "Ctrl+Shift+L").triggered.connect(presenter.show)
        self.retrain = commands.add(menu, "&Retrain now", "Ctrl+Shift+T")
        self.retrain.triggered.connect(presenter.retrain)
        cancel = commands.add(menu, "&Stop retraining")
        cancel.setEnabled(False)
        cancel.triggered.connect(presenter.cancel)
        menu.addSeparator()
        commands.add(menu, "Learn from &earlier edits…").triggered.connect(presenter.mine_archive)
        commands.add(menu, "&Import examples…").triggered.connect(presenter.import_examples)
        commands.add(menu, "E&xport examples…").triggered.connect(presenter.export_examples)
        presenter.retraining_changed.connect(cancel.setEnabled)
        presenter.retraining_changed.connect(self.retrain.setDisabled)
        presenter.status.connect(window.say)
        desk.changed.connect(lambda: presenter.note_activity())
        desk.opened.connect(self._take_baseline)
        desk.saved.connect(self._mine)

    def _take_baseline(self) -> None:
        self._baseline = self._desk.article.snapshot()

    def _mine(self) -> None:
        """On the store's thread, and so after every decision made so far: those are not to be counted twice."""
        before, key = self._baseline, self._desk.key
        self._take_baseline()
        after = self._baseline
        who = self._preferences.settings.name

        def mine() -> None:
            learn_from_save(open_store(), prose_paragraphs(before), prose_paragraphs(after), article=key, who=who)

        self._thread.run(mine, lambda _: self.presenter.decisions_changed())
