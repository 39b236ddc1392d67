"""Works the review view as a person would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.learning.storage import open_store
from core.learning.decision import last_word, pair_key
from core.review.agenda import State
from ui.review.view import ReviewView


def propose(editor, words, wording):
    """In the editor's own words, so that it does not matter how the versions are ranked."""
    editor.fuse(words)
    editor.press("Ctrl+E", "Ctrl+A")
    editor.type(wording)
    editor.press("Ctrl+Shift+Return")


def choose_from_menu(editor, letter):
    editor.press("Alt+R", letter)


def learned(editor):
    editor.stored()
    stored = open_store().decisions.teachable(limit=99)
    counting = (last_word([each for each in stored if pair_key(each.pair) == pair_key(one.pair)]) for one in stored)
    return {each.fused: (each.verdict, each.who) for group in counting for each in group}


class Reviewer:
    def __init__(self, editor):
        self.editor, self.view = editor, editor.dialog(ReviewView)
        self.settle()

    @classmethod
    def sit(cls, editor):
        editor.press("Ctrl+Shift+V")
        return cls(editor)

    def settle(self):
        docket = self.editor.bench.reviewing.docket
        if self.editor.bench.desk.is_open:
            self.editor.wait(lambda: docket.complete and not docket.busy and "so far" not in self.view.summary.text())

    def press(self, *keys):
        for key in keys:
            if not QApplication.activePopupWidget():
                self.editor.activate(self.view)
            self.editor.press(key)
            self.settle()

    def click(self, label):
        self.editor.click(label, self.view)
        self.settle()

    def choose(self, wording):
        self.editor.wait(lambda: wording in self.states)
        entries = self.view.list
        item = entries.item([entry.proposal.wording for entry in entries.entries].index(wording))
        entries.scrollToItem(item)
        QTest.mouseClick(entries.viewport(), Qt.MouseButton.LeftButton, pos=entries.visualItemRect(item).center())
        assert self.view.current.proposal.wording == wording

    def sign(self, name):
        self.press("Alt+N", "Ctrl+A")
        self.editor.type(name)
        self.press("Return")

    def comment(self, text):
        self.press("Ctrl+Shift+M")
        self.editor.type(text)

    def amend(self, wording):
        self.press("Ctrl+E", "Ctrl+A")
        self.editor.type(wording)
        self.press("Return")

    def close(self):
        self.editor.click("Close", self.view)
        self.editor.activate()

    def history(self):
        """Who, what, the wording and the comment of each row."""
        self.press("Alt+H")
        table = self.view.history.table
        rows = map(table.topLevelItem, range(table.topLevelItemCount()))
        return [tuple(row.text(column) for column in range(1, 5)) for row in rows]

    @property
    def states(self):
        return {entry.proposal.wording: entry.state for entry in self.view.list.entries}

    @property
    def open_suggestions(self):
        entries = self.view.list.entries
        return [each.proposal.original for each in entries if each.state is State.OPEN and not each.proposal.who]

    @property
    def said(self):
        return self.view.message.text()
