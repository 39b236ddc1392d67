"""The page on which the article is read and typed."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetricsF,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QMenu, QTextEdit

from core.documents.article import Change
from core.documents.blocks import LINE_BREAK, Block, Position, Range
from ui.commands import Commands
from ui.page.highlights import Highlights, Layer
from ui.page.mirror import Mirror
from ui.theme import reading_font

_POINTS = 12.5
_MEASURE = 74
"""The width of the column, in the font's x."""
_LEAST_MARGIN = 40
_ROOM_BELOW = 70
_WHEEL_NOTCH = 120


class Page(QTextEdit):
    typed = Signal(object, str)
    """A Range, and the text that the editor put there. The answer is a call to `apply`."""
    caret_moved = Signal()
    """By the editor, not by an edit or by `place_caret`."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._commands = commands
        self._zoom = 100
        self._pending: tuple[Range, str] | None = None
        self._placing = False
        self._wheel = 0
        self.highlights = Highlights()
        self.setObjectName("page")
        self.setAccessibleName("Article")
        self.setAcceptRichText(False)
        self.setAcceptDrops(False)  # The window takes them. Qt would move text by retyping all that lies between.
        self.setTabChangesFocus(True)
        self.setCursorWidth(2)
        self.setPlaceholderText("Type or paste an article.")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # Or its arrival would reflow the text.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._mirror = Mirror([Block(id=0)], self.font(), source=True, spaced=True)
        self.cursorPositionChanged.connect(self._report_caret)
        self.textChanged.connect(self._report_typing)

    def show_article(self, blocks: Sequence[Block], *, source: bool, spaced: bool) -> None:
        self.highlights = Highlights()
        self._show(blocks, source=source, spaced=spaced)

    def restyle(self, zoom: int) -> None:
        """Draw the same text again, in the current theme and at `zoom` per cent."""
        self._zoom = zoom
        cursor, top = self.textCursor(), self.cursorForPosition(QPoint(0, 0)).position()
        anchor, caret = cursor.anchor(), cursor.position()
        self._show(self._mirror.blocks, source=self._mirror.source, spaced=self._mirror.spaced)
        self._select(anchor, caret)
        self.verticalScrollBar().setValue(top and self._height_of(top))

    def apply(self, change: Change) -> None:
        self.highlights.follow(self._mirror.blocks[change.index : change.index + change.removed], change.blocks)
        self._placing = True
        self._mirror.apply(change)
        self._placing = False
        self.place_caret(change.caret)
        cramped = self.cursorRect().bottom() + _ROOM_BELOW - self.viewport().height()
        if cramped > 0:
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + cramped)

    def highlight(self, layer: Layer, ranges: Iterable[Range]) -> None:
        self.highlights.set(layer, ranges, self._mirror)
        self.viewport().update()

    def caret(self) -> Position:
        return self._mirror.position(self.textCursor().position())

    def selection(self) -> Range:
        cursor = self.textCursor()
        return Range(self._mirror.position(cursor.selectionStart()), self._mirror.position(cursor.selectionEnd()))

    def visible(self) -> Range:
        corners = (QPoint(0, 0), self.viewport().rect().bottomRight())
        return Range(*(self._mirror.position(self.cursorForPosition(corner).position()) for corner in corners))

    def position_at(self, point: QPoint) -> Position:
        """The place in the text nearest to a point of the window."""
        return self._mirror.position(self.cursorForPosition(self.viewport().mapFrom(self.window(), point)).position())

    def place_caret(self, position: Position) -> None:
        self.select(Range(position, position))

    def select(self, where: Range) -> None:
        self._select(self._mirror.units(where.start), self._mirror.units(where.end))

    def reveal(self, where: Range) -> None:
        """Scroll only if `where` is not comfortably in view, and then bring it a third of the way down."""
        bar, height = self.verticalScrollBar(), self.viewport().height()
        top, bottom = (self._height_of(self._mirror.units(end)) for end in (where.start, where.end))
        if top < bar.value() + 10 or bottom > bar.value() + height - _ROOM_BELOW:
            bar.setValue(top - height // 3)

    def event(self, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        is_override = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride
        if isinstance(event, QKeyEvent) and is_override and (event.matches(keys.Undo) or event.matches(keys.Redo)):
            return False  # The article has the only undo stack, and the menu's commands reach it.
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.InsertLineSeparator):
            self.typed.emit(self.selection(), "\n" if self._mirror.source else LINE_BREAK)
        elif event.matches(QKeySequence.StandardKey.InsertParagraphSeparator):
            self.typed.emit(self.selection(), "\n")  # On an empty line, Qt would only reset the format.
        elif not self._commands.claims(event):
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.text():
            self.typed.emit(self.selection(), source.text())

    def createMimeDataFromSelection(self) -> QMimeData:
        # Qt must make the object: one made in Python crashes the exit if it outlives the interpreter on the clipboard.
        data = super().createMimeDataFromSelection()
        data.text()  # Qt fills in its own formats on the first read, which must not come after ours.
        data.clear()
        data.setText(self._mirror.text(self.selection()))
        return data

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._wheel += event.angleDelta().y()
        if abs(self._wheel) >= _WHEEL_NOTCH:
            (self._commands.zoom_in if self._wheel > 0 else self._commands.zoom_out).trigger()
            self._wheel = 0

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse and not self.textCursor().hasSelection():
            self.setTextCursor(self.cursorForPosition(event.pos()))
        commands, menu = self._commands, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([commands.fuse_here, commands.keep, commands.drop, commands.lock])
        menu.addSeparator()
        menu.addActions([commands.undo, commands.cut, commands.copy, commands.paste])
        menu.popup(event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre_column()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        visible, mirror = self.visible(), self._mirror
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, -self.verticalScrollBar().value())
            for index, span in mirror.spans(visible):
                self.highlights.paint(painter, mirror.blocks[index], mirror.document.findBlockByNumber(index), span)
        super().paintEvent(event)

    def _show(self, blocks: Sequence[Block], *, source: bool, spaced: bool) -> None:
        font = reading_font(_POINTS * self._zoom / 100)
        old, self._mirror = self._mirror, Mirror(blocks, font, source=source, spaced=spaced)
        self._centre_column()
        self._placing = True
        self.setDocument(self._mirror.document)
        self._placing = False
        self._mirror.document.contentsChange.connect(self._note_typing)
        old.document.deleteLater()

    def _centre_column(self) -> None:
        frame = self._mirror.document.rootFrame()
        column = _MEASURE * QFontMetricsF(self._mirror.document.defaultFont()).horizontalAdvance("x")
        margin = max(_LEAST_MARGIN, (self.viewport().width() - column) // 2)
        look = frame.frameFormat()
        if look.leftMargin() != margin:
            look.setMargin(margin)
            look.setTopMargin(36)
            look.setBottomMargin(160)
            with self._mirror.cursor():
                frame.setFrameFormat(look)

    def _height_of(self, units: int) -> int:
        cursor = QTextCursor(self.document())
        cursor.setPosition(units)
        return self.cursorRect(cursor).top() + self.verticalScrollBar().value()

    def _select(self, anchor: int, caret: int) -> None:
        cursor = self.textCursor()
        if (cursor.anchor(), cursor.position()) == (anchor, caret):
            return  # Setting the cursor would end what an input method is composing.
        cursor.setPosition(anchor)
        cursor.setPosition(caret, QTextCursor.MoveMode.KeepAnchor)
        self._placing = True
        self.setTextCursor(cursor)
        self._placing = False

    def _note_typing(self, start: int, _removed: int, added: int) -> None:
        if not self._mirror.writing:
            self._pending = self._mirror.edit_at(start, added)

    def _report_typing(self) -> None:
        """Qt's document cannot be corrected while it is reporting a change, so the news waits until now."""
        pending, self._pending = self._pending, None
        if pending:
            self.typed.emit(*pending)

    def _report_caret(self) -> None:
        if not (self._placing or self._pending):
            self.caret_moved.emit()
