"""Fills the panel with the current pair, and enables the commands that apply to it."""

from PySide6.QtCore import QObject

from app.window.analyst import Analyst
from app.window.choosing import Chooser, Current
from app.window.desk import Desk
from app.window.memory import Memory
from app.window.offers import Offers
from app.window.requests import Draw
from core.documents.rewording import readable
from core.text import NOTE, OBJECT, Span
from ui.dialogs.why import WhyDialog
from ui.main_window import MainWindow
from ui.page.highlights import Layer
from ui.panel.panel import PairView


class Showing(QObject):
    def __init__(
        self, window: MainWindow, desk: Desk, offers: Offers, chooser: Chooser, analyst: Analyst, memory: Memory
    ) -> None:
        super().__init__(window)
        self._window, self._desk, self._offers = window, desk, offers
        self._chooser, self._analyst, self._memory = chooser, analyst, memory
        chooser.changed.connect(self._show)
        desk.changed.connect(self._enable)
        window.panel.cards.chosen.connect(chooser.choose)
        for index, action in enumerate(window.commands.choose):
            action.triggered.connect(lambda _=False, index=index: chooser.choose(index))
        window.commands.why.triggered.connect(self._explain)
        self._show()

    def _show(self) -> None:
        current, page, panel = self._chooser.current, self._window.page, self._window.panel
        if current:
            panel.show_pair(self._view(current))
        else:
            panel.show_overview()
        if current is None or self._desk.article.holds(current.located):
            page.highlight(Layer.CHOSEN, [current.located.range] if current else [])
        self._enable()

    def _enable(self) -> None:
        current, commands = self._chooser.current, self._window.commands
        in_place = current is not None and self._desk.article.holds(current.located)
        versions = len(current.fusion.candidates) if current and current.candidate and in_place else 0
        for action in (commands.skip, commands.edit, commands.keep, commands.drop, commands.budget):
            action.setEnabled(in_place)
        for action in (commands.accept, commands.propose):
            action.setEnabled(versions > 0 or (in_place and self._window.panel.editing))
        for action in (commands.reject, commands.give_reason, commands.why):
            action.setEnabled(versions > 0)
        for index, action in enumerate(commands.choose):
            action.setEnabled(index < versions)
        commands.clear_marks.setEnabled(bool(current and in_place and current.marks))

    def _view(self, current: Current) -> PairView:
        first, second = current.located.first, current.located.second
        offered = [each.located.range for each in self._offers.suggestions]
        where, versions = current.located.range, current.fusion.candidates
        unlisted = "Other versions" if current.listed else "On request"
        return PairView(
            title=f"Suggestion {offered.index(where) + 1} of {len(offered)}" if where in offered else unlisted,
            fusion=current.fusion,
            labels=tuple(
                each.prose.readable(Span(at, at + 1).shifted(each.span.start))
                for each in (first, second)
                for at, character in enumerate(each.text)
                if character in (NOTE, OBJECT)
            ),
            sentence=readable(current.located, versions[current.chosen]) if versions else "",
            marks=current.marks,
            chosen=current.chosen,
            before=first.prose.readable(Span(0, first.span.start)),
            after=second.prose.readable(Span(second.span.end, len(second.prose.text))),
            note=self._note(current),
        )

    def _note(self, current: Current) -> str:
        if current.awaited:
            return "" if current.fusion.candidates else "Fusing…"
        if not current.fusion.candidates:
            return f"{current.fusion.reason or 'No safe way to join these was found.'} Edit lets you write your own."
        if any(rejection.keeps_apart for rejection in self._memory.rejections(current.located.pair)):
            return "You chose earlier to keep these sentences separate."
        return "Accepting also joins the two paragraphs." if current.located.crosses_paragraphs else ""

    def _explain(self) -> None:
        current = self._chooser.current
        if current and (candidate := current.candidate):
            self._analyst.request(
                Draw(current.fusion.pair, candidate, current.marks),
                lambda diagram: WhyDialog(self._window, candidate, diagram).open(),
                lambda error: self._window.say(str(error)),
            )
