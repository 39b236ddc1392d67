"""Accepting, editing, skipping and rejecting, and what the store is told about each."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from app.files.article_file import reviser
from app.window.choosing import Chooser, Current
from app.window.desk import Desk
from app.window.memory import Memory
from app.window.navigation import Navigation
from app.window.offers import Offers
from app.window.preferences import Preferences
from core.candidate import Candidate
from core.documents.rewording import readable, reworded
from core.errors import DovetailError
from core.learning.decision import Decision, Reason, Verdict, as_shown
from ui.main_window import MainWindow


@dataclass(slots=True)
class Accepted:
    """Tags a step of the article's history, so that undoing it withdraws these decisions and redoing renews them."""

    decisions: list[Decision]


class Deciding(QObject):
    def __init__(
        self,
        window: MainWindow,
        *,
        desk: Desk,
        offers: Offers,
        chooser: Chooser,
        navigation: Navigation,
        memory: Memory,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self._window, self._desk, self._offers, self._chooser = window, desk, offers, chooser
        self._navigation, self._memory, self._preferences = navigation, memory, preferences
        self._rejections: list[Decision] = []
        commands, panel = window.commands, window.panel
        commands.accept.triggered.connect(self._accept)
        panel.cards.confirmed.connect(commands.accept.trigger)
        panel.wording.confirmed.connect(commands.accept.trigger)
        commands.edit.triggered.connect(self._edit)
        panel.dismissed.connect(self._back_out)
        commands.skip.triggered.connect(self._skip)
        commands.reject.triggered.connect(lambda: self._reject(None))
        commands.give_reason.triggered.connect(panel.ask_for_reason)
        for reason, action in commands.reject_because.items():
            action.triggered.connect(lambda _=False, reason=reason: self._reject(reason))
        commands.take_back.triggered.connect(self._take_back)
        commands.take_back.setEnabled(False)
        desk.undone.connect(self._withdraw)
        desk.redone.connect(self._renew)

    def wording(self) -> Candidate | None:
        """The chosen version, or the editor's rewording of it. Raises DovetailError if that is empty."""
        current, panel = self._chooser.current, self._window.panel
        if current is None or not panel.editing:
            return current.candidate if current else None
        text = panel.wording.sentence()
        untouched = current.candidate and text == readable(current.located, current.candidate)
        return current.candidate if untouched else reworded(current.located, text)

    def decision(self, current: Current, verdict: Verdict, text: str, reason: Reason | None = None) -> Decision:
        return Decision(
            pair=current.located.pair,
            verdict=verdict,
            fused=text,
            construction=current.candidate.construction if current.candidate else "",
            reason=reason,
            shown=as_shown(current.fusion.candidates),
            marks=current.marks,
            who=reviser(self._preferences.settings.name).name,
            article=self._desk.key,
            model=current.model,
        )

    def _accept(self) -> None:
        current = self._chooser.current
        try:
            if not (current and (candidate := self.wording())):
                return
            decision = self.decision(current, Verdict.ACCEPTED, candidate.text)
            self._desk.fuse([(current.located, candidate)], tag=Accepted([decision]))
        except DovetailError as error:
            self._window.say(str(error))
            return
        self._move_on(current)
        self._memory.record(decision)
        self._window.say("Fused.", self._window.commands.undo)

    def _edit(self) -> None:
        if (current := self._chooser.current) and not self._window.panel.editing:
            located = current.located
            both = f"{located.first.readable} {located.second.readable}"
            self._window.panel.start_editing(readable(located, current.candidate) if current.candidate else both)
            self._chooser.pin()

    def _back_out(self) -> None:
        if self._window.panel.editing:
            self._window.panel.stop_editing()
            self._chooser.pin()
        else:
            self._window.page.setFocus()

    def _skip(self) -> None:
        if current := self._chooser.current:
            self._offers.skip(current.located.pair)
            self._move_on(current)

    def _reject(self, reason: Reason | None) -> None:
        if not ((current := self._chooser.current) and current.candidate):
            return
        decision = self.decision(current, Verdict.REJECTED, current.candidate.text, reason)
        self._window.panel.stop_editing()
        self._memory.record(decision)
        self._rejections.append(decision)
        self._chooser.pin()
        self._offers.refresh()
        if decision.faults_wording and len(current.fusion.candidates) > 1:
            message = "That version will not be offered again. Is another one better?"
        else:
            message = "Rejected. It will not be offered again."
            self._move_on(current)
        self._window.commands.take_back.setEnabled(True)
        self._window.say(message, self._window.commands.take_back)

    def _take_back(self) -> None:
        self._memory.record(self._rejections.pop().withdrawal())
        self._window.commands.take_back.setEnabled(bool(self._rejections))
        self._window.say("The rejection is taken back.")

    def _move_on(self, current: Current) -> None:
        """Go down the list of suggestions, unless the editor had left it for a pair of their own."""
        if current.listed:
            self._navigation.advance()
        else:
            self._chooser.clear()
            self._window.page.setFocus()

    def _withdraw(self, tag: object) -> None:
        if isinstance(tag, Accepted):
            self._memory.record(*(decision.withdrawal() for decision in tag.decisions))
            self._window.say("The fusion is undone, and will not be learned from.")

    def _renew(self, tag: object) -> None:
        if isinstance(tag, Accepted):
            tag.decisions = [decision.again() for decision in tag.decisions]
            self._memory.record(*tag.decisions)
