"""“Why this?”: the fusion graph, drawn as in Figure 1 of Elsner and Santhanam (2011)."""

from PySide6.QtCore import QLineF, QMargins, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QCheckBox, QDialog, QScrollArea, QVBoxLayout, QWidget

from core.candidate import Candidate
from core.fusion.diagram import Diagram, DiagramArc, DiagramMerger
from core.text import Span
from ui.controls import legible, plain_label, push_button, row
from ui.theme import current_theme, reading_font

_LEVEL = 20
_WORD_HEIGHT = 28
_WORD_GAP = 8
_BETWEEN_SENTENCES = 96
_MARGIN = 24
_LEGEND = (
    "Solid arrow: a link that this version uses.   Heavy arrow: the new link.   Dotted: not used.\n"
    "Double line: two words merged into one.   Struck out: a word that goes."
)


class GraphView(QWidget):
    """The first sentence's tree rises above it and the second's hangs below; what joins them runs between."""

    def __init__(self, diagram: Diagram) -> None:
        super().__init__()
        self._diagram = diagram
        self._options = False
        self.setFont(reading_font(11))
        self.setAccessibleName("Fusion graph")
        self.setAccessibleDescription(_in_words(diagram))
        self._arrange()

    def show_options(self, shown: bool) -> None:
        """Also draw the links and mergers that were possible but not chosen."""
        self._options = shown
        self._arrange()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(current_theme().paper))
            painter.translate((self.width() - self.minimumWidth()) // 2, (self.height() - self.minimumHeight()) // 2)
            for merger in self._diagram.mergers:
                if merger.chosen or self._options:
                    self._draw_merger(painter, merger)
            arcs = sorted(self._arcs(), key=lambda arc: arc.chosen)
            for arc in arcs:
                self._draw_arc(painter, arc)
            for arc in arcs:
                self._draw_label(painter, arc)
            self._draw_words(painter)

    def _arcs(self) -> list[DiagramArc]:
        return [arc for arc in self._diagram.arcs if arc.chosen or not arc.added or self._options]

    def _crosses(self, arc: DiagramArc) -> bool:
        words = self._diagram.words
        return arc.head is not None and words[arc.head].sentence != words[arc.dependent].sentence

    def _arrange(self) -> None:
        words = self._diagram.words
        self._levels = _levels([arc for arc in self._arcs() if not self._crosses(arc)])
        above, below = (
            _LEVEL * max((n for arc, n in self._levels.items() if words[arc.dependent].sentence == side), default=0)
            for side in (0, 1)
        )
        tops = (_MARGIN + above, _MARGIN + above + _WORD_HEIGHT + _BETWEEN_SENTENCES)
        reached = [float(_MARGIN), float(_MARGIN)]
        self.boxes: list[QRectF] = []
        for word in words:
            width = max(QFontMetricsF(self.font()).horizontalAdvance(legible(word.text)) + 14, 42)
            self.boxes.append(QRectF(reached[word.sentence], tops[word.sentence], width, _WORD_HEIGHT))
            reached[word.sentence] += width + _WORD_GAP
        self.setMinimumSize(int(max(reached)) + _MARGIN, tops[1] + _WORD_HEIGHT + below + _MARGIN)

    def _edge(self, word: int, *, outer: bool) -> QPointF:
        box = self.boxes[word]
        return QPointF(
            box.center().x(), box.top() if (self._diagram.words[word].sentence == 0) == outer else box.bottom()
        )

    def _route(self, arc: DiagramArc) -> tuple[QPainterPath, QPointF]:
        """The arc's path, and where its label goes."""
        crosses = self._crosses(arc)
        end = self._edge(arc.dependent, outer=not crosses)
        outward = -1 if self._diagram.words[arc.dependent].sentence == 0 else 1
        rise = QPointF(0, outward * (-_BETWEEN_SENTENCES / 2 if crosses else _LEVEL * self._levels[arc]))
        if arc.head is None:
            path = QPainterPath(end + rise)
            path.lineTo(end)
            return path, end + rise
        start = self._edge(arc.head, outer=not crosses) + QPointF(7 if arc.dependent > arc.head else -7, 0)
        path = QPainterPath(start)
        if crosses:
            path.cubicTo(start - rise, end + rise, end)
            return path, path.pointAtPercent(0.5)
        corner = QPointF(10 if end.x() > start.x() else -10, 0)
        path.quadTo(start + rise, start + rise + corner)
        path.lineTo(end + rise - corner)
        path.quadTo(end + rise, end)
        return path, (start + end) / 2 + rise

    def _draw_arc(self, painter: QPainter, arc: DiagramArc) -> None:
        path, _ = self._route(arc)
        colour = _colour(arc)
        style = Qt.PenStyle.SolidLine if arc.chosen else Qt.PenStyle.DotLine
        painter.strokePath(path, QPen(colour, 2.8 if arc.chosen and arc.added else 1.1, style))
        tip = path.currentPosition()
        back = -7 if tip.y() == self.boxes[arc.dependent].top() else 7
        head = QPainterPath()
        head.addPolygon(QPolygonF([tip, tip + QPointF(-4, back), tip + QPointF(4, back)]))
        painter.fillPath(head, colour)

    def _draw_label(self, painter: QPainter, arc: DiagramArc) -> None:
        font = QFont(QGuiApplication.font().family())
        font.setPointSizeF(9 if arc.added and arc.chosen else 7.5)
        font.setBold(arc.added and arc.chosen)
        box = QFontMetricsF(font).boundingRect(arc.label).adjusted(-2, 0, 2, 0)
        box.moveCenter(self._route(arc)[1])
        painter.fillRect(box, QColor(current_theme().paper))
        painter.setFont(font)
        painter.setPen(_colour(arc))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, arc.label)

    def _draw_merger(self, painter: QPainter, merger: DiagramMerger) -> None:
        theme = current_theme()
        line = QLineF(self._edge(merger.first, outer=False), self._edge(merger.second, outer=False))
        double = [QPen(QColor(theme.added), 5), QPen(QColor(theme.paper), 2)]
        for pen in double if merger.chosen else [QPen(QColor(theme.faint), 1, Qt.PenStyle.DotLine)]:
            painter.setPen(pen)
            painter.drawLine(line)

    def _draw_words(self, painter: QPainter) -> None:
        theme = current_theme()
        for word, box in zip(self._diagram.words, self.boxes, strict=True):
            painter.setPen(QColor(theme.line))
            painter.setBrush(QColor(theme.wash if word.kept else theme.paper))
            painter.drawRoundedRect(box, 6, 6)
            font = QFont(self.font())
            font.setStrikeOut(not word.kept)
            painter.setFont(font)
            painter.setPen(QColor(theme.ink if word.kept else theme.removed))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, legible(word.text))


class WhyDialog(QDialog):
    def __init__(self, parent: QWidget, candidate: Candidate, diagram: Diagram) -> None:
        super().__init__(parent)
        self.setWindowTitle("Why this?")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.graph = GraphView(diagram)
        wording = plain_label(legible(candidate.text), wrap=True)
        wording.setFont(reading_font(13))
        scroller = QScrollArea()
        scroller.setAccessibleName("Fusion graph")
        scroller.setWidget(self.graph)
        scroller.setWidgetResizable(True)
        options = QCheckBox("Show the &options not taken")
        options.setEnabled(
            any(arc.added and not arc.chosen for arc in diagram.arcs)
            or not all(each.chosen for each in diagram.mergers)
        )
        options.toggled.connect(self.graph.show_options)
        close = push_button("Close")
        close.clicked.connect(self.accept)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 16, 18, 14)
        layout.setSpacing(10)
        layout.addWidget(wording)
        layout.addWidget(plain_label(legible(candidate.explanation), role="faint", wrap=True))
        layout.addWidget(scroller, 1)
        layout.addWidget(plain_label(_LEGEND, role="faint"))
        layout.addLayout(row(options, None, close))
        wanted = self.graph.minimumSize().grownBy(QMargins(30, 115, 30, 115))
        self.resize(wanted.expandedTo(QSize(720, 420)).boundedTo(parent.size() * 0.95))


def _colour(arc: DiagramArc) -> QColor:
    theme = current_theme()
    return QColor(theme.faint if not arc.chosen else theme.accent if arc.added else theme.ink)


def _levels(arcs: list[DiagramArc]) -> dict[DiagramArc, int]:
    """How high each arc must rise to clear the shorter ones under it. A root clears them all."""
    reaches = {arc: Span(*sorted((arc.head, arc.dependent))) for arc in arcs if arc.head is not None}
    levels: dict[DiagramArc, int] = {}
    for arc, reach in sorted(reaches.items(), key=lambda item: len(item[1])):
        levels[arc] = 1 + max((level for other, level in levels.items() if reaches[other].overlaps(reach)), default=0)
    roots = {
        arc: 1
        + max(
            (levels[other] for other, reach in reaches.items() if reach.start <= arc.dependent <= reach.end), default=0
        )
        for arc in arcs
        if arc.head is None
    }
    return levels | roots


def _in_words(diagram: Diagram) -> str:
    """The drawing's news, for a screen reader."""
    words = [word.text for word in diagram.words]
    merged = [f"“{words[each.first]}” and “{words[each.second]}” merge." for each in diagram.mergers if each.chosen]
    linked = [
        f"“{words[arc.dependent]}” joins “{words[arc.head]}” as {arc.label}."
        for arc in diagram.arcs
        if arc.chosen and arc.added and arc.head is not None
    ]
    return " ".join(merged + linked)
