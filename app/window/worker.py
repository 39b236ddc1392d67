"""The suggestion process, from the outside. This knows no Qt, because the process imports it too."""

import contextlib
import gc
import logging
import multiprocessing
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from app.priority import BELOW_NORMAL, lower_priority
from app.settings import Settings
from app.window.requests import Download, Load, Refusal, Request
from core.errors import DovetailError

_LOADING_PATIENCE = 300.0

_log = logging.getLogger(__name__)


class LoadingError(DovetailError):
    """The process cannot serve any request: it has no parser, say."""


class Worker:
    """One long-lived process, started again whenever it dies or hangs. Ask from one thread at a time."""

    def __init__(self, settings: Settings, *, patience: float = 20.0) -> None:
        """A request that takes more than `patience` seconds is taken to have hung."""
        self.patience = patience
        self._load = Load(settings)
        self._closed = False
        self._lifetime = threading.RLock()
        self._start()

    @property
    def pid(self) -> int | None:
        return self._process.pid

    def load(self, request: Load, progress: Callable[[Download], object]) -> None:
        """Wait until the process works as `request` says."""
        if self._process.is_alive():
            self._finish_loading(progress)
        earlier, self._load = self._load, request
        if not self._process.is_alive():
            self._restart()
        elif request != earlier:
            self._begin_loading()
        self._finish_loading(progress)

    def ask(self, request: Request) -> Any:
        """Wait for the answer. Raises DovetailError if the request is refused, kills the process or hangs it."""
        if not self._process.is_alive():
            self._restart()
        self._finish_loading(lambda _: None)
        self._send(request)
        return self._receive(self.patience)

    def close(self) -> None:
        """End the process, and so any wait for it. Safe from any thread."""
        self._closed = True
        self._stop()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), name="suggestions", daemon=True)
        self._process.start()
        theirs.close()
        self._begin_loading()

    def _stop(self) -> None:
        with self._lifetime:
            self._process.kill()
            self._process.join()

    def _restart(self) -> None:
        with self._lifetime:
            if self._closed:
                raise LoadingError("Dovetail is closing.")
            _log.warning("Restarting the suggestion process, whose exit code is %s", self._process.exitcode)
            self._connection.close()
            self._start()

    def _begin_loading(self) -> None:
        self._loading = True
        self._send(self._load)

    def _finish_loading(self, progress: Callable[[Download], object]) -> None:
        if not self._loading:
            return
        try:
            while isinstance(news := self._receive(_LOADING_PATIENCE), Download):
                progress(news)
        except DovetailError as error:
            self._stop()
            raise LoadingError(str(error)) from error
        finally:
            self._loading = False

    def _send(self, request: Request) -> None:
        with contextlib.suppress(OSError):  # A dead process is noticed by the wait for its answer.
            self._connection.send(request)

    def _receive(self, patience: float) -> Any:
        try:
            if not self._connection.poll(patience):
                raise TimeoutError
            answer = self._connection.recv()
        except (EOFError, OSError) as error:
            self._stop()
            cause = "took too long" if isinstance(error, TimeoutError) else "stopped unexpectedly"
            raise DovetailError(f"The analysis {cause}. Your text is safe.") from error
        if isinstance(answer, Refusal):
            raise DovetailError(answer.message)
        return answer


def _serve(connection: Connection) -> None:
    lower_priority(BELOW_NORMAL)  # Before the long imports, which run while the window is starting.
    gc.disable()  # Until it has loaded: collecting would find next to nothing, slowly.
    from app.window.serving import serve

    serve(connection)
