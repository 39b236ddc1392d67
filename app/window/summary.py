"""What the panel and the status bar say about the article as a whole."""

from PySide6.QtCore import QObject

from app.window.analyst import Analyst
from app.window.desk import Desk
from app.window.offers import Offers
from app.window.preferences import Preferences
from app.window.reading import Reader
from core.documents.pairs import NOT_ENGLISH, SHORT_PARAGRAPHS
from core.fusion.eagerness import Eagerness
from ui.controls import Choice, counted, shortcut_text
from ui.main_window import MainWindow

_MEGABYTE = 1_000_000


class Summary(QObject):
    def __init__(
        self, window: MainWindow, desk: Desk, reader: Reader, offers: Offers, analyst: Analyst, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._desk, self._reader = window, desk, reader
        self._offers, self._analyst, self._preferences = offers, analyst, preferences
        self._tell = window.panel.overview.tell
        window.commands.unskip.triggered.connect(offers.unskip)
        offers.changed.connect(self._show)
        analyst.changed.connect(lambda: None if analyst.ready else self._show())
        self._show()

    def _show(self) -> None:
        analyst, offers, reading = self._analyst, self._offers, self._reader.reading
        self._window.commands.unskip.setEnabled(bool(offers.skipped))
        self._window.word_count.setText(counted(reading.words, "word") if self._desk.is_open else "")
        self._window.tally.setText(self._tally())
        if analyst.problem:
            retry = Choice("Try again", lambda: analyst.reload(self._preferences.settings))
            self._tell("No suggestions for now", f"{analyst.problem}\n\nYou can still edit and save.", retry)
        elif download := analyst.download:
            fetched = f"{download.done // _MEGABYTE} of {download.total // _MEGABYTE} MB"
            message = f"{fetched}. This happens once; from then on Dovetail works offline."
            self._tell("Fetching the English parser", message, progress=(download.done, download.total))
        elif offers.suggestions:
            self._show_count()
        elif offers.waiting or not self._reader.up_to_date:
            self._tell("Reading…", "You can start editing now.", progress=self._progress())
        else:
            self._show_nothing()

    def _tally(self) -> str:
        if download := self._analyst.download:
            return f"Fetching the parser, {100 * download.done // max(download.total, 1)}%"
        if not self._desk.is_open or self._analyst.problem:
            return ""
        found = counted(len(self._offers.suggestions), "suggestion")
        if self._offers.waiting:
            return f"{found} so far" if self._offers.suggestions else "Reading…"
        return found

    def _progress(self) -> tuple[int, int]:
        total = len(self._reader.reading.pairs) if self._analyst.ready else 0
        return max(total - len(self._offers.waiting), 0), total

    def _show_count(self) -> None:
        commands, waiting = self._window.commands, len(self._offers.waiting)
        self._tell(
            f"{counted(len(self._offers.suggestions), 'pair')} worth joining",
            f"They have a dotted underline. Click one, or press {shortcut_text(commands.next)} for the next.\n\n"
            f"{self._how_to_ask()}",
            Choice("Go to the next suggestion", commands.next.trigger, primary=True),
            *self._other_ways(),
            progress=self._progress() if waiting > 10 else None,
        )

    def _show_nothing(self) -> None:
        reading = self._reader.reading
        if reading.note == NOT_ENGLISH:
            self._tell("No suggestions", f"{reading.note} You can still edit and save it.")
            return
        if len(reading.sentences) < 2:
            self._tell("Nothing to read yet", "Type or paste some text. Sentences worth joining are marked as you go.")
            return
        verdict = reading.note or (
            "Dovetail has read every pair of neighbouring sentences, and sees no join that would read better."
            if reading.pairs
            else "There are no neighbouring sentences of running text here. Headings and quotations are left alone."
        )
        choices = self._other_ways()
        if self._preferences.settings.eagerness is not Eagerness.EAGER and reading.pairs:
            choices.append(Choice("Suggest more eagerly", self._be_more_eager))
        title = "Nothing more to fuse" if self._desk.article.undo_name or self._offers.skipped else "Nothing to fuse"
        self._tell(title, f"{verdict}\n\n{self._how_to_ask()}", *choices)

    def _other_ways(self) -> list[Choice]:
        choices = []
        if self._offers.skipped:
            choices.append(Choice("Show what you skipped", self._offers.unskip))
        if self._reader.reading.note == SHORT_PARAGRAPHS:
            choices.append(Choice("Suggest across paragraphs", lambda: self._preferences.change(cross_paragraphs=True)))
        return choices

    def _how_to_ask(self) -> str:
        keys = shortcut_text(self._window.commands.fuse_here)
        advice = f"To join any two sentences, put the caret in the first and press {keys}."
        if proposed := len(self._offers.proposed):
            return f"Waiting for review, with a double underline: {counted(proposed, 'proposal')}.\n\n{advice}"
        return advice

    def _be_more_eager(self) -> None:
        cautious = self._preferences.settings.eagerness is Eagerness.CAUTIOUS
        self._preferences.change(eagerness=Eagerness.BALANCED if cautious else Eagerness.EAGER)
