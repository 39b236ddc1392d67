"""Everything that the editor can ask for, with its keys and its place in the menus."""

from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from core.learning.decision import Reason

_Key = QKeySequence.StandardKey


class Commands:
    """Presenters connect to these actions, and enable the ones that apply."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._file(self.add_menu("&File"))
        self._edit(self.add_menu("&Edit"))
        self._suggestions(self.add_menu("&Suggestions"))
        self.review_menu = self.add_menu("&Review")
        self.learning_menu = self.add_menu("&Learning")
        self._view(self.add_menu("&View"))
        self._help(self.add_menu("&Help"))

    def add_menu(self, title: str) -> QMenu:
        menu = QMenu(title, self._window)
        self._window.menuBar().addMenu(menu)
        return menu

    def add(self, menu: QMenu, text: str, *keys: str | QKeySequence.StandardKey) -> QAction:
        action = QAction(text, self._window)
        action.setIconText(text.replace("&", "").removesuffix("…"))
        bindings = (QKeySequence.keyBindings(key) if isinstance(key, _Key) else [QKeySequence(key)] for key in keys)
        action.setShortcuts(list({each.toString(): each for binding in bindings for each in binding}.values()))
        menu.addAction(action)
        return action

    def needing_an_article(self) -> list[QAction]:
        saving = [self.save, self.save_as, self.export_tracked]
        editing = [self.cut, self.copy, self.select_all, self.copy_clean, self.lock, self.switch_focus]
        moving = [self.find, self.find_next, self.find_previous, self.next, self.previous, self.fuse_here]
        return [*saving, *editing, *moving]

    def claims(self, event: QKeyEvent) -> bool:
        """Whether the keys belong to a command on pairs. While it is disabled they must not edit text instead."""
        keys = QKeySequence(event.keyCombination())
        return any(keys in action.shortcuts() for action in self.suggestions_menu.actions())

    def _file(self, menu: QMenu) -> None:
        self.new = self.add(menu, "&New", _Key.New)
        self.open = self.add(menu, "&Open…", _Key.Open)
        self.recent_menu = menu.addMenu("Open &recent")
        self.sample = self.add(menu, "Open the sa&mple article")
        menu.addSeparator()
        self.save = self.add(menu, "&Save", _Key.Save)
        self.save_as = self.add(menu, "Save &as…", "Ctrl+Shift+S")
        self.track_changes = self.add(menu, "Save Word edits as &tracked changes")
        self.track_changes.setCheckable(True)
        self.track_changes.setChecked(True)
        self.export_tracked = self.add(menu, "E&xport to Word with tracked changes…", "Ctrl+Shift+X")
        self.encoding_menu = menu.addMenu("&Encoding")
        menu.addSeparator()
        self.quit = self.add(menu, "&Quit", "Ctrl+Q")

    def _edit(self, menu: QMenu) -> None:
        self.undo = self.add(menu, "&Undo", _Key.Undo)
        self.redo = self.add(menu, "&Redo", "Ctrl+Shift+Z", _Key.Redo)
        menu.addSeparator()
        self.cut = self.add(menu, "Cu&t", _Key.Cut)
        self.copy = self.add(menu, "&Copy", _Key.Copy)
        self.paste = self.add(menu, "&Paste", _Key.Paste)
        self.select_all = self.add(menu, "Select &all", _Key.SelectAll)
        self.copy_clean = self.add(menu, "Copy the article as cl&ean text", "Ctrl+Shift+C")
        menu.addSeparator()
        self.find = self.add(menu, "&Find…", _Key.Find)
        self.find_next = self.add(menu, "Find &next", "F3", "Ctrl+G")
        self.find_previous = self.add(menu, "Find pre&vious", "Shift+F3", "Ctrl+Shift+G")
        menu.addSeparator()
        self.lock = self.add(menu, "&Lock or unlock passage", "Ctrl+L")
        menu.addSeparator()
        self.settings = self.add(menu, "&Settings…", "Ctrl+,")

    def _suggestions(self, menu: QMenu) -> None:
        self.suggestions_menu = menu
        self.next = self.add(menu, "&Next suggestion", "Alt+Down", "F8")
        self.previous = self.add(menu, "&Previous suggestion", "Alt+Up", "Shift+F8")
        self.fuse_here = self.add(menu, "&Fuse with the next sentence", "Ctrl+J")
        menu.addSeparator()
        self.choose = [self.add(menu, f"Choose version &{number}", f"Ctrl+{number}") for number in (1, 2, 3)]
        self.accept = self.add(menu, "&Accept", "Ctrl+Return", "Ctrl+Enter")
        self.propose = self.add(menu, "Propose to a re&viewer", "Ctrl+Shift+Return", "Ctrl+Shift+Enter")
        self.edit = self.add(menu, "&Edit before accepting", "Ctrl+E")
        self.skip = self.add(menu, "&Skip", "Ctrl+K")
        self.reject = self.add(menu, "&Reject", "Ctrl+R")
        self.give_reason = self.add(menu, "Reject wi&th a reason…", "Ctrl+Shift+R")
        self.reasons_menu = QMenu(self._window)
        self.reject_because = {
            Reason.KEEP_SEPARATE: self.add(self.reasons_menu, "&Keep these sentences separate"),
            Reason.AWKWARD: self.add(self.reasons_menu, "This version is &awkward"),
            Reason.CHANGES_MEANING: self.add(self.reasons_menu, "This version changes the &meaning"),
        }
        self.why = self.add(menu, "&Why this?", "Ctrl+/")
        menu.addSeparator()
        self.keep = self.add(menu, "&Keep the selected words", "Ctrl+Shift+K")
        self.drop = self.add(menu, "&Drop the selected words", "Ctrl+Shift+D")
        self.budget = self.add(menu, "Set a word &budget", "Ctrl+Shift+B")
        self.clear_marks = self.add(menu, "&Clear the marks and the budget", "Ctrl+Shift+Backspace")
        menu.addSeparator()
        self.unskip = self.add(menu, "S&how skipped suggestions")
        self.take_back = self.add(menu, "Take back the &last rejection", "Ctrl+U")
        self.rejections = self.add(menu, "Re&jected suggestions…")

    def _view(self, menu: QMenu) -> None:
        self.zoom_in = self.add(menu, "Zoom &in", _Key.ZoomIn, "Ctrl+=")
        self.zoom_out = self.add(menu, "Zoom &out", _Key.ZoomOut)
        self.zoom_reset = self.add(menu, "&Actual size", "Ctrl+0")
        menu.addSeparator()
        names = {"system": "Follow the &system's theme", "light": "&Light theme", "dark": "&Dark theme"}
        self.themes = {theme: self.add(menu, text) for theme, text in names.items()}
        for action in self.themes.values():
            action.setCheckable(True)
        menu.addSeparator()
        self.switch_focus = self.add(menu, "&Move between text and panel", "F6")

    def _help(self, menu: QMenu) -> None:
        self.shortcuts = self.add(menu, "&Keyboard shortcuts", "F1")
        self.about = self.add(menu, "&About Dovetail")
