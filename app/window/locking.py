"""Locked passages."""

from PySide6.QtCore import QObject

from app.window.desk import Desk
from app.window.memory import Memory
from app.window.preferences import Preferences
from app.window.reading import Reader
from core.documents.blocks import Range
from core.documents.located import LocatedSentence
from ui.controls import counted
from ui.main_window import MainWindow


class Locking(QObject):
    def __init__(
        self, window: MainWindow, desk: Desk, reader: Reader, memory: Memory, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._desk, self._reader = window, desk, reader
        self._memory, self._preferences = memory, preferences
        self._wanted = False
        self._sentences: set[str] = set()
        window.commands.lock.triggered.connect(self._ask)
        reader.read.connect(self._toggle)
        reader.read.connect(self._notice_rewording)
        desk.opened.connect(lambda: self._sentences.clear())

    def _ask(self) -> None:
        self._wanted = True
        self._toggle()

    def _toggle(self) -> None:
        if not (self._wanted and self._reader.up_to_date):
            return
        self._wanted = False
        texts = [sentence.text for sentence in self._passage(self._window.page.selection())]
        if not texts:
            self._window.say("Select the passage to lock, or put the caret in its paragraph.")
            return
        locked = not any(map(self._memory.is_locked, texts))
        self._memory.lock(texts, locked=locked, who=self._preferences.settings.name)
        passage = counted(len(texts), "sentence")
        self._window.say(f"Locked {passage}: nothing there will be suggested." if locked else "Unlocked.")

    def _notice_rewording(self) -> None:
        sentences = {sentence.text for sentence in self._reader.reading.sentences}
        if any(map(self._memory.is_locked, self._sentences - sentences)):
            self._window.say(
                "You have changed a locked sentence, which takes its lock off.", self._window.commands.undo
            )
        self._sentences = sentences

    def _passage(self, selection: Range) -> list[LocatedSentence]:
        """The sentences that the selection reaches into, or with no selection the caret's paragraph."""
        order, sentences = self._desk.order, self._reader.reading.sentences
        if selection.start == selection.end:
            return [each for each in sentences if any(block.id == selection.start.block for block in each.paragraph)]
        start, end = order(selection.start), order(selection.end)
        return [each for each in sentences if order(each.range.start) < end and start < order(each.range.end)]
