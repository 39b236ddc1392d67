import sqlite3
from contextlib import closing

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLabel, QLineEdit, QTextEdit

from app.learning.storage import store_path
from core.learning.decision import Reason, Role, Verdict
from core.review.agenda import State
from tests.app.window.articles import STORY
from tests.app.window.reviewer import Reviewer, learned, propose
from tests.core.review.samples import ARTICLE, FIRE, FIRE_FUSED, HUT, HUT_FUSED, MILL, MILL_FUSED
from ui.page.highlights import Layer
from ui.review.view import ReviewView


def test_a_proposal_changes_and_teaches_nothing_and_outlasts_a_restart_and_a_new_name(editor):
    editor.open(STORY)
    pair = editor.first_suggestion()
    both, version = f"{pair.first} {pair.second}", editor.versions[0]
    editor.click("Propose")
    assert (editor.text, editor.stored()) == (STORY, [])
    editor.restart()
    editor.open(f"A new title\n\n{STORY}", "renamed.txt")
    editor.click("1 in review")
    assert editor.highlighted(Layer.PROPOSED) == [both] and both not in editor.offered
    reviewer = Reviewer(editor)
    reviewer.choose(version)
    assert reviewer.view.detail.origin.text().startswith("Proposed by Ada")
    assert reviewer.open_suggestions == editor.offered


def test_a_proposal_is_withdrawn_from_the_status_bar(editor):
    editor.open(STORY)
    offered = editor.offered
    editor.first_suggestion()
    editor.press("Ctrl+Shift+Return")
    assert editor.offered == offered[1:]
    editor.click("Withdraw it")
    editor.wait(lambda: editor.offered == offered)
    assert editor.stored() == []


def test_a_reviewer_accepts_amends_and_rejects_and_that_is_what_is_learned(editor):
    editor.open(ARTICLE)
    for words, wording in (("small", HUT_FUSED), ("shut", MILL_FUSED), ("Police", FIRE_FUSED)):
        propose(editor, words, wording)
    reviewer = Reviewer.sit(editor)
    reviewer.sign("Ben")
    reviewer.choose(HUT_FUSED)
    assert "Bring boots." in reviewer.view.detail.passage.text()
    reviewer.click("Accept")
    reviewer.choose(MILL_FUSED)
    reviewer.comment("A contrast.")
    reviewer.amend(amended := "The mill shut in May but reopened in June.")
    reviewer.choose(FIRE_FUSED)
    reviewer.comment("Police did not say that.")
    reviewer.press("Ctrl+Shift+R", "M")

    assert editor.text == ARTICLE.replace(HUT, HUT_FUSED).replace(MILL, amended)
    assert learned(editor) == {
        HUT_FUSED: (Verdict.ACCEPTED, "Ben"),
        amended: (Verdict.ACCEPTED, "Ben"),
        FIRE_FUSED: (Verdict.REJECTED, "Ben"),
    }
    assert (editor.stored()[-1].role, editor.stored()[-1].reason) == (Role.REVIEWER, Reason.CHANGES_MEANING)
    assert reviewer.history()[:4] == [
        ("Ben (reviewer)", "Rejected (changes the meaning)", FIRE_FUSED, "Police did not say that."),
        ("Ben (reviewer)", "Amended", amended, "A contrast."),
        ("Ben (reviewer)", "Accepted", HUT_FUSED, ""),
        ("Ada (editor)", "Proposed", FIRE_FUSED, ""),
    ]


def test_open_suggestions_are_decided_in_turn_and_undone(editor):
    editor.open(STORY)
    offered = editor.offered
    reviewer = Reviewer.sit(editor)
    first, second, *_ = reviewer.states
    reviewer.press("Return", "Ctrl+R")
    assert editor.text == STORY.replace(offered[0], first)
    assert learned(editor) == {first: (Verdict.ACCEPTED, "Ada"), second: (Verdict.REJECTED, "Ada")}
    reviewer.press("Ctrl+Z", "Ctrl+Z")
    assert (editor.text, learned(editor)) == (STORY, {})
    editor.wait(lambda: reviewer.open_suggestions == offered)


def test_undoing_an_acceptance_in_the_article_opens_the_proposal_again(editor):
    editor.open(HUT)
    propose(editor, "small", HUT_FUSED)
    reviewer = Reviewer.sit(editor)
    reviewer.press("Ctrl+Return", "Esc")
    editor.press("Ctrl+Z")
    assert Reviewer.sit(editor).states == {HUT_FUSED: State.OPEN}
    assert learned(editor) == {}


def test_bulk_acceptance_flags_and_leaves_out_claims_and_teaches_nothing(editor):
    editor.open(f"{HUT}\n\n{FIRE}\n\n{MILL}")
    for words, wording in (("small", HUT_FUSED), ("Police", FIRE_FUSED), ("shut", MILL_FUSED)):
        propose(editor, words, wording)
    reviewer = Reviewer.sit(editor)
    reviewer.click("Accept all")
    assert editor.text.split("\n\n")[:2] == [HUT_FUSED, FIRE]
    assert reviewer.states[FIRE_FUSED] is State.OPEN
    assert "attribution or a hedge" in reviewer.said
    assert "attribution or a hedge" in reviewer.view.detail.warning.text()
    assert learned(editor) == {}
    assert ("Ada (reviewer)", "Accepted in bulk", HUT_FUSED, "") in reviewer.history()


def test_the_fusers_own_flag_keeps_a_version_out_of_bulk_acceptance(editor):
    editor.open(text := "The firm hired Priya Nair. She reportedly lives in Hull.")
    editor.fuse("The firm")
    editor.press("Ctrl+Shift+Return")
    reviewer = Reviewer.sit(editor)
    reviewer.press("Ctrl+Shift+A")
    assert editor.text == text
    assert "Left 1" in reviewer.said


def test_a_stale_proposal_is_shown_as_such_and_nothing_applies_it(editor):
    editor.open(HUT)
    propose(editor, "small", HUT_FUSED)
    editor.select("The hut is warm.")
    editor.type("Or so")
    reviewer = Reviewer.sit(editor)
    assert reviewer.states == {HUT_FUSED: State.STALE}
    assert reviewer.view.detail.warning.text().startswith("Stale")
    reviewer.press("Return", "Ctrl+Return", "Ctrl+Shift+A", "Ctrl+Shift+P")
    assert editor.text == "The hut is small. Or so"
    reviewer.click("Withdraw")
    reviewer.close()
    assert not editor.bench.reviewing.badge.isVisible()
    assert editor.stored() == []


def test_of_two_proposals_that_share_a_sentence_only_one_is_applied(editor):
    editor.open(f"{HUT} The hut is dry.")
    propose(editor, "small", HUT_FUSED)
    propose(editor, "warm", rival := "The hut is warm and dry.")
    reviewer = Reviewer.sit(editor)
    assert reviewer.view.detail.rivalry.isVisible()
    reviewer.press("Return")
    assert (editor.text, reviewer.states[rival]) == (f"{HUT_FUSED} The hut is dry.", State.STALE)


def test_a_rejection_is_reopened_and_a_withdrawal_undone(editor):
    editor.open(HUT)
    propose(editor, "small", HUT_FUSED)
    reviewer = Reviewer.sit(editor)
    reviewer.press("Ctrl+R")
    reviewer.click("Reopen")
    assert (reviewer.states, learned(editor)) == ({HUT_FUSED: State.OPEN}, {})
    reviewer.press("Ctrl+K")
    assert reviewer.view.detail.answer.text().startswith("Withdrawn by Ada")
    reviewer.press("Ctrl+Z")
    assert reviewer.states == {HUT_FUSED: State.OPEN}


def test_what_is_typed_for_one_entry_stays_with_it(editor):
    editor.open(f"{HUT}\n\n{MILL}")
    propose(editor, "small", HUT_FUSED)
    propose(editor, "shut", MILL_FUSED)
    reviewer = Reviewer.sit(editor)
    detail = reviewer.view.detail
    reviewer.comment("Too snug?")
    reviewer.press("Ctrl+E", "Ctrl+A", "Del", "Return")
    assert "empty" in reviewer.said
    reviewer.press("Alt+Down")
    assert (detail.comment.text(), detail.amending) == ("", False)
    reviewer.press("Alt+Up")
    assert (detail.comment.text(), detail.amending) == ("Too snug?", True)
    reviewer.press("Esc")
    assert reviewer.view.list.hasFocus() and not detail.amending


def test_controls_are_named_and_text_is_never_markup(editor):
    editor.open("The sign says <b>stop</b> in red. The sign is old.")
    propose(editor, "says", "The old sign says <b>stop</b> in red.")
    reviewer = Reviewer.sit(editor)
    view = reviewer.view
    for label in (view.detail.change, view.detail.passage):
        assert "<b>stop</b>" in QTextDocumentFragment.fromHtml(label.text()).toPlainText()
    assert not [label for label in view.findChildren(QLabel) if label.textFormat() == Qt.TextFormat.AutoText]
    reached = set()
    for _ in range(15):
        reviewer.press("Tab")
        reached.add(view.focusWidget().accessibleName())
    assert {"Accept", "Amend", "Reject", "Reject with a reason", "Withdraw", "Accept all", "Close"} <= reached
    controls = [
        each for kind in (QAbstractButton, QAbstractItemView, QLineEdit, QTextEdit) for each in view.findChildren(kind)
    ]
    assert not [each for each in controls if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.accessibleName()]


def test_reviewing_goes_on_while_another_program_holds_the_store(editor):
    editor.open(HUT)
    editor.stored()
    with closing(sqlite3.connect(store_path(), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        propose(editor, "small", HUT_FUSED)
        editor.wait(editor.bench.reviewing.badge.isVisible)
        editor.press("Ctrl+Shift+V")
        editor.dialog(ReviewView)
        editor.press("Return")
        assert editor.text == HUT_FUSED
    assert learned(editor) == {HUT_FUSED: (Verdict.ACCEPTED, "Ada")}


def test_a_reviewer_overrules_what_the_editor_accepted_outright(editor):
    editor.open(text := "The hut is **small**.[^1] The hut is `warm`.\n", "article.md")
    editor.fuse("The hut")
    editor.press("Ctrl+E", "Ctrl+A")
    editor.type(wording := "The hut is warm and small.[^1]")
    editor.press("Return")
    fused, by_editor = editor.text, learned(editor)
    reviewer = Reviewer.sit(editor)
    assert reviewer.states == {wording: State.FUSED}
    assert not editor.bench.reviewing.badge.isVisible()
    reviewer.sign("Ben")
    reviewer.press("Ctrl+R")
    assert (editor.text, list(learned(editor).values())) == (text, [(Verdict.REJECTED, "Ben")])
    reviewer.press("Ctrl+Z")
    assert (editor.text, learned(editor), reviewer.states) == (fused, by_editor, {wording: State.FUSED})
    reviewer.amend("The hut is warm but small.[^1]")
    assert editor.text == "The hut is `warm` but **small**.[^1]\n"
    assert list(learned(editor).values()) == [(Verdict.ACCEPTED, "Ben")]
    reviewer.press("Ctrl+Z", "Return")
    assert (editor.text, list(learned(editor).values())) == (fused, [(Verdict.ACCEPTED, "Ben")])


def test_keys_pressed_ahead_of_the_screen_are_carried_out_but_accept_no_claim(editor):
    editor.open(f"{HUT}\n\n{MILL}\n\n{FIRE}")
    for words, wording in (("small", HUT_FUSED), ("shut", MILL_FUSED), ("Police", FIRE_FUSED)):
        propose(editor, words, wording)
    reviewer = Reviewer.sit(editor)
    for _ in range(3):
        QTest.keyPress(reviewer.view.list, Qt.Key.Key_Return)
    reviewer.settle()
    assert editor.text == f"{HUT_FUSED}\n\n{MILL_FUSED}\n\n{FIRE}"
    assert "read it first" in reviewer.said
