"""Opens the window, in the order that gets the article on screen and marked soonest."""

import gc
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, cast

import resources
from app.qt_check import check_qt
from app.settings import Settings, load_settings

if TYPE_CHECKING:
    from app.window.frame import Frame
    from app.window.workbench import Workbench
    from app.window.worker import Worker

_SWITCH_INTERVAL = 0.0005
"""Seconds. Python's own 5 ms is paid at every call into Qt while another thread is busy, which would show."""
_NEVER = 10**9


def launch(
    path: Path | None,
    *,
    on_shown: Callable[[], object] = lambda: None,
    on_assembled: Callable[["Workbench"], object] = lambda workbench: None,
) -> int:
    """Paint the article, then start the suggestion process, which would have slowed that, then assemble the rest."""
    settings = load_settings()
    gc.disable()  # Nothing made at start-up is garbage.
    try:
        check_qt()
        frame = _frame(settings)
        unopened = _show(frame, path)
        on_shown()
        from app.window.worker import Worker

        with closing(Worker(settings)) as worker:  # Closed first, or the workbench would wait for its answer.
            workbench = _assemble(frame, worker, unopened)
            on_assembled(workbench)
            status = _run()
        workbench.close()
    finally:
        gc.enable()
    return status


def _frame(settings: Settings) -> "Frame":
    from PySide6.QtWidgets import QApplication

    from app.window.frame import Frame

    sys.setswitchinterval(_SWITCH_INTERVAL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Unsaved text is offered again at the next start.
    application = QApplication(["dovetail"])
    application.setApplicationName("Dovetail")
    application.setDesktopFileName("dovetail")
    return Frame(settings)


def _show(frame: "Frame", path: Path | None) -> Path | None:
    """Paint the window, and return `path` if it may be something other than an article."""
    from PySide6.QtGui import QGuiApplication, QIcon

    from app.files.reading import SUFFIXES

    if path and path.suffix.lower() in SUFFIXES:
        frame.opening.open(path)
        path = None
    frame.window.show_and_paint()
    QGuiApplication.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
    return path


def _assemble(frame: "Frame", worker: "Worker", path: Path | None) -> "Workbench":
    from app.window.workbench import Workbench

    workbench = Workbench(frame, worker)
    if path:
        workbench.opening.open(path)
    sys.excepthook = workbench.report_fault
    return workbench


def _run() -> int:
    """A full garbage collection stops every thread for tens of milliseconds, so it waits until focus leaves."""
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication

    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    gc.enable()
    application = cast("QApplication", QApplication.instance())
    application.applicationStateChanged.connect(
        lambda state: state == Qt.ApplicationState.ApplicationActive or gc.collect()
    )
    return application.exec()
