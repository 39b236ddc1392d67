"""The About box and the list of keys."""

import html

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QMenuBar, QTextBrowser, QVBoxLayout, QWidget

from ui.controls import plain_label, push_button, row


class _Reading(QDialog):
    def __init__(self, parent: QWidget, title: str, lead: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(820, 760).boundedTo(parent.size() * 0.9))
        self.text = QTextBrowser()
        self.text.setAccessibleName(title)
        self.text.document().setDocumentMargin(12)
        close = push_button("Close")
        close.clicked.connect(self.accept)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 16, 18, 14)
        layout.addWidget(plain_label(title, role="title"))
        layout.addWidget(plain_label(lead, role="faint", wrap=True))
        layout.addWidget(self.text)
        layout.addLayout(row(None, close))


class AboutDialog(_Reading):
    def __init__(self, parent: QWidget, version: str, notice: str) -> None:
        lead = "Joins neighbouring sentences in the author’s own words, offline. It is built on this work:"
        super().__init__(parent, f"Dovetail {version}", lead)
        self.text.setPlainText(notice)


class ShortcutsDialog(_Reading):
    """Read off the menus, so that it cannot fall behind them."""

    def __init__(self, parent: QWidget, menu_bar: QMenuBar) -> None:
        lead = "In the panel, Up and Down choose a version, Enter accepts it, and Esc returns to the text."
        super().__init__(parent, "Keyboard shortcuts", lead)
        menus = [menu for action in menu_bar.actions() if isinstance(menu := action.menu(), QMenu)]
        tables = sorted(map(_table, menus), key=len, reverse=True)
        columns = (f'<td width="50%" style="padding-right:28px">{"".join(tables[side::2])}</td>' for side in (0, 1))
        self.text.setHtml(f'<table width="100%"><tr>{"".join(columns)}</tr></table>')


def _table(menu: QMenu) -> str:
    rows = "".join(_row(action) for action in menu.actions() if action.shortcuts())
    return f'<h4>{menu.title().replace("&", "")}</h4><table width="100%" cellpadding="2">{rows}</table>' if rows else ""


def _row(action: QAction) -> str:
    keys = html.escape(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
    return f'<tr><td>{html.escape(action.iconText())}</td><td align="right"><b>{keys}</b></td></tr>'
