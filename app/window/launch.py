"""Opens the window, in the order that gets the article on screen and marked soonest."""

import gc
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

import resources
from app.qt_check import check_qt
from app.settings import Settings, load_settings
from app.window.worker import Worker

if TYPE_CHECKING:
    from app.window.frame import Frame
    from app.window.workbench import Workbench

_SWITCH_INTERVAL = 0.0005
"""Seconds. Python's own 5 ms is paid at every call into Qt while another thread is busy, which would show."""
_NEVER = 10**9


def launch(
    path: Path | None,
    *,
    on_shown: Callable[[], object] = lambda: None,
    on_assembled: Callable[["Workbench"], object] = lambda workbench: None,
) -> int:
    """Start the suggestion process, load Qt, paint the article, and only then assemble the rest."""
    gc.disable()  # Nothing made at start-up is garbage.
    settings = load_settings()
    worker = Worker(settings)
    try:
        check_qt()
        frame, unopened = _show(settings, path)
        on_shown()
        return _run(frame, worker, unopened, on_assembled)
    finally:
        gc.enable()
        worker.close()


def _show(settings: Settings, path: Path | None) -> tuple["Frame", Path | None]:
    """The painted window, and `path` again if it may be something other than an article."""
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    from app.files.reading import SUFFIXES
    from app.window.frame import Frame

    sys.setswitchinterval(_SWITCH_INTERVAL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Unsaved text is offered again at the next start.
    application = QApplication(["dovetail"])
    application.setApplicationName("Dovetail")
    application.setDesktopFileName("dovetail")
    frame = Frame(settings)
    if path and path.suffix.lower() in SUFFIXES:
        frame.opening.open(path)
        path = None
    frame.window.show_and_paint()
    application.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
    return frame, path


def _run(frame: "Frame", worker: Worker, path: Path | None, on_assembled: Callable[["Workbench"], object]) -> int:
    from PySide6.QtWidgets import QApplication

    from app.window.workbench import Workbench

    workbench = Workbench(frame, worker)
    if path:
        workbench.opening.open(path)
    sys.excepthook = workbench.report_fault
    _collect_garbage_unnoticed()
    on_assembled(workbench)
    status = QApplication.exec()
    worker.close()  # First, or the workbench would wait for its answer.
    workbench.close()
    return status


def _collect_garbage_unnoticed() -> None:
    """A full collection stops every thread for tens of milliseconds, so it waits until the editor looks away."""
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication

    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    gc.enable()
    cast("QApplication", QApplication.instance()).applicationStateChanged.connect(
        lambda state: state == Qt.ApplicationState.ApplicationActive or gc.collect()
    )
