import os
from contextlib import contextmanager

from PySide6.QtWidgets import QMessageBox

from app.files.reading import read_paragraphs
from app.review.files import read_review
from core.learning.decision import Verdict
from core.review.agenda import State
from tests.app.window.articles import STORY
from tests.app.window.reviewer import Reviewer, choose_from_menu, learned, propose
from tests.core.documents.samples import docx, paragraph
from tests.core.review.samples import FIRE, FIRE_FUSED, HUT, HUT_FUSED, MILL, MILL_FUSED, decided_in_word

THREE = f"{HUT}\n\n{MILL}\n\n{FIRE}"


@contextmanager
def on_another_machine(editor):
    home = os.environ["DOVETAIL_HOME"]
    for folder in (f"{home}-elsewhere", home):
        editor.stop()
        os.environ["DOVETAIL_HOME"] = folder
        editor.start()
        if folder != home:
            yield


def send(editor, letter, name):
    choose_from_menu(editor, letter)
    editor.choose_file(path := editor.folder / name)
    editor.wait(lambda: editor.said.startswith("Wrote"))
    return path


def open_review(editor, letter, path):
    choose_from_menu(editor, letter)
    editor.choose_file(path)
    return Reviewer(editor)


def accept_in_own_words(editor, words, wording):
    editor.fuse(words)
    editor.press("Ctrl+E", "Ctrl+A")
    editor.type(wording)
    editor.press("Return")
    editor.settle()


def test_a_review_file_goes_to_another_machine_and_comes_back_with_the_decisions(editor):
    editor.open(THREE)
    for words, wording in (("small", HUT_FUSED), ("shut", MILL_FUSED), ("Police", FIRE_FUSED)):
        propose(editor, words, wording)
    path = send(editor, "S", "story.dovetail-review")

    with on_another_machine(editor):
        reviewer = open_review(editor, "O", path)
        reviewer.sign("Ben")
        reviewer.press("Ctrl+R", "Ctrl+Z", "Return")
        reviewer.amend(amended := "The mill shut in May but reopened in June.")
        reviewer.comment("Not what police said.")
        reviewer.click("Reject")
        reviewer.close()
        assert editor.stored() == []

    reviewer = open_review(editor, "T", path)
    assert "Ben: 2 accepted, 1 rejected" in reviewer.said
    assert editor.text == THREE
    reviewer.choose(FIRE_FUSED)
    assert "Not what police said." in reviewer.view.detail.remarks.text()
    reviewer.click("Apply all approved")
    assert editor.text == f"{HUT_FUSED}\n\n{amended}\n\n{FIRE}"
    lessons = learned(editor)
    assert lessons == {
        HUT_FUSED: (Verdict.ACCEPTED, "Ben"),
        amended: (Verdict.ACCEPTED, "Ben"),
        FIRE_FUSED: (Verdict.REJECTED, "Ben"),
    }
    history = reviewer.history()
    reviewer.close()

    again = open_review(editor, "O", path)
    assert "already" in again.said
    assert (again.history(), learned(editor)) == (history, lessons)


def test_suggestions_travel_too_and_an_approval_of_text_that_has_changed_is_never_applied(editor):
    editor.open(STORY)
    offered = editor.offered
    path = send(editor, "S", "story.dovetail-review")
    reviewer = open_review(editor, "O", path)
    assert reviewer.open_suggestions == offered
    first = reviewer.view.current.proposal
    reviewer.press("Return")
    reviewer.close()
    editor.wait(lambda: read_review(path).decisions)
    editor.select(first.pair.second)
    editor.type("Or not")
    changed = editor.text
    editor.press("Ctrl+Shift+S")
    editor.choose_file(editor.folder / "second draft.txt")
    editor.settle()

    reviewer = open_review(editor, "T", path)
    reviewer.choose(first.wording)
    reviewer.press("Return", "Ctrl+Shift+P")
    assert (reviewer.states[first.wording], editor.text) == (State.STALE, changed)


def test_decisions_in_a_read_only_review_file_are_saved_elsewhere(editor):
    editor.open(HUT)
    propose(editor, "small", HUT_FUSED)
    path = send(editor, "S", "attachment.dovetail-review")
    path.chmod(0o444)
    open_review(editor, "O", path).press("Return")
    assert "read-only" in editor.dialog(QMessageBox).text()
    editor.click("Save as…")
    editor.choose_file(copy := editor.folder / "mine.dovetail-review")
    editor.wait(copy.exists)
    assert [decision.fused for decision in read_review(copy).decisions] == [HUT_FUSED]


def test_a_bad_review_file_is_refused_and_the_article_stays_open(editor):
    editor.open(HUT)
    editor.open('{"format": "dovetail-review", "ver', "cut.dovetail-review")
    editor.wait(editor.window.banner.isVisible)
    assert "cut.dovetail-review. It is not a Dovetail review file" in editor.window.banner.message.text()
    assert (editor.text, editor.stored()) == (HUT, [])


def test_opening_the_returned_word_file_records_what_became_of_each_tracked_fusion(editor):
    path = editor.open(docx(*map(paragraph, (HUT, MILL, FIRE))), "story.docx")
    for words, wording in (("small", HUT_FUSED), ("shut", MILL_FUSED), ("Police", FIRE_FUSED)):
        accept_in_own_words(editor, words, wording)
    editor.press("Ctrl+S")
    editor.restart()
    editor.open(decided_in_word(path.read_bytes(), accept=["The hut"], reject=["mill"], by="Ben"), "returned.docx")
    editor.wait(editor.window.banner.isVisible)
    assert "1 accepted, 1 rejected, 1 still undecided" in editor.window.banner.message.text()
    assert learned(editor) == {
        HUT_FUSED: (Verdict.ACCEPTED, "Ben"),
        MILL_FUSED: (Verdict.REJECTED, "Ben"),
        FIRE_FUSED: (Verdict.ACCEPTED, "Ada"),
    }
    editor.click("Show the history")
    history = [(who, action) for who, action, wording, _ in Reviewer(editor).history() if wording == MILL_FUSED]
    assert history[0] == ("Ben (reviewer)", "Rejected")
    assert history[1][0] == "Ada (editor)" and "superseded" in history[1][1]


def test_proposals_go_to_word_as_tracked_changes_and_come_back_approved(editor):
    editor.open(THREE)
    propose(editor, "small", HUT_FUSED)
    propose(editor, "shut", MILL_FUSED)
    path = send(editor, "W", "for review.docx")
    assert editor.text == THREE
    assert read_paragraphs(path) == [HUT_FUSED, MILL_FUSED, FIRE]
    assert read_paragraphs(path, rejected=True) == [HUT, MILL, FIRE]

    editor.open(decided_in_word(path.read_bytes(), accept=["The hut"], reject=["mill"]), "returned.docx")
    editor.wait(editor.window.banner.isVisible)
    editor.open(THREE)
    reviewer = Reviewer.sit(editor)
    reviewer.choose(HUT_FUSED)
    reviewer.click("Apply")
    assert editor.text == THREE.replace(HUT, HUT_FUSED)
    assert MILL_FUSED not in reviewer.states
