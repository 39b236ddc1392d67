"""Opens the window."""

import gc
import signal
import sys
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from app.qt_check import check_qt
from app.settings import Settings, load_settings
from app.window.worker import Worker

if TYPE_CHECKING:
    from app.window.workbench import Workbench

_SWITCH_INTERVAL = 0.0005
"""Seconds. Python's own 5 ms is paid at every call into Qt while another thread is busy, which would show."""


def launch(path: Path | None, *, observer: Callable[["Workbench"], object] | None = None) -> int:
    """The suggestion process starts first, so that the parser loads while Qt does.

    An `observer`, such as a benchmark, is handed the workbench before the window shows.
    """
    settings = load_settings()
    worker = Worker(settings)
    try:
        check_qt()
        return _run(path, settings, worker, observer)
    finally:
        worker.close()


def _run(
    path: Path | None, settings: Settings, worker: Worker, observer: Callable[["Workbench"], object] | None
) -> int:
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    from app.window.workbench import Workbench

    sys.setswitchinterval(_SWITCH_INTERVAL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Unsaved text is offered again at the next start.
    application = QApplication(["dovetail"])
    application.setApplicationName("Dovetail")
    application.setDesktopFileName("dovetail")
    application.setWindowIcon(QIcon(str(files("resources") / "icon.svg")))
    workbench = Workbench(settings, worker)
    if path:
        workbench.opening.open(path)
    if observer:
        observer(workbench)
    workbench.window.show()
    gc.freeze()
    status = application.exec()
    worker.close()  # First, or the workbench would wait for its answer.
    workbench.close()
    return status
