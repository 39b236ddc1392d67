import errno
import os
import zipfile

from PySide6.QtWidgets import QMessageBox

from app.files.reading import read_paragraphs
from app.files.recovery import abandoned
from app.folders import data_folder
from core.documents.export import as_word
from core.documents.formats import read_article
from core.learning.decision import Origin
from tests.app.window.articles import HIRED, HUT
from ui.dialogs.help import ShortcutsDialog


def edited(editor, content=HUT, name="article.txt"):
    path = editor.open(content, name, settle=False)
    editor.type("New. ")
    return path


def test_a_word_file_is_saved_with_tracked_changes_under_the_users_name(editor):
    path = editor.open(as_word(read_article(HUT.encode()), None), "hut.docx")
    version = editor.fuse("small")[0]
    editor.press("Ctrl+Return", "Ctrl+S")
    assert (read_paragraphs(path), read_paragraphs(path, rejected=True)) == ([version], [HUT])
    with zipfile.ZipFile(path) as package:
        assert b'author="Ada"' in package.read("word/document.xml")


def test_any_article_is_exported_with_tracked_changes_and_stays_unsaved(editor):
    edited(editor)
    editor.press("Ctrl+Shift+X")
    editor.choose_file(out := editor.folder / "tracked.docx")
    assert (read_paragraphs(out), read_paragraphs(out, rejected=True)) == ([f"New. {HUT}"], [HUT])
    assert editor.window.isWindowModified()


def test_a_new_article_is_asked_for_a_name_and_becomes_a_recent_file(editor):
    editor.press("Ctrl+N")
    editor.type(HUT)
    editor.press("Ctrl+S")
    editor.choose_file(editor.folder / "hut")
    assert (editor.folder / "hut.txt").read_text() == HUT
    editor.restart()
    editor.click("hut.txt")
    assert editor.text == HUT


def test_closing_with_unsaved_work_asks_first(editor):
    path = edited(editor)
    editor.press("Ctrl+Q")
    editor.click("Cancel")
    assert editor.window.isVisible()
    editor.press("Ctrl+Q")
    editor.click("Save")
    editor.wait(editor.window.isHidden)
    assert path.read_text() == f"New. {HUT}"


def test_work_that_is_let_go_is_not_offered_again(editor):
    path = edited(editor)
    editor.press("Ctrl+Q")
    editor.click("Don’t save")
    editor.wait(editor.window.isHidden)
    editor.restart()
    assert path.read_text() == HUT
    assert list((data_folder() / "drafts").glob("*.json")) == []


def test_a_file_changed_on_disk_is_overwritten_only_on_request(editor):
    path = edited(editor)
    path.write_text("Someone else's.")
    editor.press("Ctrl+S")
    assert "another program" in editor.dialog(QMessageBox).text()
    assert path.read_text() == "Someone else's."
    editor.click("Overwrite it")
    assert path.read_text() == f"New. {HUT}"


def test_an_outside_change_is_noticed_on_coming_back_to_the_window(editor):
    path = editor.open(HUT, settle=False)
    editor.press("F1")
    editor.dialog(ShortcutsDialog)
    path.write_text(HIRED)
    editor.press("Esc")
    editor.activate()
    editor.click("Read it again")
    assert (editor.text, editor.window.banner.isHidden()) == (HIRED, True)


def test_a_full_disk_leaves_the_file_the_edit_and_the_window(editor, monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = edited(editor)
    editor.press("Ctrl+Q")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_room)
        editor.click("Save")
    assert "not saved" in editor.dialog(QMessageBox).text()
    assert (path.read_text(), editor.text, editor.window.isVisible()) == (HUT, f"New. {HUT}", True)
    editor.click("Try again")
    assert path.read_text() == f"New. {HUT}"


def test_a_guessed_encoding_is_shown_and_can_be_changed(editor):
    editor.open("Café crème.".encode("mac-roman"), settle=False)
    assert editor.window.file_kind.text() == "Text · Windows-1252 (guessed)"
    editor.click("Change the encoding")
    menu = editor.window.commands.encoding_menu
    menu.setActiveAction(next(action for action in menu.actions() if "mac-roman" in action.text()))
    editor.press("Return")
    assert editor.text == "Café crème."
    assert editor.window.banner.isHidden()


def test_a_character_that_the_encoding_lacks_brings_the_offer_of_utf8(editor):
    path = editor.open("Café.".encode("cp1252"), settle=False)
    editor.page.insertPlainText("🍐 ")
    editor.press("Ctrl+S")
    editor.click("Save as UTF-8")
    assert path.read_bytes() == "🍐 Café.".encode()
    assert editor.window.file_kind.text() == "Text · UTF-8"


def test_a_refused_file_is_explained_and_the_open_article_stays(editor):
    editor.open(HUT, settle=False)
    editor.open(b"%PDF-1.7", "<b>x.pdf" if os.name == "posix" else "x.pdf", settle=False)
    assert ".docx" in editor.window.banner.message.text()
    assert editor.text == HUT


def test_unsaved_text_is_recovered_after_a_crash(editor):
    folder = data_folder() / "drafts"
    path = edited(editor)
    editor.wait(lambda: list(folder.glob("*.json")))
    left_behind = {file.suffix: file.read_bytes() for file in folder.glob("*") if file.suffix != ".lock"}
    for suffix, data in left_behind.items():  # The same files with no process holding their lock, as after kill -9.
        (folder / "crashed").with_suffix(suffix).write_bytes(data)
    editor.press("Ctrl+Z", "Ctrl+Z")
    editor.restart()
    editor.click("Recover them")
    assert (editor.text, editor.window.isWindowModified()) == (f"New. {HUT}", True)
    editor.press("Ctrl+S")
    assert path.read_text() == f"New. {HUT}"
    editor.wait(lambda: not abandoned(folder))


def test_a_fusion_made_by_hand_is_learned_on_save_even_if_the_window_closes_at_once(editor):
    editor.open(HIRED, settle=False)
    editor.select(". She is")
    editor.type(", who is")
    fused = editor.text
    editor.press("Ctrl+S")
    editor.restart()
    assert [(each.origin, each.fused) for each in editor.stored()] == [(Origin.MERGE, fused)]
