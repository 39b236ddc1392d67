import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path_factory, monkeypatch):
    """No test ever sees the developer's store or settings."""
    monkeypatch.setenv("DOVETAIL_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture(scope="session")
def fuser():
    """The real pipeline with the shipped model. It loads once."""
    from app.engine import load_fuser
    from app.settings import Settings
    from core.learning.model import Model

    return load_fuser(Settings(), model=Model.shipped())


@pytest.fixture(scope="session")
def parser(fuser):
    return fuser.parser
