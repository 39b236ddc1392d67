"""Acceptance over time and by construction, painted in the palette's colours."""

from collections.abc import Sequence
from datetime import date, timedelta

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.learning.records import Tally

_MOST_POINTS = 40
_MOST_BARS = 10
_Align = Qt.AlignmentFlag


def by_period(days: Sequence[tuple[date, Tally]]) -> list[tuple[date, Tally]]:
    """Days gathered into periods of equal length, few enough to read. A period is named by its first day."""
    if not days:
        return []
    start = days[0][0]
    length = (days[-1][0] - start).days // _MOST_POINTS + 1
    periods: dict[date, Tally] = {}
    for day, tally in days:
        period = start + timedelta((day - start).days // length * length)
        periods[period] = periods.get(period, Tally()) + tally
    return list(periods.items())


def _day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _share(tally: Tally) -> str:
    return f"{tally.rate:.0%} of {tally.total:,}"


class _Plot(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumSize(280, 180)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._ink(0.7))
            if self.accessibleDescription():
                self._draw(painter)
            else:
                painter.drawText(self.rect(), _Align.AlignCenter, "Accept or reject a suggestion to see it here.")

    def _draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _describe(self, rows: Sequence[tuple[str, Tally]]) -> None:
        self.setAccessibleDescription("; ".join(f"{label}: {_share(tally)} accepted" for label, tally in rows))
        self.update()

    def _ink(self, strength: float) -> QColor:
        colour = self.palette().color(QPalette.ColorRole.WindowText)
        colour.setAlphaF(strength)
        return colour

    def _accent(self) -> QColor:
        return self.palette().color(QPalette.ColorRole.Link)


class TimePlot(_Plot):
    def __init__(self) -> None:
        super().__init__("Acceptance over time")
        self._periods: list[tuple[date, Tally]] = []

    def show_days(self, days: Sequence[tuple[date, Tally]]) -> None:
        self._periods = by_period(days)
        self._describe([(_day(day), tally) for day, tally in self._periods])

    def _draw(self, painter: QPainter) -> None:
        line = self.fontMetrics().height()
        margin = self.fontMetrics().horizontalAdvance("100%") + 10
        area = QRectF(self.rect()).adjusted(margin, line / 2 + 2, -10, -line - 10)
        self._draw_axes(painter, area, line)
        first, span = self._periods[0][0], (self._periods[-1][0] - self._periods[0][0]).days
        points = [
            QPointF(
                area.left() + area.width() * ((day - first).days / span if span else 0.5),
                area.bottom() - area.height() * tally.rate,
            )
            for day, tally in self._periods
        ]
        painter.setPen(QPen(self._accent(), 2))
        painter.setBrush(self._accent())
        painter.drawPolyline(QPolygonF(points))
        for point in points:
            painter.drawEllipse(point, 2.5, 2.5)

    def _draw_axes(self, painter: QPainter, area: QRectF, line: int) -> None:
        for share in (0, 0.25, 0.5, 0.75, 1):
            y = area.bottom() - area.height() * share
            painter.setPen(self._ink(0.12))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(self._ink(0.7))
            painter.drawText(QRectF(0, y - line / 2, area.left() - 8, line), _Align.AlignRight, f"{share:.0%}")
        dates = QRectF(area.left(), area.bottom() + 8, area.width(), line)
        if len(self._periods) == 1:
            day, tally = self._periods[0]
            painter.drawText(dates, _Align.AlignHCenter, f"{_day(day)}: {_share(tally)}")
        else:
            painter.drawText(dates, _Align.AlignLeft, _day(self._periods[0][0]))
            painter.drawText(dates, _Align.AlignRight, _day(self._periods[-1][0]))


class ConstructionPlot(_Plot):
    def __init__(self) -> None:
        super().__init__("Acceptance by construction")
        self._bars: list[tuple[str, Tally]] = []

    def show_constructions(self, tallies: Sequence[tuple[str, Tally]]) -> None:
        """`tallies` come most used first."""
        self._bars = [(name.replace("-", " ").replace("_", " "), tally) for name, tally in tallies]
        if len(self._bars) > _MOST_BARS:
            rest = sum((tally for _, tally in self._bars[_MOST_BARS - 1 :]), Tally())
            self._bars[_MOST_BARS - 1 :] = [("all others", rest)]
        self._describe(self._bars)

    def _draw(self, painter: QPainter) -> None:
        metrics = self.fontMetrics()
        names = min(max(metrics.horizontalAdvance(name) for name, _ in self._bars) + 2, self.width() * 2 // 5)
        figures = max(metrics.horizontalAdvance(_share(tally)) for _, tally in self._bars) + 10
        height = min(self.height() / len(self._bars), metrics.height() * 2)
        for index, (name, tally) in enumerate(self._bars):
            row = QRectF(0, index * height, self.width(), height)
            track = QRectF(names + 10, row.center().y() - 5, self.width() - names - figures - 10, 10)
            painter.setPen(self._ink(1))
            painter.drawText(row, _Align.AlignVCenter, metrics.elidedText(name, Qt.TextElideMode.ElideRight, names))
            painter.setPen(self._ink(0.7))
            painter.drawText(row, _Align.AlignVCenter | _Align.AlignRight, _share(tally))
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1, self._ink(0.12)), (tally.rate, self._accent())):
                painter.setBrush(colour)
                painter.drawRoundedRect(track.adjusted(0, 0, (share - 1) * track.width(), 0), 3, 3)
