"""A reviewer who only has Word: sending tracked changes, and opening the file that comes back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from app.files.article_file import reviser
from app.files.writing import write_file
from app.learning.storage import open_store
from app.review.article_docket import ArticleDocket
from app.review.records import Records
from app.review.word_trip import Returned, disown, fusions_in, hear_back, note_written
from core.documents.export import as_word
from core.documents.source import Format
from core.review.agenda import State, apart, in_state
from core.review.tracked import Outcome
from ui.controls import Choice, counted
from ui.dialogs.questions import ask_where_to_save

if TYPE_CHECKING:
    from app.window.workbench import Workbench

_UNRECORDED = {Outcome.PENDING: "still undecided", Outcome.REWORDED: "reworded"}


class ByWord(QObject):
    def __init__(
        self, bench: "Workbench", docket: ArticleDocket, records: Records, *, show: Callable[..., object]
    ) -> None:
        super().__init__(bench.window)
        self._bench, self._window, self._docket, self._records, self._show = bench, bench.window, docket, records, show
        self._notice = ""
        commands = bench.window.commands
        self.send = commands.add(commands.review_menu, "Send to a reviewer in &Word…")
        self.send.triggered.connect(self._ask_to_send)
        bench.saving.written.connect(self._note_written)
        bench.desk.opened.connect(self._look_for_answers)

    def _ask_to_send(self) -> None:
        proposed = self._bench.saving.folder / f"{Path(self._docket.title).stem} (for review).docx"
        ask_where_to_save(self._window, "Send to a reviewer in Word", proposed, self._gather)

    def _gather(self, path: Path) -> None:
        if str(path.resolve()) == self._bench.desk.key:
            self._window.banner.tell(f"{path.name} is the article itself; give the reviewer’s copy another name.")
        else:
            self._window.say("Gathering the proposals…")
            self._docket.when_complete(partial(self._write, path))

    def _write(self, path: Path) -> None:
        """The copy has the open proposals in it too. The article itself is left as it is."""
        bench, copy = self._bench, self._bench.desk.article.snapshot()
        proposed, signature = in_state(self._docket.waiting, State.OPEN), reviser(bench.preferences.settings.name)
        sent, lookup = apart(proposed), self._records.lookup(by_text=True)
        fusions = [(entry.located, entry.proposal.candidate) for entry in sent if entry.located]

        def write() -> None:
            if fusions:
                copy.apply_all(fusions)
            write_file(path, as_word(copy, signature))
            awaited = [*fusions_in(lookup()), *(entry.proposal.acceptance(who="") for entry in sent)]
            note_written(open_store(), path, awaited, source=copy.source.data)

        left = f" Left out {counted(len(proposed) - len(sent), 'overlap')}." if len(sent) < len(proposed) else ""
        message = f"Wrote {path.name}, with your edits and {counted(len(sent), 'proposal')} as tracked changes.{left}"
        bench.store_thread.run(write, lambda _: self._window.say(message))

    def _note_written(self, path: Path) -> None:
        if path.suffix.lower() != Format.WORD.value:
            return
        source, lookup = self._bench.desk.article.source.data, self._records.lookup(by_text=True)
        self._bench.store_thread.run(lambda: note_written(open_store(), path, fusions_in(lookup()), source=source))

    def _look_for_answers(self) -> None:
        desk = self._bench.desk
        self._window.banner.withdraw(self._notice)
        if (path := desk.path) and desk.article.format is Format.WORD and (data := desk.article.source.data):
            self._bench.store_thread.run(lambda: hear_back(open_store(), path, data), partial(self._report, path))

    def _report(self, path: Path, returned: Returned | None) -> None:
        if returned is None:
            return
        outcomes = returned.outcomes
        others = "".join(f", {outcomes[each]} {words}" for each, words in _UNRECORDED.items() if outcomes[each])
        if not returned.answers:
            self._window.say(f"Nothing is recorded about the fusions tracked in {path.name}: {others[2:]}.")
            return
        self._records.include(answer.pair for answer in returned.answers)
        self._tell_the_window()
        self._notice = (
            f"Recorded the review in {path.name}: "
            f"{outcomes[Outcome.ACCEPTED]} accepted, {outcomes[Outcome.REJECTED]} rejected{others}."
        )
        self._window.banner.tell(
            self._notice,
            Choice("Show the his&tory", partial(self._show, history=True)),
            Choice("That was &not a review", partial(self._disown, returned)),
        )

    def _disown(self, returned: Returned) -> None:
        who = reviser(self._bench.preferences.settings.name).name
        self._bench.store_thread.run(lambda: disown(open_store(), returned, who=who), lambda _: self._tell_the_window())
        self._window.say("Those decisions are taken back.")

    def _tell_the_window(self) -> None:
        self._bench.offers.look_up(again=True)
        self._bench.memory.recorded.emit()
