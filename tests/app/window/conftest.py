import pytest

from app.learning.storage import open_store
from app.settings import Settings, save_settings
from app.window.worker import Worker
from core.fusion.eagerness import Eagerness
from core.learning.model import Model
from core.learning.records import Agreement
from tests.app.window.driver import Editor

SETTINGS = Settings(name="Ada", eagerness=Eagerness.EAGER, retrain_after=0, retrain_when_idle=False)


def open_the_gate():
    """Make a model live that offers every safe fusion, so that no test hangs on the shipped confidences."""
    taste, agreement = Model(ranker={}, gate={"bias": 50.0}), Agreement(total=0, before=0, after=0)
    open_store().models.publish(taste, revision=0, examples=0, agreement=agreement, changes=())


@pytest.fixture(scope="session")
def worker(tmp_path_factory):
    """One suggestion process for all the tests that do not kill it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOVETAIL_HOME", str(tmp_path_factory.mktemp("worker")))
        worker = Worker(SETTINGS)
    yield worker
    worker.close()


@pytest.fixture
def window_home(tmp_path, monkeypatch):
    monkeypatch.setenv("DOVETAIL_HOME", str(tmp_path / "home"))
    save_settings(SETTINGS)
    open_the_gate()


@pytest.fixture
def editor(qtbot, worker, window_home, tmp_path):
    editor = Editor(qtbot, worker, tmp_path)
    yield editor
    editor.stop()


@pytest.fixture
def own_editor(qtbot, window_home, tmp_path):
    """A window with a suggestion process that a test may kill."""
    worker = Worker(SETTINGS)
    editor = Editor(qtbot, worker, tmp_path)
    yield editor
    worker.close()
    editor.stop()
