"""Rotating logs that never hold an article's text.

A record keeps its template, its numbers and its stack. Every other argument, and every exception's message, could
quote the article, so only its type is written. Ruff's G rules keep values out of the templates.
"""

import logging
import traceback
from collections.abc import Iterator, Mapping
from enum import Enum
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from app.folders import data_folder

LARGEST_FILE = 500_000
OLD_FILES = 2

_OWN_PACKAGES = ("app", "core", "db", "ui")


def log_folder() -> Path:
    return data_folder() / "logs"


def start_logging(process: str) -> None:
    """Send this process's records to a file of its own, which is made with the first of them."""
    root = logging.getLogger()
    for earlier in [handler for handler in root.handlers if isinstance(handler, _LogFile)]:
        root.removeHandler(earlier)
        earlier.close()
    handler = _LogFile(
        log_folder() / f"{process}.log", maxBytes=LARGEST_FILE, backupCount=OLD_FILES, encoding="utf-8", delay=True
    )
    handler.setFormatter(_WithoutText())
    root.addHandler(handler)
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(logging.INFO)


class _LogFile(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        return super()._open()

    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk loses the record and nothing more. The default would print its arguments."""


class _WithoutText(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        lines = [f"{self.formatTime(record)} {record.levelname} {record.name}:{record.lineno} {_message(record)}"]
        if record.exc_info and record.exc_info[1]:
            lines.extend(_stacks(record.exc_info[1]))
        return "\n".join(lines)


def _message(record: logging.LogRecord) -> str:
    if record.name.partition(".")[0] not in _OWN_PACKAGES or not isinstance(record.msg, str):
        return "<withheld>"
    if not record.args or isinstance(record.args, Mapping):
        return record.msg
    try:
        return record.msg % tuple(map(_harmless, record.args))
    except (TypeError, ValueError):
        return record.msg


def _harmless(value: object) -> object:
    return value if value is None or isinstance(value, int | float | Enum | type) else f"<{type(value).__name__}>"


def _stacks(last: BaseException) -> Iterator[str]:
    seen: set[int] = set()
    error: BaseException | None = last
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        number = f" (errno {error.errno})" if isinstance(error, OSError) and isinstance(error.errno, int) else ""
        yield f"{'' if error is last else 'after '}{type(error).__name__}{number}"
        yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
        error = error.__cause__ or error.__context__
