import logging

import pytest

from app import logs
from app.logs import log_folder, start_logging

ARTICLE = "The vault is cold."
log = logging.getLogger("app.example")


@pytest.fixture
def written():
    start_logging("test")
    return lambda: (log_folder() / "test.log").read_text(encoding="utf-8")


def test_numbers_are_kept_and_text_is_withheld(written):
    log.info("Skipped pair %d, %r, after %.1f s: %s", 7, ARTICLE, 2.5, [ARTICLE])
    assert written().endswith("Skipped pair 7, '<str>', after 2.5 s: <list>\n")


def test_exceptions_keep_their_type_and_stack_but_not_their_message(written):
    try:
        try:
            {}[ARTICLE]
        except KeyError as error:
            raise ValueError(ARTICLE) from error
    except ValueError as error:
        log.exception("Failed: %s", error)
        log.error(error)
    assert "vault" not in written()
    assert all(part in written() for part in ("ValueError", "after KeyError", "test_logs.py"))


def test_a_librarys_own_wording_is_withheld(written):
    logging.getLogger("some.library").warning(ARTICLE)
    assert "some.library" in written()
    assert "vault" not in written()


def test_nothing_is_made_until_there_is_something_to_say(written):
    assert not log_folder().exists()


def test_starting_twice_does_not_write_twice(written):
    start_logging("test")
    log.info("Once")
    assert written().count("Once") == 1


def test_logs_rotate(monkeypatch):
    monkeypatch.setattr(logs, "LARGEST_FILE", 500)
    start_logging("test")
    for number in range(100):
        log.info("Record %d", number)
    sizes = [path.stat().st_size for path in log_folder().iterdir()]
    assert len(sizes) == 1 + logs.OLD_FILES
    assert max(sizes) < 550


def test_a_log_that_cannot_be_written_stays_silent(written, capsys):
    log_folder().touch()
    log.error("Failed on %s", ARTICLE)
    assert capsys.readouterr().err == ""
