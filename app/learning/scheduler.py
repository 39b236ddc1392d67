"""Starts retraining when it is asked for or due, and notices when another model has gone live."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from app.learning.progress import Outcome
from app.learning.retraining import Retraining, is_due
from app.learning.storage import open_store, store_path
from app.settings import Settings
from app.window.background import Background
from core.learning.records import LearningState

IDLE_AFTER = 120.0
"""Seconds without typing or deciding."""
_LOOK_EVERY = 5000
"""Milliseconds. Commands and other windows change the store too."""


class Scheduler(QObject):
    state_changed = Signal()
    model_changed = Signal(int)
    running_changed = Signal(bool)
    progressed = Signal(object)
    finished = Signal(object)

    def __init__(self, settings: Callable[[], Settings], store_thread: Background) -> None:
        super().__init__()
        self._settings = settings
        self._store_thread = store_thread
        self._follower = Background("retraining")
        self._run: Retraining | None = None
        self._cancelled = False
        self._state: LearningState | None = None
        self._tried_revision = 0
        self._last_activity = time.monotonic()
        self._timer = QTimer(self, interval=_LOOK_EVERY)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        self.look()

    @property
    def running(self) -> bool:
        return self._run is not None

    def note_activity(self) -> None:
        self._last_activity = time.monotonic()

    def look(self) -> None:
        # A store that cannot be read is reported when someone tries to use it, not every few seconds.
        self._store_thread.run(lambda: open_store().models.state(), self._consider, otherwise=lambda error: None)

    def start(self) -> None:
        if self._run:
            return
        self._tried_revision = self._state.revision if self._state else 0
        self._cancelled = False
        self._run = run = Retraining(store_path(), self._settings())
        self._follower.run(lambda: run.follow(self.progressed.emit), self._finish)
        self.running_changed.emit(True)

    def cancel(self) -> None:
        if self._run:
            self._cancelled = True
            self._run.cancel()

    def close(self) -> None:
        self._timer.stop()
        self.cancel()
        self._follower.close()

    def _consider(self, state: LearningState) -> None:
        earlier, self._state = self._state, state
        if earlier and state.live_model != earlier.live_model:
            self.model_changed.emit(state.live_model)
        if state != earlier:
            self.state_changed.emit()
        idle = time.monotonic() - self._last_activity >= IDLE_AFTER
        if is_due(state, self._settings(), idle=idle, tried_revision=self._tried_revision):
            self.start()

    def _finish(self, outcome: Outcome) -> None:
        self._run = None
        self.running_changed.emit(False)
        self.finished.emit(Outcome("Retraining was cancelled.") if self._cancelled and not outcome.model else outcome)
        self.look()
