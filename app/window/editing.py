"""Ties the page to the article: typing, undo and the clipboard."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from app.window.desk import Desk
from core.documents.article import Article, Change
from core.documents.blocks import Position, Range
from core.documents.clean import clean_text
from core.text import NOTE, OBJECT
from ui.main_window import MainWindow

_SAMPLED_LINES = 200


class Editing(QObject):
    def __init__(self, window: MainWindow, desk: Desk) -> None:
        super().__init__(window)
        self._window = window
        self._desk = desk
        self._shown: Article | None = None
        page, commands = window.page, window.commands
        desk.opened.connect(self._show_article)
        desk.changed.connect(self._show_change)
        page.typed.connect(self._type)
        window.text_dropped.connect(self._insert)
        commands.undo.triggered.connect(desk.undo)
        commands.redo.triggered.connect(desk.redo)
        commands.cut.triggered.connect(page.cut)
        commands.copy.triggered.connect(self._copy)
        commands.select_all.triggered.connect(page.selectAll)
        commands.paste.triggered.connect(self._paste)
        commands.copy_clean.triggered.connect(self._copy_clean)
        self._show_history()

    def _show_article(self) -> None:
        if self._shown is self._desk.article:
            return
        self._shown = article = self._desk.article
        lines = article.blocks[:-1][:_SAMPLED_LINES]
        has_own_gaps = article.source.wrap_width is not None or not all(block.runs for block in lines)
        source = article.format.is_source
        self._window.page.show_article(article.blocks, source=source, spaced=not (source and has_own_gaps))
        self._window.show_desk()
        self._show_history()

    def _show_change(self, change: Change) -> None:
        self._window.page.apply(change)
        self._show_history()

    def _show_history(self) -> None:
        article, commands = self._desk.article, self._window.commands
        steps = ((commands.undo, "&Undo", article.undo_name), (commands.redo, "&Redo", article.redo_name))
        for action, verb, name in steps:
            action.setText(f"{verb} {name.lower()}" if name else verb)
            action.setEnabled(name is not None)

    def _type(self, where: Range, text: str) -> None:
        (first, start), (last, end) = self._desk.order(where.start), self._desk.order(where.end)
        blocks = self._desk.article.blocks[first : last + 1]
        texts = [block.text for block in blocks]
        replaced = "".join([*texts[:-1], texts[-1][:end]])[start:]
        self._desk.type(where, text)
        if any(block.fixed for block in blocks):
            self._window.say("Word fills in that paragraph itself, so it is left as it is.")
        elif NOTE in replaced or OBJECT in replaced:
            message = "That removed a note, image or field, which pasting cannot bring back."
            self._window.say(message, self._window.commands.undo)

    def _copy(self) -> None:
        """A read-only box leaves the keys for copying to the menu."""
        sentences = self._window.panel.source.sentences
        (sentences if sentences.hasFocus() else self._window.page).copy()

    def _paste(self) -> None:
        if self._desk.is_open:
            self._window.page.paste()
        elif text := QApplication.clipboard().text():
            self._insert(None, text)

    def _insert(self, place: Position | None, text: str) -> None:
        if place is None:
            self._window.commands.new.trigger()
            place = self._window.page.caret()
        self._desk.type(Range(place, place), text)

    def _copy_clean(self) -> None:
        QApplication.clipboard().setText(clean_text(self._desk.article))
        self._window.say("Copied the article as clean text.")
