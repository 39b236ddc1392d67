"""The processes that `benchmark_window` starts. Each imports only what it measures, and prints one JSON object."""

import json
import sys
import time
from collections.abc import Callable
from itertools import cycle, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from app.window.workbench import Workbench

_SECONDS = 30
_KEY_EVERY_MS = 80
_TYPED = "The cart is old.|||||||| The cart is sturdy.||||||||\n"
"""Each bar is a beat without a key: pauses are what set off reading and analysis."""


class Probe:
    def __init__(self, article: Path, started: float) -> None:
        self.figures: dict[str, float] = {}
        self._article, self._started = article, started

    def bare(self) -> None:
        from PySide6.QtWidgets import QApplication, QMainWindow

        application = QApplication([])
        window = QMainWindow()
        window.resize(1320, 800)
        _after_first_paint(window, lambda: self._note("shown"), application.quit)
        window.show()
        application.exec()

    def parser(self) -> None:
        from app.parser_install import locate_parser
        from app.settings import Settings
        from core.analysis.parser import Parser

        Parser(locate_parser(Settings()))
        self._note("loaded")

    def start(self) -> None:
        def observe(bench: "Workbench") -> None:
            def look() -> None:
                if len(bench.offers.waiting) < len(bench.reader.reading.pairs):
                    self._note("judged")
                if bench.offers.suggestions:
                    self._note("suggested")
                    _leave()

            bench.offers.changed.connect(look)

        self._launch(observe, self._article)

    def idle(self) -> None:
        self._launch(lambda bench: _when(bench, lambda: bench.analyst.ready, lambda: self._time_pauses(bench)), None)

    def type_while_retraining(self) -> None:
        def begin(bench: "Workbench") -> None:
            bench.learning.retrain.trigger()
            self._type(bench)
            self._time_pauses(bench)

        self._launch(
            lambda bench: _when(bench, lambda: bool(bench.offers.suggestions), lambda: begin(bench)), self._article
        )

    def edit(self) -> None:
        def edit(bench: "Workbench") -> None:
            self.figures |= {"pairs": len(bench.reader.reading.pairs), "again": 0}
            bench.analyst.asked.connect(lambda pairs: self.figures.update(again=self.figures["again"] + len(pairs)))
            _go_to_the_middle(bench)
            bench.window.page.insertPlainText(" It rained.")
            _when(bench, lambda: bench.offers.settled, _leave)

        self._launch(lambda bench: _when(bench, lambda: bench.offers.settled, lambda: edit(bench)), self._article)

    def _launch(self, observer: Callable[["Workbench"], object], article: Path | None) -> None:
        import app.cli.main  # noqa: F401  (`dovetail FILE` pays for this too.)
        from app.window.launch import launch

        launch(article, on_shown=lambda: self._note("shown"), on_assembled=observer)

    def _note(self, figure: str) -> None:
        self.figures.setdefault(figure, time.time() - self._started)

    def _type(self, bench: "Workbench") -> None:
        from PySide6.QtCore import Qt, QTimer
        from PySide6.QtTest import QTest

        keys, analysing, retraining = cycle(_TYPED), list[bool](), list[bool]()

        def press() -> None:
            if (key := next(keys)) != "|":
                QTest.keyClick(bench.window.page, Qt.Key.Key_Return) if key == "\n" else QTest.keyClicks(
                    bench.window.page, key
                )
                analysing.append(bool(bench.offers.waiting))
                retraining.append(not bench.learning.retrain.isEnabled())
                count = len(analysing)
                self.figures |= {
                    "keys": count,
                    "analysing": sum(analysing) / count,
                    "retraining": sum(retraining) / count,
                }

        _go_to_the_middle(bench)
        timer = QTimer(bench.window, interval=_KEY_EVERY_MS)
        timer.timeout.connect(press)
        timer.start()

    def _time_pauses(self, bench: "Workbench") -> None:
        """A pause is the time between two ticks of a timer that is due every millisecond."""
        from PySide6.QtCore import Qt, QTimer

        ticks: list[float] = []

        def finish() -> None:
            pauses = sorted(1000 * (later - earlier) for earlier, later in pairwise(ticks))
            self.figures |= {"longest": pauses[-1], "rare": pauses[-len(pauses) // 1000], "seconds": _SECONDS}
            _leave()

        timer = QTimer(bench.window, interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        QTimer.singleShot(1000 * _SECONDS, finish)


def _after_first_paint(widget: "QWidget", *calls: Callable[[], object]) -> None:
    from PySide6.QtCore import QEvent, QObject, QTimer

    class Watcher(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Paint:
                watched.removeEventFilter(self)
                for call in calls:
                    QTimer.singleShot(0, call)
            return False

    widget.installEventFilter(Watcher(widget))


def _when(bench: "Workbench", condition: Callable[[], bool], then: Callable[[], object]) -> None:
    from PySide6.QtCore import QTimer

    if bench.analyst.problem:
        sys.exit(bench.analyst.problem)
    QTimer.singleShot(50, lambda: then() if condition() else _when(bench, condition, then))


def _go_to_the_middle(bench: "Workbench") -> None:
    pairs = bench.reader.reading.pairs
    bench.window.page.place_caret(pairs[len(pairs) // 2].range.end)


def _leave() -> None:
    from PySide6.QtCore import QCoreApplication

    QCoreApplication.exit()


if __name__ == "__main__":
    probe = Probe(Path(sys.argv[2]), float(sys.argv[3]))
    getattr(probe, sys.argv[1].replace("-", "_"))()
    print(json.dumps(probe.figures))
