from PySide6.QtCore import Qt

from core.learning.decision import Reason, Verdict
from tests.app.window.articles import HIRED, HUT, STORY
from ui.dialogs.rejections import RejectionsDialog
from ui.page.highlights import Layer


def test_a_version_is_chosen_previewed_and_accepted_by_mouse(editor):
    editor.open(f"{HIRED} Work starts in May.")
    versions = editor.fuse("The firm")
    editor.qtbot.mouseClick(editor.panel.cards.cards[1], Qt.MouseButton.LeftButton)
    assert versions[1] in editor.panel.preview.text()
    assert "Work starts in May." in editor.panel.preview.text()
    editor.click("Accept")
    assert editor.text == f"{versions[1]} Work starts in May."
    assert [each.text for each in editor.stored()[0].shown] == versions


def test_the_panel_is_worked_with_arrows_and_enter(editor):
    editor.open(HIRED)
    versions = editor.fuse("The firm")
    editor.press("F6", "Down", "Return")
    assert editor.text == versions[1]
    assert editor.page.hasFocus()


def test_enter_after_enter_in_the_panel_accepts_and_never_types(editor):
    editor.open(STORY)
    editor.first_suggestion()
    editor.press("F6")
    for _ in editor.offered:
        editor.wait(lambda: editor.current)
        editor.press("Return")
    editor.settle()
    editor.press("Return")
    assert (len(editor.stored()), editor.text.count("\n")) == (3, STORY.count("\n"))
    editor.press("Esc")
    assert editor.page.hasFocus()


def test_a_fusion_lands_exactly_after_emoji(editor):
    editor.open("Harvest day 🍐🍐 is here! The cart is old. The cart is sturdy.")
    version = editor.fuse("The cart is old")[0]
    assert editor.highlighted(Layer.CHOSEN) == ["The cart is old. The cart is sturdy."]
    editor.press("Ctrl+Return")
    assert editor.text == f"Harvest day 🍐🍐 is here! {version}"


def test_a_fused_sentence_is_fused_again_and_both_are_undone(editor):
    text = f"{HUT} The hut is dry. Bring boots."
    editor.open(text)
    once = editor.fuse("small")[0]
    editor.press("Ctrl+Return")
    editor.settle()
    twice = editor.fuse("small")[0]
    editor.press("Ctrl+Return")
    assert editor.text == f"{twice} Bring boots."
    editor.press("Ctrl+Z")
    assert editor.text == f"{once} The hut is dry. Bring boots."
    editor.press("Ctrl+Z")
    assert editor.text == text
    editor.press("Ctrl+Shift+Z")
    assert [each.fused for each in editor.stored()] == [once]


def test_an_edited_version_is_what_is_written_and_learned(editor):
    editor.open(HIRED)
    editor.fuse("The firm")
    editor.press("Ctrl+E", "Ctrl+A")
    editor.type("The firm hired the former judge Priya Nair.")
    assert "the former judge" in editor.panel.preview.text()
    editor.press("Return")
    assert editor.text == editor.stored()[0].fused == "The firm hired the former judge Priya Nair."


def test_an_empty_wording_is_refused_and_escape_goes_back(editor):
    editor.open(HIRED)
    editor.fuse("The firm")
    editor.press("Ctrl+E", "Ctrl+A", "Del", "Return")
    assert "empty" in editor.said
    editor.press("Esc")
    assert not editor.panel.editing
    assert editor.page.hasFocus()
    assert editor.text == HIRED


def test_a_wording_in_progress_is_never_applied_to_another_pair(editor):
    editor.open(STORY)
    editor.first_suggestion()
    editor.press("Ctrl+E", "Alt+Down")
    assert not editor.panel.editing


def test_a_pair_that_was_typed_in_cannot_be_accepted(editor):
    editor.open(HIRED)
    editor.fuse("The firm")
    editor.type(" Not")
    editor.press("Ctrl+Return")
    assert editor.text == HIRED.replace("Nair.", "Nair. Not")
    assert editor.stored() == []


def test_skipping_teaches_nothing_and_can_be_reversed(editor):
    editor.open(STORY)
    offered = editor.offered
    editor.first_suggestion()
    editor.press("Ctrl+K")
    assert editor.offered == offered[1:]
    assert editor.stored() == []
    editor.window.commands.unskip.trigger()
    assert editor.offered == offered


def test_rejecting_a_wording_leaves_the_other_versions(editor):
    editor.open(HIRED)
    versions = editor.fuse("The firm")
    editor.press("Ctrl+Shift+R", "A")
    assert editor.versions == versions[1:]
    [decision] = editor.stored()
    assert (decision.verdict, decision.reason, decision.fused) == (Verdict.REJECTED, Reason.AWKWARD, versions[0])


def test_a_rejection_outlasts_a_restart_a_move_and_a_new_name_until_taken_back(editor):
    editor.open(STORY)
    pair = editor.first_suggestion()
    both = f"{pair.first} {pair.second}"
    editor.press("Ctrl+R")
    editor.restart()
    editor.open(f"A new title\n\n{STORY.replace(both, 'Nothing happened.')}\n{both}\n", "renamed.txt")
    assert both not in editor.offered

    editor.window.commands.rejections.trigger()
    dialog = editor.dialog(RejectionsDialog)
    editor.wait(dialog.list.count)
    assert both in dialog.list.item(0).text()
    editor.press("Return")
    editor.wait(lambda: both in editor.offered and not dialog.list.count())


def test_the_last_rejection_is_taken_back_from_the_status_bar(editor):
    editor.open(STORY)
    offered = editor.offered
    editor.first_suggestion()
    editor.press("Ctrl+R")
    editor.click("Take back the last rejection")
    editor.settle()
    assert editor.offered == offered
    assert editor.stored() == []
