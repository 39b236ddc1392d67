"""The Help menu."""

from importlib import metadata
from pathlib import Path

from ui.dialogs.help import AboutDialog, ShortcutsDialog
from ui.main_window import MainWindow

_DISTRIBUTION = "dovetail-editor"


def connect_help(window: MainWindow) -> None:
    window.commands.shortcuts.triggered.connect(lambda: ShortcutsDialog(window, window.menuBar()).open())
    window.commands.about.triggered.connect(
        lambda: AboutDialog(window, metadata.version(_DISTRIBUTION), _notice()).open()
    )


def _notice() -> str:
    """A checkout has NOTICE at its root; a wheel carries it among its licences."""
    checkout = Path(__file__).parents[2]
    if (checkout / "pyproject.toml").is_file():
        return (checkout / "NOTICE").read_text(encoding="utf-8")
    return metadata.distribution(_DISTRIBUTION).read_text("licenses/NOTICE") or ""
