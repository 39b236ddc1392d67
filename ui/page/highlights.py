"""What is drawn behind the text: offered pairs, the chosen pair, locks and search matches."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from math import ceil
from typing import cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPixmap, QTextBlock

from core.documents.blocks import Block, Kind, Range
from core.text import Span
from ui.offsets import to_units
from ui.page.mirror import Mirror, shared_ends
from ui.theme import Theme, current_theme

_DOT_PITCH = 4


class Layer(Enum):
    """In the order in which they are painted. Each has a shape of its own, not only a colour."""

    LOCKED = auto()
    CHOSEN = auto()
    FOUND = auto()
    PROPOSED = auto()
    OFFERED = auto()
    JOINT = auto()
    """The gap between an offered pair's sentences."""


class Highlights:
    def __init__(self) -> None:
        self._spans: dict[Layer, dict[int, list[Span]]] = {layer: {} for layer in Layer}

    def set(self, layer: Layer, ranges: Iterable[Range], mirror: Mirror) -> None:
        spans: defaultdict[int, list[Span]] = defaultdict(list)
        for where in ranges:
            for index, span in mirror.spans(where):
                spans[mirror.blocks[index].id].append(span)
        self._spans[layer] = dict(spans)

    def of(self, layer: Layer, block: Block) -> list[Span]:
        return self._spans[layer].get(block.id, [])

    def follow(self, old: Sequence[Block], new: Sequence[Block]) -> None:
        """Keep highlights on their words through an edit, and drop those that it touched."""
        texts = {block.id: block.text for block in new}
        for block in old:
            before, after = block.text, texts.get(block.id, "")
            head, tail = shared_ends(before, after)
            for spans in self._spans.values():
                if block.id in spans:
                    spans[block.id] = [
                        span if span.end <= head else span.shifted(len(after) - len(before))
                        for span in spans[block.id]
                        if span.end <= head or span.start >= len(before) - tail
                    ]

    def paint(self, painter: QPainter, block: Block, line: QTextBlock, visible: Span) -> None:
        """Paint in the document's coordinates, those highlights that reach into the `visible` text."""
        theme = current_theme()
        for layer in Layer:
            spans = [span for span in self.of(layer, block) if span.start <= visible.end and visible.start <= span.end]
            for span in spans if layer is Layer.JOINT else _united(spans, across=int(layer is Layer.LOCKED)):
                for box in _boxes(line, Span(to_units(block.text, span.start), to_units(block.text, span.end))):
                    _PAINTERS[layer](painter, box, theme)
        margin = line.layout().position() + QPointF(line.blockFormat().leftMargin(), 0)
        if self.of(Layer.LOCKED, block):
            _padlock(painter, line.layout().position() + QPointF(-24, 11), theme)
        if margin != line.layout().position():
            _ornament(painter, block.kind, margin, line, theme)


def _united(spans: list[Span], *, across: int) -> list[Span]:
    """Spans that overlap, or lie at most `across` characters apart, as one."""
    united: list[Span] = []
    for span in sorted(spans):
        if united and span.start <= united[-1].end + across:
            united[-1] = Span(united[-1].start, max(united[-1].end, span.end))
        else:
            united.append(span)
    return united


def _boxes(line: QTextBlock, units: Span) -> Iterator[QRectF]:
    layout = line.layout()
    first, last = (layout.lineForTextPosition(at) for at in (units.start, max(units.end - 1, units.start)))
    if not (first.isValid() and last.isValid()):
        return
    for number in range(first.lineNumber(), last.lineNumber() + 1):
        row = layout.lineAt(number)
        ends = (max(units.start, row.textStart()), min(units.end, row.textStart() + row.textLength()))
        left, right = sorted(cast("tuple[float, int]", row.cursorToX(end))[0] for end in ends)
        right = min(right, row.naturalTextRect().right())
        yield QRectF(left, row.y(), right - left, row.height()).translated(layout.position())


def _hatch(painter: QPainter, box: QRectF, theme: Theme) -> None:
    painter.fillRect(box, QColor(theme.chrome))
    painter.fillRect(box, QBrush(QColor(theme.line), Qt.BrushStyle.BDiagPattern))


def _wash(painter: QPainter, box: QRectF, theme: Theme) -> None:
    painter.fillRect(box.adjusted(-2, -1, 2, 1), QColor(theme.wash))
    painter.setPen(QPen(QColor(theme.accent), 1.6))
    painter.drawLine(box.bottomLeft(), box.bottomRight())


def _outline(painter: QPainter, box: QRectF, theme: Theme) -> None:
    painter.setPen(QColor(theme.faint))
    painter.setBrush(QColor(theme.notice))
    painter.drawRoundedRect(box, 3, 3)


def _dots(painter: QPainter, box: QRectF, theme: Theme) -> None:
    """Tiled, since stroking a dotted line is the slowest part of painting a page."""
    strip = QRectF(round(box.left()) - 1, round(box.bottom()) - 2, box.width() + 1, _DOT_PITCH)
    painter.drawTiledPixmap(strip, _dot(theme.accent, painter.device().devicePixelRatio()), QPointF())


@cache
def _dot(colour: str, scale: float) -> QPixmap:
    pixels = ceil(_DOT_PITCH * scale)
    tile = QPixmap(pixels, pixels)
    tile.setDevicePixelRatio(scale)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), 1.5, c=Qt.PenCapStyle.RoundCap))
        painter.drawPoint(QPointF(1.5, 1.5))
    return tile


def _double_rule(painter: QPainter, box: QRectF, theme: Theme) -> None:
    for drop in (-1, 2):
        painter.fillRect(QRectF(box.left(), round(box.bottom()) + drop, box.width(), 1), QColor(theme.faint))


def _tie(painter: QPainter, box: QRectF, theme: Theme) -> None:
    """A musician's tie over the gap where the two sentences would join."""
    size = box.height()
    top = QPointF(box.left() - size * 0.04, box.top() + size * 0.24)
    path = QPainterPath(top - QPointF(size * 0.24, 0))
    path.quadTo(top - QPointF(0, size * 0.32), top + QPointF(size * 0.24, 0))
    painter.strokePath(path, QPen(QColor(theme.accent), 1.6, c=Qt.PenCapStyle.RoundCap))


def _padlock(painter: QPainter, top: QPointF, theme: Theme) -> None:
    painter.setPen(QPen(QColor(theme.faint), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(top.x() - 3, top.y() - 5, 6, 10), 3, 3)
    painter.setBrush(QColor(theme.faint))
    painter.drawRoundedRect(QRectF(top.x() - 4.5, top.y(), 9, 7), 1, 1)


def _ornament(painter: QPainter, kind: Kind, corner: QPointF, line: QTextBlock, theme: Theme) -> None:
    """A bullet for a list item; a rule beside a quotation or a table cell."""
    if kind is Kind.LIST_ITEM:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.faint))
        painter.drawEllipse(corner + QPointF(-12, line.layout().lineAt(0).height() * 0.56), 2.5, 2.5)
    else:
        height = line.layout().boundingRect().height()
        painter.fillRect(
            QRectF(corner.x() - 14, corner.y(), 3 if kind is Kind.QUOTE else 1, height), QColor(theme.line)
        )


_PAINTERS = {
    Layer.LOCKED: _hatch,
    Layer.CHOSEN: _wash,
    Layer.FOUND: _outline,
    Layer.PROPOSED: _double_rule,
    Layer.OFFERED: _dots,
    Layer.JOINT: _tie,
}
