"""What the window shows before an article is open."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout

from ui.commands import Commands
from ui.controls import action_button, empty, plain_label, push_button, row
from ui.theme import reading_font


class Welcome(QFrame):
    recent_chosen = Signal(object)

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("welcome")
        title = plain_label("Dovetail")
        title.setFont(reading_font(34))
        promise = plain_label("Finds neighbouring sentences worth joining, and joins them in the author’s own words.")
        promise.setFont(reading_font(13))
        self.sample = action_button(commands.sample, "Try the sample article", role="primary")
        start = (action_button(commands.open, "Open a file…"), action_button(commands.new, "Start a blank page"))
        hint = plain_label("Or paste some text, or drop a Word, Markdown, HTML or text file here.", role="faint")
        self._recent = QVBoxLayout()
        self._recent.setSpacing(0)
        layout = QVBoxLayout(self)
        layout.setSpacing(14)
        layout.addStretch(3)
        layout.addLayout(row(None, title, None))
        layout.addLayout(row(None, promise, None))
        layout.addSpacing(14)
        layout.addLayout(row(None, self.sample, *start, None, spacing=10))
        layout.addLayout(row(None, hint, None))
        layout.addSpacing(14)
        layout.addLayout(self._recent)
        layout.addStretch(4)

    def show_recent(self, paths: Sequence[Path]) -> None:
        empty(self._recent)
        if paths:
            self._recent.addWidget(plain_label("Recent", role="caption"), alignment=Qt.AlignmentFlag.AlignHCenter)
        for path in paths[:5]:
            button = push_button(path.name.replace("&", "&&"), role="quiet")
            button.clicked.connect(lambda _=False, path=path: self.recent_chosen.emit(path))
            self._recent.addWidget(button, alignment=Qt.AlignmentFlag.AlignHCenter)
