import pytest

from db.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "home" / "store.sqlite3")
