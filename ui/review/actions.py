"""What can be done in the review view, with its keys. They are the editing window's wherever it has one."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from core.learning.decision import Reason
from ui.controls import action_button, shortcut_text


class Actions(QObject):
    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view
        self.next = self._add("Next", "Alt+Down", "F8")
        self.previous = self._add("Previous", "Alt+Up", "Shift+F8")
        self.accept = self._add("Accept", "Ctrl+Return", "Ctrl+Enter")
        self.apply = self._add("Apply", "Ctrl+Return", "Ctrl+Enter")
        self.amend = self._add("Amend", "Ctrl+E")
        self.reject = self._add("Reject", "Ctrl+R")
        self.give_reason = self._add("Reject with a reason", "Ctrl+Shift+R")
        self.comment = self._add("Comment", "Ctrl+Shift+M")
        self.reopen = self._add("Reopen", "Ctrl+O")
        self.dismiss = self._add("Withdraw", "Ctrl+K")
        self.accept_all = self._add("Accept all", "Ctrl+Shift+A")
        self.apply_all = self._add("Apply all approved", "Ctrl+Shift+P")
        self.undo = self._add("Undo", "Ctrl+Z")
        self.save_as = self._add("Save as…", "Ctrl+Shift+S")
        self.reasons_menu = menu = QMenu(view)
        self.reject_because = {
            Reason.KEEP_SEPARATE: menu.addAction("&Keep these sentences separate"),
            Reason.AWKWARD: menu.addAction("This version is &awkward"),
            Reason.CHANGES_MEANING: menu.addAction("This version changes the &meaning"),
        }

    @property
    def hint(self) -> str:
        amend, reject = map(shortcut_text, (self.amend, self.reject))
        return f"Up and Down choose · Enter accepts · {amend} amends · {reject} rejects"

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Under X11 a text box would take Ctrl+E and Ctrl+K for itself. It may keep Undo."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
            return False
        keys = QKeySequence(event.keyCombination())
        return any(keys in action.shortcuts() for action in self._view.actions() if action is not self.undo)

    def _add(self, text: str, *keys: str) -> QAction:
        action = QAction(text, self._view)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setAutoRepeat(False)  # A key held down must not decide what nobody has read.
        self._view.addAction(action)
        return action


def button_while_enabled(action: QAction, text: str = "", *, role: str = "") -> QPushButton:
    """A button that is there only when its action applies."""
    button = action_button(action, text, role=role)
    button.setAutoDefault(False)
    action.enabledChanged.connect(button.setVisible)
    return button
