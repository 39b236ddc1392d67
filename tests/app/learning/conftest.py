import pytest

from app.learning.storage import open_store


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("DOVETAIL_HOME", str(tmp_path / "home"))
    return open_store()
