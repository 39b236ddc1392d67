"""Questions that need an answer before work goes on."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from ui.controls import Choice


def ask(parent: QWidget, question: str, detail: str, *choices: Choice) -> None:
    """The first choice is the default. Cancel is always there, and does nothing."""
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("Dovetail")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{question}\n\n{detail}")
    buttons = [box.addButton(choice.label, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    box.setEscapeButton(box.addButton("Cancel", QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(buttons[0])
    buttons[0].setProperty("role", "primary")
    box.style().polish(buttons[0])
    for button, choice in zip(buttons, choices, strict=True):
        button.clicked.connect(lambda _=False, choice=choice: choice.act())
    box.open()


def ask_file_to_open(parent: QWidget, folder: Path, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent, "Open", str(folder), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    _open(dialog, then)


def ask_where_to_save(parent: QWidget, title: str, proposed: Path, then: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent, title, str(proposed.parent), f"{proposed.suffix} files (*{proposed.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposed.suffix)
    dialog.selectFile(proposed.name)
    _open(dialog, then)


def _open(dialog: QFileDialog, then: Callable[[Path], object]) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()
