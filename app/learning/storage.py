"""This user's store."""

from pathlib import Path

from app.folders import data_folder
from db.store import Store


def store_path() -> Path:
    return data_folder() / "store.sqlite3"


def open_store() -> Store:
    return Store(store_path())
