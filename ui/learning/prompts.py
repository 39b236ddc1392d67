"""Asking which archive to learn from, and saying how it went. Neither blocks the event loop."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QGridLayout,
    QLabel,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from ui.controls import plain_label
from ui.learning.parts import button

_Mode = QFileDialog.FileMode


def tell(parent: QWidget, message: str, details: Sequence[str] = ()) -> None:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Learning", message, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDetailedText("\n".join(details))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def _file_dialog(parent: QWidget, title: str, mode: QFileDialog.FileMode, then: Callable[[Path], None]) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.setFileMode(mode)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog


class ArchiveDialog(QDialog):
    chosen = Signal(Path, object)
    """The earlier version, and the later one or None."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Learn from an archive")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(620)
        grid = QGridLayout(self)
        introduction = plain_label(
            "Dovetail finds the sentences that were fused or split between two versions of an article. Choose two "
            "files, or two folders whose files have the same names. "
            "For tracked changes in Word, leave “After” empty.",
            wrap=True,
        )
        grid.addWidget(introduction, 0, 0, 1, 4)
        self.before = self._add_row(grid, 1, "&Before")
        self.after = self._add_row(grid, 2, "&After")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.learn_button = buttons.addButton("&Learn", QDialogButtonBox.ButtonRole.AcceptRole)
        self.learn_button.setEnabled(False)
        grid.addWidget(buttons, 3, 0, 1, 4)
        self.before.textChanged.connect(lambda text: self.learn_button.setEnabled(bool(text.strip())))
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)

    def _add_row(self, grid: QGridLayout, row: int, name: str) -> QLineEdit:
        field = QLineEdit()
        label = QLabel(name)
        label.setBuddy(field)

        def chooser(kind: str, mode: QFileDialog.FileMode) -> QWidget:
            title = f"{kind} {name[1:].lower()} editing"
            made = button(f"{kind}…", lambda: _file_dialog(self, title, mode, lambda p: field.setText(str(p))).open())
            made.setAccessibleName(title)
            return made

        widgets = (label, field, chooser("File", _Mode.ExistingFile), chooser("Folder", _Mode.Directory))
        for column, widget in enumerate(widgets):
            grid.addWidget(widget, row, column)
        return field

    def _choose(self) -> None:
        before, after = self.before.text().strip(), self.after.text().strip()
        self.accept()
        self.chosen.emit(Path(before).expanduser(), Path(after).expanduser() if after else None)
