"""This user's store. Asking where it is does not import SQLAlchemy."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from app.folders import data_folder

if TYPE_CHECKING:
    from db.store import Store

_OPENING = threading.Lock()


def store_path() -> Path:
    return data_folder() / "store.sqlite3"


def open_store() -> "Store":
    """The same object for every caller, so that news of damage reaches the one who can show it."""
    with _OPENING:
        return _store_at(store_path())


@lru_cache(maxsize=1)
def _store_at(path: Path) -> "Store":
    from db.store import Store

    return Store(path)
