"""A reviewer on another machine: sending the review file, deciding in it, and taking it in again."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from app.files.article_file import reviser
from app.learning.storage import open_store
from app.review import files
from app.review.article_docket import ArticleDocket
from app.review.file_docket import FileDocket
from app.review.records import Records
from app.review.sitting import Sitting
from core.review.agenda import State, in_state
from core.review.review_file import SUFFIX, ReviewFile
from ui.controls import Choice, counted
from ui.dialogs.questions import ask, ask_file_to_open, ask_where_to_save
from ui.review.view import ReviewView

if TYPE_CHECKING:
    from app.window.workbench import Workbench

_KINDS = f"Review files (*{SUFFIX})"


class ByFile(QObject):
    def __init__(
        self, bench: "Workbench", docket: ArticleDocket, records: Records, *, show: Callable[[str], object]
    ) -> None:
        super().__init__(bench.window)
        self._bench, self._window, self._docket, self._records, self._show = bench, bench.window, docket, records, show
        self._arriving: files.TakenIn | None = None
        commands, menu = bench.window.commands, bench.window.commands.review_menu
        self.send = commands.add(menu, "&Send a review file…")
        self.send.triggered.connect(self._ask_to_send)
        commands.add(menu, "&Open a review file…").triggered.connect(lambda: self._ask_for_file(self.open))
        commands.add(menu, "&Take in a returned review file…").triggered.connect(
            lambda: self._ask_for_file(self._read_returned)
        )
        bench.opening.divert(SUFFIX, self.open)
        bench.desk.opened.connect(self._note_opening)

    def open(self, path: Path) -> None:
        """A file that was sent from here and has decisions in it is taken in. Any other is there to be reviewed."""

        def read() -> tuple[ReviewFile, bool]:
            review = files.read_review(path)
            return review, bool(review.decisions) and files.was_sent(open_store(), review)

        self._bench.store_thread.run(
            read, lambda found: self._take_in(found[0]) if found[1] else self._review(found[0], path)
        )

    def _ask_for_file(self, then: Callable[[Path], object]) -> None:
        ask_file_to_open(self._window, self._bench.saving.folder, _KINDS, then)

    def _ask_to_send(self) -> None:
        proposed = self._bench.saving.folder / f"{Path(self._docket.title).stem}{SUFFIX}"
        ask_where_to_save(self._window, "Send a review file", proposed, self._gather)

    def _gather(self, path: Path) -> None:
        self._window.say("Gathering the proposals and suggestions…")
        self._docket.when_complete(partial(self._write, path))

    def _write(self, path: Path) -> None:
        bench, entries = self._bench, in_state(self._docket.entries, State.OPEN)
        if not entries:
            self._window.say("No review file was written: this article has no proposals and no open suggestions.")
            return
        sender, article = reviser(bench.preferences.settings.name).name, bench.desk.key
        review = ReviewFile.of(entries, title=self._docket.title, sender=sender)
        message = f"Wrote {path.name} with {counted(len(entries), 'fusion')} to review. Send it to your reviewer."
        bench.store_thread.run(
            lambda: files.send(open_store(), review, path, article=article), lambda _: self._window.say(message)
        )

    def _review(self, review: ReviewFile, path: Path) -> None:
        view, docket = ReviewView(self._window), FileDocket(review, path, self._bench.disk_thread)
        Sitting(view, docket, self._bench.preferences)

        def instruct() -> None:
            if isValid(view):
                sender = review.sender or "the editor"
                view.instruct(f"Each decision is saved in {docket.path.name}. When you finish, send it to {sender}.")

        docket.saved.connect(instruct)
        docket.failed.connect(lambda: self._rescue(docket, view if isValid(view) and view.isVisible() else None))
        view.commands.save_as.triggered.connect(lambda: self._save_as(docket, view))
        view.finished.connect(lambda: self._rescue(docket, None))
        instruct()
        view.open()

    def _rescue(self, docket: FileDocket, view: QWidget | None) -> None:
        if docket.trouble:
            parent = view or self._window
            choices = Choice("Save &as…", partial(self._save_as, docket, parent)), Choice("&Try again", docket.save)
            ask(parent, "Your decisions are not saved yet.", str(docket.trouble), *choices)

    def _save_as(self, docket: FileDocket, parent: QWidget) -> None:
        proposed = docket.path.with_name(f"{docket.path.stem} (reviewed){SUFFIX}")
        ask_where_to_save(parent, "Save the review as", proposed, docket.save_as)

    def _read_returned(self, path: Path) -> None:
        self._bench.store_thread.run(partial(files.read_review, path), self._take_in)

    def _take_in(self, review: ReviewFile) -> None:
        if not review.decisions:
            self._window.banner.tell(
                "That review file has no decisions in it. Ask for the one that the reviewer saved."
            )
            return
        article = self._bench.desk.key
        self._bench.store_thread.run(lambda: files.take_in(open_store(), review, open_article=article), self._arrive)

    def _arrive(self, taken: files.TakenIn) -> None:
        """The decisions are stored. They are shown with their article, which is opened if need be."""
        bench = self._bench
        bench.offers.look_up(again=True)
        bench.memory.recorded.emit()
        self._arriving = taken
        if bench.desk.is_open and (self._is_about_this_article(taken) or not taken.can_open):
            self._present(taken)
            return
        self._window.say(f"{_report(taken)} Open {taken.review.title} to see them.")
        if taken.can_open:
            bench.opening.open(Path(taken.article))

    def _is_about_this_article(self, taken: files.TakenIn) -> bool:
        """It may have been saved under a new name since the file was sent."""
        sentences = {sentence.text for sentence in self._bench.reader.reading.sentences}
        found = [proposal.pair.first in sentences for proposal in taken.review.ledger.proposals]
        return taken.article == self._bench.desk.key or 2 * sum(found) >= len(found)

    def _note_opening(self) -> None:
        if (taken := self._arriving) and (taken.article == self._bench.desk.key or not taken.can_open):
            self._present(taken)

    def _present(self, taken: files.TakenIn) -> None:
        self._arriving = None
        proposals = taken.review.ledger.proposals
        if self._is_about_this_article(taken):
            self._records.include(proposal.pair for proposal in proposals)
        self._docket.recent.update(proposal.id for proposal in proposals)
        self._window.say("")
        self._show(_report(taken))


def _report(taken: files.TakenIn) -> str:
    if not taken.new:
        return "This file’s decisions had all been taken in already."
    answers = [entry.answer for entry in taken.review.agenda() if entry.answer]
    names = " and ".join(dict.fromkeys(answer.who for answer in answers if answer.who)) or "the reviewer"
    verdicts = Counter(answer.verdict.value for answer in answers)
    tally = ", ".join(f"{count} {verdict}" for verdict, count in sorted(verdicts.items())) or "all undone"
    return f"Took in the decisions of {names}: {tally}."
