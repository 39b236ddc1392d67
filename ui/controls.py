"""Small controls that the rest of the window is built from."""

import html
import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLayout, QPushButton, QSizePolicy, QTextEdit, QVBoxLayout, QWidget

from core.text import NOTE, OBJECT

_STAND_INS = str.maketrans({OBJECT: "▣", NOTE: "†"})


@dataclass(frozen=True, slots=True)
class Choice:
    """A way out that a message offers."""

    label: str
    act: Callable[[], object]
    primary: bool = False


def legible(text: str) -> str:
    """`text` with a visible sign for each note or object, character for character."""
    return text.translate(_STAND_INS)


def escaped(text: str) -> str:
    """Article text made safe for a rich-text label."""
    return html.escape(legible(text))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shortcut_text(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def plain_label(text: str = "", *, role: str = "", wrap: bool = False) -> QLabel:
    """A label that never reads its text as markup."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setProperty("role", role)
    return label


def rich_label() -> QLabel:
    label = plain_label(wrap=True)
    label.setTextFormat(Qt.TextFormat.RichText)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    return label


def push_button(text: str, *, role: str = "") -> QPushButton:
    button = QPushButton(text)
    button.setProperty("role", role)
    button.setAccessibleName(text.replace("&", ""))
    button.setAutoDefault(True)  # Enter presses it while it has the focus, outside dialogs too.
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the caret where the editor was typing.
    return button


def action_button(action: QAction, text: str = "", *, role: str = "") -> QPushButton:
    """A button that triggers `action`, is enabled with it, and teaches its shortcut."""
    button = push_button(text or action.iconText(), role=role)
    button.setAccessibleName(action.iconText())
    button.setToolTip(f"{action.iconText()}  {shortcut_text(action)}".strip())
    button.setEnabled(action.isEnabled())
    action.enabledChanged.connect(button.setEnabled)
    button.clicked.connect(action.trigger)
    return button


def choice_button(choice: Choice) -> QPushButton:
    button = push_button(choice.label, role="primary" if choice.primary else "")
    button.clicked.connect(lambda: choice.act())
    return button


def announce(widget: QWidget, message: str) -> None:
    """Have a screen reader say something that happened away from the focus."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, message))


def row(*widgets: QWidget | None, spacing: int = 6) -> QHBoxLayout:
    """Widgets side by side; None stands for a stretch."""
    layout = QHBoxLayout()
    layout.setSpacing(spacing)
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget)
    return layout


def column(*widgets: QWidget, indent: int = 0, spacing: int = 0) -> QWidget:
    """Widgets one above another, as one widget."""
    box = QWidget()
    layout = QVBoxLayout(box)
    layout.setContentsMargins(indent, 0, indent, 0)
    layout.setSpacing(spacing)
    for widget in widgets:
        layout.addWidget(widget)
    return box


def empty(layout: QLayout) -> None:
    """Delete every widget in `layout`."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


class FittedText(QTextEdit):
    """A text box exactly as tall as its text."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def _fit(self) -> None:
        self.setFixedHeight(math.ceil(self.document().size().height()) + 2 * self.frameWidth())
