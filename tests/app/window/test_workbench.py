import os
import signal
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QLineEdit, QTextEdit

from app.learning.storage import open_store
from core.learning.decision import Verdict
from core.learning.records import SHIPPED
from tests.app.window.articles import STORY
from ui.dialogs.help import AboutDialog, ShortcutsDialog


def test_open_suggest_accept_undo_reject_save_and_retrain(editor):
    path = editor.folder / "story.txt"
    path.write_text(STORY, encoding="utf-8")
    editor.press("Ctrl+O")
    editor.choose_file(path)
    editor.wait(lambda: editor.text == STORY)
    editor.settle()

    pair = editor.first_suggestion()
    both, version = f"{pair.first} {pair.second}", editor.versions[0]
    assert both in editor.offered
    editor.press("Ctrl+Return")
    assert editor.text == STORY.replace(both, version)
    assert [(each.verdict, each.fused, each.who) for each in editor.stored()] == [(Verdict.ACCEPTED, version, "Ada")]

    editor.press("Ctrl+Z")
    assert editor.text == STORY
    assert editor.stored() == []
    editor.settle()
    assert editor.first_suggestion() == pair
    editor.press("Ctrl+R")
    assert both not in editor.offered

    editor.wait(lambda: editor.current)
    other, version = editor.current.located.pair, editor.versions[-1]
    editor.press(f"Ctrl+{len(editor.versions)}", "Ctrl+Return", "Ctrl+S")
    assert path.read_text(encoding="utf-8") == STORY.replace(f"{other.first} {other.second}", version)
    assert [each.verdict for each in editor.stored()] == [Verdict.REJECTED, Verdict.ACCEPTED]

    open_store().models.use(SHIPPED)  # Nothing learned could beat the tests' open gate on accepted pairs.
    editor.press("Ctrl+Shift+T", "Ctrl+End")
    editor.type("Still typing")
    assert editor.text.endswith("Still typing")
    assert not editor.bench.learning.retrain.isEnabled()
    editor.wait(editor.bench.learning.retrain.isEnabled)
    live = open_store().models.state().live_model
    assert live == 2, editor.said
    editor.wait(lambda: editor.bench.analyst.model == live)
    editor.settle()
    assert both not in editor.offered


def test_a_worker_that_dies_or_hangs_is_replaced_and_nothing_is_lost(own_editor):
    editor = own_editor
    editor.open(STORY)
    editor.type("Note. ")
    editor.settle()
    first = editor.worker.pid
    os.kill(first, signal.SIGTERM)
    editor.press("Ctrl+End")
    editor.type("The cart is old. The cart is sturdy.")
    editor.settle()
    assert editor.worker.pid != first
    assert editor.fuse("The cart is old")
    assert editor.text.startswith("Note. ")

    if sys.platform == "win32":
        pytest.skip("There is no signal that freezes a process.")
    editor.worker.patience = 0.2
    os.kill(editor.worker.pid, signal.SIGSTOP)
    assert editor.fuse("The hut is small") == []
    assert "took too long" in editor.panel.note.text()
    editor.worker.patience = 60
    assert editor.fuse("The hut is small")


def test_the_windows_process_never_imports_the_parser_or_the_solver(window_home, tmp_path):
    article = tmp_path / "story.txt"
    article.write_text(STORY, encoding="utf-8")
    program = """
import sys
from pathlib import Path
from app.window.launch import launch

def close_once_all_is_read(bench):
    bench.offers.changed.connect(lambda: bench.offers.settled and bench.reader.reading.pairs and bench.window.close())
    bench.window.closing.connect(lambda: print(bool(bench.offers.suggestions), end=" "))

status = launch(Path(sys.argv[1]), on_assembled=close_once_all_is_read)
print(status, sorted({"spacy", "thinc", "pulp", "highspy", "nltk"} & sys.modules.keys()))
"""
    run = subprocess.run([sys.executable, "-c", program, article], capture_output=True, text=True, timeout=90)
    assert run.stdout == "True 0 []\n", run.stderr


def test_an_unreadable_store_is_reported_and_fusing_goes_on(editor):
    editor.stop()
    home = editor.folder / "other"
    (home / "store.sqlite3").mkdir(parents=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOVETAIL_HOME", str(home))
        editor.start()
        editor.open(STORY)
        version = editor.fuse("The firm")[0]
        editor.press("Ctrl+Return")
        assert version in editor.text
        assert "store" in editor.window.banner.message.text()
        editor.stop()
    editor.start()


def test_every_control_has_a_name_for_screen_readers(editor):
    editor.open(STORY)
    editor.first_suggestion()
    editor.press("Ctrl+F")
    kinds = (QAbstractButton, QAbstractSpinBox, QLineEdit, QTextEdit)
    controls = [each for kind in kinds for each in editor.window.findChildren(kind) if each.isVisible()]
    controls = [each for each in controls if not isinstance(each.parent(), QAbstractSpinBox)]
    assert len(controls) > 15
    assert [each for each in controls if not any(map(str.isalpha, each.accessibleName()))] == []


def test_no_two_commands_share_a_key(editor):
    actions = editor.window.findChildren(type(editor.window.commands.save))
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert sorted(key for key in keys if keys.count(key) > 1) == []


def test_help_lists_the_keys_and_the_credits(editor):
    editor.press("F1")
    assert "Fuse with the next sentence" in editor.dialog(ShortcutsDialog).text.toPlainText()
    editor.press("Esc")
    editor.window.commands.about.trigger()
    assert "WordNet" in editor.dialog(AboutDialog).text.toPlainText()
