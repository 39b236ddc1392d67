"""Retraining in a process of its own, at low priority, that never outlives the process that started it."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from app.learning.progress import Outcome, Progress
from app.logs import start_logging
from app.priority import IDLE, lower_priority
from app.settings import Settings
from core.errors import DovetailError
from core.learning.records import LearningState

_FAILED = "Retraining stopped unexpectedly. The model in use is unchanged, and every decision is kept."


def is_due(state: LearningState, settings: Settings, *, idle: bool, tried_revision: int = 0) -> bool:
    """Whether to retrain unasked. What a cancelled or failed run had seen, `tried_revision`, is not new."""
    seen = max(state.trained_revision, tried_revision)
    new = state.revision - seen
    if state.retracted_revision > seen:
        return bool(settings.retrain_after) or settings.retrain_when_idle
    return 0 < settings.retrain_after <= new or (idle and settings.retrain_when_idle and new > 0)


class Retraining:
    """One run. It changes the store in a single transaction at its end, so it can be killed at any moment."""

    def __init__(self, store: Path, settings: Settings) -> None:
        context = multiprocessing.get_context("spawn")
        self._reports, sender = context.Pipe(duplex=False)
        self.process: BaseProcess = context.Process(
            target=_run, args=(store, settings, sender), name="dovetail-retraining", daemon=True
        )
        self.process.start()
        sender.close()

    def follow(self, report: Callable[[Progress], None]) -> Outcome:
        """Pass on progress until the run ends, however it ends."""
        try:
            while isinstance(message := self._reports.recv(), Progress):
                report(message)
        except (EOFError, OSError):
            message = Outcome(_FAILED)
        self.cancel()
        self.process.join()
        self._reports.close()
        assert isinstance(message, Outcome)
        return message

    def cancel(self) -> None:
        """May be called from any thread; `follow` then returns."""
        self.process.kill()


def _run(store: Path, settings: Settings, reports: Connection) -> None:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    lower_priority(IDLE)
    start_logging("retraining")
    try:
        from app.learning.training import train
        from db.store import Store

        outcome = train(Store(store), settings, reports.send)
    except DovetailError as error:
        outcome = Outcome(str(error))
    except Exception:
        logging.getLogger(__name__).exception("Retraining failed")
        outcome = Outcome(_FAILED)
    reports.send(outcome)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
