from dataclasses import replace

import pytest

from app.window.analyst import Analyst
from app.window.requests import Fuse
from app.window.worker import Worker
from core.fusion.pair import Marks, Pair
from tests.app.window.conftest import SETTINGS
from tests.app.window.driver import PATIENCE

GOOD = [Pair(f"The {thing} is small.", f"The {thing} is warm.") for thing in ("room", "tent", "cabin")]


@pytest.fixture
def analyst(qapp, worker, window_home):
    analyst = Analyst(worker, SETTINGS)
    yield analyst
    analyst.close()


def test_a_pair_that_fails_is_skipped_and_the_rest_of_its_batch_is_served(analyst, qtbot):
    broken = Pair("The hut is small.", "The hut is warm.", before=None)
    pairs = [GOOD[0], broken, *GOOD[1:]]
    analyst.wanted = lambda: pairs
    analyst.work()
    qtbot.waitUntil(lambda: all(map(analyst.knows, pairs)), timeout=PATIENCE)
    assert analyst.fusion(broken).reason
    assert [bool(analyst.fusion(pair).candidates) for pair in pairs] == [True, False, True, True]


def test_an_answer_from_before_a_change_of_settings_is_dropped(analyst, qtbot):
    strict = replace(SETTINGS, style=replace(SETTINGS.style, longest_sentence=5))
    asked = []

    def change_settings_while_the_first_request_is_out(pairs):
        asked.append(pairs)
        if len(asked) == 1:
            analyst.reload(strict)

    analyst.wanted = lambda: GOOD
    analyst.asked.connect(change_settings_while_the_first_request_is_out)
    analyst.work()
    qtbot.waitUntil(lambda: all(map(analyst.knows, GOOD)), timeout=PATIENCE)
    assert len(asked) == 2
    assert not any(analyst.fusion(pair).suggest for pair in GOOD)


def test_without_a_parser_the_problem_is_reported_in_the_editors_words(qtbot, window_home, tmp_path, monkeypatch):
    monkeypatch.setenv("DOVETAIL_PARSER", str(tmp_path))
    worker = Worker(SETTINGS)
    analyst = Analyst(worker, SETTINGS)
    refusals = []
    analyst.request(Fuse(GOOD[0], Marks()), pytest.fail, refusals.append)
    qtbot.waitUntil(lambda: bool(refusals), timeout=PATIENCE)
    worker.close()
    analyst.close()
    assert "DOVETAIL_PARSER" in analyst.problem
    assert str(refusals[0]) == analyst.problem
