"""The few pieces that the Learning view's pages share."""

from collections.abc import Callable, Sequence
from datetime import datetime

from PySide6.QtWidgets import QHeaderView, QPushButton, QTreeWidget

from ui.controls import push_button


def button(text: str, action: Callable[[], object], *, role: str = "") -> QPushButton:
    made = push_button(text, role=role)
    made.setAutoDefault(False)  # Enter in the search field must not press anything.
    made.clicked.connect(lambda: action())
    return made


def listing(name: str, headings: Sequence[str], *, widest: int) -> QTreeWidget:
    tree = QTreeWidget()
    tree.setRootIsDecorated(False)
    tree.setUniformRowHeights(True)
    tree.setAllColumnsShowFocus(True)
    tree.setAccessibleName(name)
    tree.setStyleSheet("QTreeView::item { padding: 3px 6px; } QHeaderView::section { padding: 3px 8px; }")
    tree.setHeaderLabels(list(headings))
    tree.header().setStretchLastSection(False)
    tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    tree.header().setSectionResizeMode(widest, QHeaderView.ResizeMode.Stretch)
    return tree


def local_time(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%b %Y, %H:%M}"


def bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"•  {line}" for line in lines)
