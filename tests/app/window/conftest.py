import pytest

from app.settings import Settings, save_settings
from app.window.worker import Worker
from core.fusion.eagerness import Eagerness
from tests.app.window.driver import Editor

SETTINGS = Settings(name="Ada", eagerness=Eagerness.EAGER, retrain_after=0, retrain_when_idle=False)


@pytest.fixture(scope="session")
def worker(tmp_path_factory):
    """One suggestion process for most tests. Its own store stays empty, so it keeps the shipped weights."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOVETAIL_HOME", str(tmp_path_factory.mktemp("worker")))
        worker = Worker(SETTINGS)
    yield worker
    worker.close()


@pytest.fixture
def window_home(tmp_path, monkeypatch):
    monkeypatch.setenv("DOVETAIL_HOME", str(tmp_path / "home"))
    save_settings(SETTINGS)


@pytest.fixture
def editor(qtbot, worker, window_home, tmp_path):
    editor = Editor(qtbot, worker, tmp_path)
    yield editor
    editor.stop()


@pytest.fixture
def own_editor(qtbot, window_home, tmp_path):
    """A window with a suggestion process that follows its store, and that a test may kill."""
    worker = Worker(SETTINGS)
    editor = Editor(qtbot, worker, tmp_path)
    yield editor
    worker.close()
    editor.stop()
