"""Qt's document as a view of the article's blocks."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtGui import QFont, QTextCursor, QTextDocument

from core.documents.article import Change
from core.documents.blocks import LINE_BREAK, Block, Kind, Position, Range, Run, Style, sliced
from core.text import Span
from ui.offsets import to_offset, to_units
from ui.page.looks import Looks, shown
from ui.theme import current_theme


def shared_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters the two texts share at their start, and then at their end."""
    shorter = min(len(old), len(new))
    head = bisect_left(range(shorter), True, key=lambda n: not new.startswith(old[: n + 1]))
    return head, bisect_left(range(shorter - head), True, key=lambda n: not new.endswith(old[-n - 1 :]))


class Mirror:
    """Qt edits its document first; `edit_at` reads off what it did, and `apply` makes it agree with the article."""

    def __init__(self, blocks: Sequence[Block], font: QFont, *, source: bool, spaced: bool) -> None:
        self.blocks = list(blocks)
        self.source = source
        self.spaced = spaced
        self.writing = False
        self.document = QTextDocument()
        self.document.setUndoRedoEnabled(False)
        self.document.setDefaultFont(font)
        self._looks = Looks(self.document, current_theme(), source=source, spaced=spaced)
        self._indexes: dict[int, int] = {}
        with self.cursor() as cursor:
            cursor.insertText("\n".join(map(shown, blocks)))
            for index in range(len(blocks)):
                self._style(cursor, index, fresh=True)

    @contextmanager
    def cursor(self) -> Iterator[QTextCursor]:
        """For changes that are not the editor's typing."""
        cursor = QTextCursor(self.document)
        was_writing, self.writing = self.writing, True
        cursor.beginEditBlock()
        try:
            yield cursor
        finally:
            cursor.endEditBlock()
            self.writing = was_writing

    def index_of(self, block_id: int) -> int | None:
        index = self._indexes.get(block_id, len(self.blocks))
        if index >= len(self.blocks) or self.blocks[index].id != block_id:
            self._indexes = {block.id: index for index, block in enumerate(self.blocks)}
        return self._indexes.get(block_id)

    def position(self, units: int) -> Position:
        line = self.document.findBlock(units)
        block = self.blocks[line.blockNumber()]
        return Position(block.id, to_offset(block.text, units - line.position()))

    def units(self, position: Position) -> int:
        index = self.index_of(position.block) or 0
        return self.document.findBlockByNumber(index).position() + to_units(self.blocks[index].text, position.offset)

    def spans(self, where: Range) -> Iterator[tuple[int, Span]]:
        """The index of each block that `where` touches, and the part of it that is covered."""
        first, last = self.index_of(where.start.block), self.index_of(where.end.block)
        for index in () if first is None or last is None else range(first, last + 1):
            end = where.end.offset if index == last else len(self.blocks[index].text)
            yield index, Span(where.start.offset if index == first else 0, end)

    def text(self, where: Range) -> str:
        """Plain text for the clipboard, with each anchor spelled out."""
        lines = (sliced(self.blocks[index].runs, span.start, span.end) for index, span in self.spans(where))
        texts = ("".join(run.label if run.style & Style.ANCHOR else run.text for run in runs) for runs in lines)
        return "\n".join(texts).replace(LINE_BREAK, "\n")

    def edit_at(self, start: int, added: int) -> tuple[Range, str] | None:
        """The replacement that Qt has just made, which it reports only roughly."""
        end = min(start + added, self.document.characterCount() - 1)
        first, last = self.document.findBlock(start), self.document.findBlock(end)
        blocks = self.blocks[first.blockNumber() : last.blockNumber() + 1 - self._surplus()]
        old = "\n".join(map(shown, blocks))
        new = "\n".join(self._texts(first.blockNumber(), last.blockNumber() + 1))
        head = to_offset(new, start - first.position())
        tail = len(new) - to_offset(new, end - first.position())
        more_head, more_tail = shared_ends(old[head : len(old) - tail], new[head : len(new) - tail])
        head, tail = head + more_head, tail + more_tail
        if old == new:
            return None
        return Range(_within(blocks, head), _within(blocks, len(old) - tail)), new[head : len(new) - tail]

    def apply(self, change: Change) -> None:
        """A tagged change is not typing, so Qt holds the old text; fusions made in bulk leave most of it alone."""
        if change.tag is None:
            self._apply(change)
            return
        with self.cursor():
            for part in change.parts(self.blocks[change.index : change.index + change.removed]):
                self._apply(part)

    def _apply(self, change: Change) -> None:
        stop = change.index + change.removed
        old = self.blocks[change.index : stop]
        held, wanted = (
            "\n".join(self._texts(change.index, stop + self._surplus())),
            "\n".join(map(shown, change.blocks)),
        )
        self.blocks[change.index : stop] = change.blocks
        if held == wanted and list(map(_plain_look, old)) == list(map(_plain_look, change.blocks)) == [True] * len(old):
            return
        with self.cursor() as cursor:
            if held != wanted:
                head, tail = shared_ends(held, wanted)
                start = self.document.findBlockByNumber(change.index).position()
                cursor.setPosition(start + to_units(held, head))
                cursor.setPosition(start + to_units(held, len(held) - tail), QTextCursor.MoveMode.KeepAnchor)
                cursor.insertText(wanted[head : len(wanted) - tail])
            for index in range(change.index, change.index + len(change.blocks)):
                self._style(cursor, index)

    def _surplus(self) -> int:
        """How many more blocks Qt holds than the article has been told of."""
        return self.document.blockCount() - len(self.blocks)

    def _texts(self, start: int, stop: int) -> list[str]:
        return [self.document.findBlockByNumber(index).text() for index in range(start, stop)]

    def _style(self, cursor: QTextCursor, index: int, *, fresh: bool = False) -> None:
        block = self.blocks[index]
        cursor.setPosition(self.document.findBlockByNumber(index).position())
        cursor.setBlockFormat(self._looks.of_block(block))
        if fresh and _plain_look(block):
            return
        cursor.setBlockCharFormat(self._looks.of_run(block, Run("")))
        for run in block.runs:
            cursor.setPosition(cursor.position() + to_units(run.text, len(run.text)), QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(self._looks.of_run(block, run))
            cursor.clearSelection()


def _plain_look(block: Block) -> bool:
    return block.kind is Kind.PARAGRAPH and bool(block.runs) and not any(run.style for run in block.runs)


def _within(blocks: Sequence[Block], offset: int) -> Position:
    """The place at `offset` of these blocks joined by newlines."""
    for block in blocks[:-1]:
        if offset <= len(block.text):
            return Position(block.id, offset)
        offset -= len(block.text) + 1
    return Position(blocks[-1].id, offset)
