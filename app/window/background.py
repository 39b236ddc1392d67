"""A thread for work that the event loop must not wait for: the store, or the disk."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from core.errors import DovetailError

T = TypeVar("T")

_log = logging.getLogger(__name__)


class Background(QObject):
    """Does jobs one at a time, in order, and hands each result back on the event loop."""

    failed = Signal(object)
    """Carries a DovetailError that the job's owner did not ask to hear."""
    _finished = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        job: Callable[[], T],
        then: Callable[[T], object] | None = None,
        *,
        otherwise: Callable[[DovetailError], object] | None = None,
    ) -> None:
        def work() -> None:
            try:
                result = job()
            except Exception as error:
                self._finished.emit(partial(otherwise or self.failed.emit, _readable(error)))
            else:
                if then:
                    self._finished.emit(partial(then, result))

        if not self._closed:
            self._executor.submit(work)

    def close(self) -> None:
        """Finish the jobs that were asked for, and drop their results."""
        self._closed = True
        self._executor.shutdown()

    def _deliver(self, call: Callable[[], object]) -> None:
        if not self._closed:
            call()


def _readable(error: Exception) -> DovetailError:
    if isinstance(error, DovetailError):
        return error
    _log.error("A background job failed", exc_info=error)
    return DovetailError(f"That did not work ({type(error).__name__}). Your text is safe; the log has the details.")
