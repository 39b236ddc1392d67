"""Words to keep, words to drop, and the word budget."""

import re
from bisect import bisect_left
from dataclasses import replace

from PySide6.QtCore import QObject

from app.window.choosing import Chooser, Current
from app.window.desk import Desk
from core.documents.blocks import Places
from core.documents.located import LocatedSentence
from core.fusion.pair import Marks
from core.text import OBJECT, Span
from ui.main_window import MainWindow

_WORD = re.compile(rf"[$£€]?[\w{OBJECT}]+(?:[-’'.,:/]\w+)*%?")


class Marking(QObject):
    def __init__(self, window: MainWindow, desk: Desk, chooser: Chooser) -> None:
        super().__init__(window)
        self._window, self._desk, self._chooser = window, desk, chooser
        commands, source = window.commands, window.panel.source
        commands.keep.triggered.connect(lambda: self._mark(keep=True))
        commands.drop.triggered.connect(lambda: self._mark(keep=False))
        commands.clear_marks.triggered.connect(lambda: self._fuse_with(Marks()))
        commands.budget.triggered.connect(source.budget.setFocus)
        commands.budget.triggered.connect(source.budget.selectAll)
        source.budget_changed.connect(self._set_budget)

    def _mark(self, *, keep: bool) -> None:
        if not (current := self._chooser.current):
            return
        phrases = self._selected_phrases(current)
        if not phrases:
            self._window.say("First select some words of the two sentences, in the text or in the panel.")
            return
        marks = current.marks
        same, other = (marks.keep, marks.drop) if keep else (marks.drop, marks.keep)
        added = () if set(phrases) <= set(same) else phrases  # Marking the same words again takes the mark off.
        same, other = (*_apart_from(same, phrases), *added), _apart_from(other, phrases)
        self._fuse_with(replace(marks, keep=same, drop=other) if keep else replace(marks, keep=other, drop=same))

    def _set_budget(self, words: int | None) -> None:
        if current := self._chooser.current:
            self._fuse_with(replace(current.marks, max_words=words))

    def _fuse_with(self, marks: Marks) -> None:
        if current := self._chooser.current:
            self._chooser.request(current.located, marks)

    def _selected_phrases(self, current: Current) -> tuple[str, ...]:
        first, second = current.located.first, current.located.second
        picked = self._window.panel.source.take_selection()
        if picked is None:
            spans = (self._selected_on_page(first), self._selected_on_page(second))
        else:
            spans = (picked, picked.shifted(-len(first.text) - 1))
        phrases = (_whole_words(sentence.text, span) for sentence, span in zip((first, second), spans, strict=True))
        return tuple(filter(None, phrases))

    def _selected_on_page(self, sentence: LocatedSentence) -> Span:
        """The page's selection, counted in the sentence's prose, which may lack markup and line ends."""
        order, selection, places = self._desk.order, self._window.page.selection(), Places(sentence.paragraph)
        starts = [
            order(places.at(sentence.prose.source(Span(at, at + 1)).start))
            for at in range(sentence.span.start, sentence.span.end)
        ]
        if order(selection.end) < starts[0]:
            return Span(-1, -1)
        return Span(bisect_left(starts, order(selection.start)), bisect_left(starts, order(selection.end)))


def _whole_words(text: str, span: Span) -> str:
    """The words that `span` reaches into; for an empty one, the word that it touches."""
    reach = span if span else Span(span.start - 1, span.end + 1)
    words = [match for match in _WORD.finditer(text) if reach.overlaps(Span(*match.span()))]
    return text[words[0].start() : words[-1].end()] if words else ""


def _apart_from(marked: tuple[str, ...], phrases: tuple[str, ...]) -> tuple[str, ...]:
    """The earlier marks that neither hold one of `phrases` nor lie inside one."""
    return tuple(
        mark for mark in marked if not any(f" {mark} " in f" {each} " or f" {each} " in f" {mark} " for each in phrases)
    )
