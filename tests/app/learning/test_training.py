import json

import pytest

from app import engine
from app.cli.main import main
from app.learning import training
from core.learning.exchange import to_row
from core.learning.records import SHIPPED


@pytest.fixture
def dovetail(capsys, fuser, monkeypatch):
    """The command line, lent the session's parser."""
    monkeypatch.setattr(training, "load_fuser", lambda s, model, reuse: engine.load_fuser(s, model=model, reuse=fuser))

    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return run


def test_imported_examples_become_a_model_that_can_be_listed_and_put_aside(dovetail, store, hiring, tmp_path):
    (tmp_path / "in.jsonl").write_text(line := json.dumps(to_row(hiring("Anna Berg"))) + "\n")
    assert dovetail("examples", "import", tmp_path / "in.jsonl") == "Stored 1 new example.\n"
    assert dovetail("examples", "export") == line
    assert "Model 1, learned from 1 example, is now in use" in dovetail("train")
    assert "nothing new" in dovetail("train")
    assert "\n* 1 " in dovetail("models")
    dovetail("models", "use", 0)
    assert dovetail("models").startswith("* 0 ")


def test_the_next_model_owes_nothing_to_a_deleted_example(dovetail, store, hiring):
    store.decisions.record(hiring("Anna Berg"))
    dovetail("train")
    store.decisions.record(deleted := hiring("Maria Costa"))
    dovetail("train")
    store.decisions.forget([deleted.pair])
    dovetail("train")
    assert store.models.state().live_model == 3
    assert store.models.taste(3) == store.models.taste(1) != store.models.taste(2)


def test_undoing_the_only_decision_brings_the_shipped_model_back(dovetail, store, hiring):
    store.decisions.record(decision := hiring("Anna Berg"))
    dovetail("train")
    store.decisions.record(decision.withdrawal())
    assert "shipped model is back" in dovetail("train")
    assert (store.models.state().live_model, store.models.state().pending) == (SHIPPED, 0)


def test_a_command_says_when_a_damaged_store_was_set_aside(store, capsys):
    store.database.path.write_bytes(b"garbage" * 99)
    assert main(["models"]) == 0
    assert "set aside" in capsys.readouterr().err
