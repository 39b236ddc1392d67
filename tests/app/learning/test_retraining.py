import multiprocessing
import os
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from app.learning.retraining import Retraining, is_due
from app.settings import Settings
from core.learning.records import SHIPPED, LearningState


def state(revision, *, trained=0, retracted=0):
    return LearningState(live_model=0, revision=revision, trained_revision=trained, retracted_revision=retracted)


@pytest.mark.parametrize(
    ("state", "settings", "options", "due"),
    [
        (state(25, trained=5), Settings(retrain_after=20), {"idle": False}, True),
        (state(24, trained=5), Settings(retrain_after=20), {"idle": False}, False),
        (state(6, trained=5), Settings(), {"idle": True}, True),
        (state(5, trained=5), Settings(), {"idle": True}, False),
        (state(99, retracted=99), Settings(retrain_after=0, retrain_when_idle=False), {"idle": True}, False),
        (state(6, trained=5, retracted=6), Settings(), {"idle": False}, True),
        (state(30), Settings(retrain_after=20), {"idle": True, "tried_revision": 30}, False),
    ],
    ids=["enough", "too few", "idle", "nothing new", "switched off", "after a deletion", "just cancelled"],
)
def test_retraining_is_due_by_count_or_when_idle(state, settings, options, due):
    assert is_due(state, settings, **options) is due


@pytest.fixture
def another_retraining(store):
    with FileLock(store.database.path.with_suffix(".training.lock")):
        yield


def test_a_run_waits_its_turn_at_low_priority_and_its_death_changes_nothing(store, hiring, another_retraining):
    store.decisions.record(hiring("Anna Berg"))
    run, stages = Retraining(store.database.path, Settings()), []

    def kill(progress):
        stages.append(progress.stage)
        assert sys.platform == "win32" or os.getpriority(os.PRIO_PROCESS, run.process.pid) >= 19
        run.process.kill()

    assert "unchanged" in run.follow(kill).message
    assert stages == ["waiting for another retraining to finish"]
    assert (store.models.state().live_model, store.models.state().pending) == (SHIPPED, 1)


def window(store_path, pids):
    run = Retraining(store_path, Settings())
    run.follow(lambda progress: pids.send(run.process.pid))


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="Looks for the process in /proc")
def test_killing_the_window_outright_leaves_no_orphan(store, another_retraining, qtbot):
    context = multiprocessing.get_context("spawn")
    pids, sender = context.Pipe(duplex=False)
    parent = context.Process(target=window, args=(store.database.path, sender))
    parent.start()
    sender.close()
    trainer = pids.recv()
    assert is_running(trainer)
    parent.kill()
    parent.join()
    qtbot.waitUntil(lambda: not is_running(trainer), timeout=60_000)
