"""The inside of the suggestion process: the only part of the window that meets the parser and the solver."""

import contextlib
import gc
import logging
import signal
from multiprocessing.connection import Connection

from app.engine import load_fuser
from app.logs import start_logging
from app.parser_install import locate_parser
from app.settings import Settings
from app.window.requests import Download, Draw, Fuse, Load, Offer, Refusal, Request
from core.errors import DovetailError
from core.fusion.fuser import Fuser
from core.learning.model import Model

_log = logging.getLogger(__name__)


class _Server:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._fuser: Fuser | None = None
        self._settings: Settings | None = None

    def answer(self, request: Request) -> object:
        try:
            return self._attempt(request)
        except DovetailError as error:
            return Refusal(str(error))
        except Exception as error:
            _log.exception("A request failed")
            return Refusal(f"Dovetail could not do that ({type(error).__name__}); the log has the details.")

    def _attempt(self, request: Request) -> object:
        if isinstance(request, Load):
            self._load(request)
            return None
        assert self._fuser, "The window asks nothing until a Load has succeeded."
        match request:
            case Offer(pairs):
                return list(self._fuser.offers(pairs))
            case Fuse(pair, marks):
                return self._fuser.fuse(pair, marks=marks)
            case Draw(pair, candidate, marks):
                return self._fuser.diagram(pair, candidate, marks=marks)

    def _load(self, request: Load) -> None:
        settings, model = request.settings, request.model or Model.shipped()
        if self._fuser and settings == self._settings:
            self._fuser = self._fuser.using(model)
            return
        locate_parser(settings, progress=lambda done, total: self._connection.send(Download(done, total)))
        self._fuser, self._settings = load_fuser(settings, model=model, reuse=self._fuser), settings


def serve(connection: Connection) -> None:
    """Answer requests until the window goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    start_logging("suggestions")
    server = _Server(connection)
    with contextlib.suppress(EOFError, OSError):
        connection.send(server.answer(connection.recv()))  # The first request loads the parser.
        gc.freeze()
        gc.enable()
        while True:
            connection.send(server.answer(connection.recv()))
