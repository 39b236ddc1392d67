"""Finds out beforehand why Qt could not start on Linux, where it would otherwise abort with no useful message."""

import ctypes
import importlib
import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from core.errors import DovetailError

# Each library that Qt's wheels link to, with the Debian package that has it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}

_WITHOUT_SCREEN = "or work without a window: `dovetail --help` lists the commands"


def check_qt() -> None:
    """Raise DovetailError, with the remedy, unless the window can open."""
    linux = sys.platform == "linux"
    x11 = linux and _uses_x11()
    if x11 and not os.environ.get("DISPLAY"):
        raise DovetailError(f"There is no display. Start Dovetail from a desktop or with `ssh -X`, {_WITHOUT_SCREEN}.")
    try:
        importlib.import_module("PySide6.QtWidgets")
        if x11:
            ctypes.CDLL(str(_platform_plugins() / "libqxcb.so"))
    except (ImportError, OSError) as error:
        if linux:
            require_libraries(QT_LIBRARIES | X11_LIBRARIES if x11 else QT_LIBRARIES)
        raise DovetailError(f"Qt could not be loaded ({error}). Install Dovetail again.") from error
    if x11 and not _display_answers():
        raise DovetailError(f"The display {os.environ['DISPLAY']} does not answer. Correct DISPLAY, {_WITHOUT_SCREEN}.")


def main() -> None:
    """The check as a program of its own, which `dev.py` runs before the tests."""
    try:
        check_qt()
    except DovetailError as error:
        sys.exit(str(error))


def require_libraries(libraries: Mapping[str, str]) -> None:
    """Raise DovetailError with the command that installs those that are missing, if any are."""
    missing = {library: package for library, package in libraries.items() if not _loads(library)}
    if not missing:
        return
    if shutil.which("apt-get"):
        remedy = f"Run: sudo apt-get install {' '.join(missing.values())}"
    elif installer := next(filter(shutil.which, ("dnf", "zypper")), None):
        remedy = f"Run: sudo {installer} install " + " ".join(f"'{library}()(64bit)'" for library in missing)
    else:
        remedy = f"Install the packages that provide: {' '.join(missing)}"
    raise DovetailError(f"The window needs system libraries that are not installed. {remedy}")


def _uses_x11() -> bool:
    """Qt tries the platforms that it is given in turn; given none, Wayland if that is running, and else X11."""
    if platforms := os.environ.get("QT_QPA_PLATFORM"):
        names = [platform.partition(":")[0] for platform in platforms.split(";")]
    else:
        names = ["wayland", "xcb"]
    socket = Path(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY", "wayland-0"))
    return "xcb" in names and all(n == "xcb" or (n.startswith("wayland") and not socket.exists()) for n in names)


def _platform_plugins() -> Path:
    from PySide6.QtCore import QLibraryInfo

    return Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _display_answers() -> bool:
    """The connection stays open, because an X server resets when its last client leaves."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
