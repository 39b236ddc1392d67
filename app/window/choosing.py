"""The pair in the panel: how the editor gets to it, and which of its versions is chosen."""

from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.suggesting import Suggestion, keeping_links
from app.window.analyst import Analyst
from app.window.desk import Desk
from app.window.offers import Offers
from app.window.reading import Reader
from app.window.requests import Fuse
from core.candidate import Candidate
from core.documents.located import LocatedPair
from core.errors import DovetailError
from core.fusion.pair import Fusion, Marks


@dataclass(frozen=True, slots=True, kw_only=True)
class Current:
    located: LocatedPair
    fusion: Fusion
    model: int
    """The number of the model that made the versions."""
    marks: Marks = field(default_factory=Marks)
    chosen: int = 0
    listed: bool = True
    """Whether the editor came to the pair as one of the suggestions."""
    requested: bool = False
    """Whether the editor asked for these versions, so that they stay whether or not the pair is offered."""
    awaited: bool = False
    """Whether new versions are on their way."""

    @property
    def candidate(self) -> Candidate | None:
        return self.fusion.candidates[self.chosen] if self.fusion.candidates and not self.awaited else None


class Chooser(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, reader: Reader, offers: Offers, analyst: Analyst) -> None:
        super().__init__()
        self.current: Current | None = None
        self._desk, self._reader, self._offers, self._analyst = desk, reader, offers, analyst
        desk.opened.connect(self.clear)
        offers.changed.connect(self._follow_offers)

    def clear(self) -> None:
        self._set(None)

    def show(self, suggestion: Suggestion) -> None:
        if not (self.current and self.current.located.range == suggestion.located.range):
            self._set(Current(located=suggestion.located, fusion=suggestion.fusion, model=self._analyst.model))

    def request(self, located: LocatedPair, marks: Marks | None = None) -> None:
        """Ask for the best versions of any pair, offered or not."""
        marks, current = marks or Marks(), self.current
        if not (current and current.located.range == located.range and current.located.pair == located.pair):
            current = Current(
                located=located, fusion=Fusion(pair=located.pair), model=self._analyst.model, listed=False
            )
        shown = replace(current.fusion, pair=located.pair)
        self._set(replace(current, fusion=shown, marks=marks, chosen=0, requested=True, awaited=True))
        request = Fuse(located.pair, marks)
        self._analyst.request(request, partial(self._take, request), partial(self._take_refusal, request))

    def choose(self, index: int) -> None:
        if self.current and index < len(self.current.fusion.candidates):
            self._set(replace(self.current, chosen=index))

    def pin(self) -> None:
        """Keep the pair and its versions, less any that have been rejected, whatever is offered from now on."""
        if current := self.current:
            fusion = self._offers.heeded(current.fusion)
            chosen = current.chosen if fusion.candidates == current.fusion.candidates else 0
            self._set(replace(current, fusion=fusion, chosen=chosen, requested=True))

    def _set(self, current: Current | None) -> None:
        self.current = current
        self.changed.emit()

    def _take(self, request: Fuse, fusion: Fusion) -> None:
        current = self.current
        if current and current.awaited and (current.fusion.pair, current.marks) == (request.pair, request.marks):
            fusion = fusion if current.marks else keeping_links(current.located, fusion)
            self._set(replace(current, fusion=self._offers.heeded(fusion), model=self._analyst.model, awaited=False))

    def _take_refusal(self, request: Fuse, error: DovetailError) -> None:
        self._take(request, Fusion(pair=request.pair, reason=str(error)))

    def _follow_offers(self) -> None:
        """Find the pair again after edits, and take up what new weights or neighbours have made of it."""
        if not (current := self.current):
            return
        located = self._found_again(current.located)
        offer = next((each for each in self._offers.suggestions if each.located is located), None)
        if located is None or self._offers.is_locked(located.pair) or not (offer or current.requested):
            self.clear()
        elif offer and not current.requested:
            texts, chosen = [each.text for each in offer.fusion.candidates], current.candidate
            index = texts.index(chosen.text) if chosen and chosen.text in texts else 0
            self._set(replace(current, located=located, fusion=offer.fusion, model=self._analyst.model, chosen=index))
        else:
            self._set(replace(current, located=located))

    def _found_again(self, old: LocatedPair) -> LocatedPair | None:
        start = old.range.start
        same = [
            each
            for each in self._reader.reading.pairs
            if each.pair.first == old.pair.first and each.pair.second == old.pair.second
            if each.range.start.block == start.block
        ]
        if same:
            return min(same, key=lambda each: abs(each.range.start.offset - start.offset))
        return old if self._desk.article.holds(old) else None
