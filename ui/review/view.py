"""The review view: a list of entries, the chosen one in full, and the history."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QStackedWidget, QTabWidget, QVBoxLayout, QWidget

from core.review.agenda import Entry, has_rival
from ui.controls import announce, plain_label, push_button, row
from ui.review.actions import Actions, button_while_enabled
from ui.review.detail import Detail
from ui.review.entries import EntryList
from ui.review.history import History


class ReviewView(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Review")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(1160, 780).boundedTo(self.screen().availableSize() - QSize(60, 80)))
        self.commands = commands = Actions(self)
        self.title = plain_label(role="title")
        self.title.setMinimumWidth(1)
        self.summary = plain_label(role="faint", wrap=True)
        self.instruction = plain_label(wrap=True)
        self.instruction.hide()
        self.name = QLineEdit()
        self.name.setMaximumWidth(170)
        self.name.setAccessibleName("Your name, which signs your decisions")
        self.list = EntryList()
        self.list.setFixedWidth(400)
        self.detail = Detail(commands)
        self.nothing = plain_label(wrap=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.history = History()
        self.message = plain_label(wrap=True)
        self._said = ""
        self._pages = QStackedWidget()
        self._pages.addWidget(self.nothing)
        self._pages.addWidget(self._entries())
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Review")
        self.tabs.addTab(self._pages, "&To review")
        self.tabs.addTab(self.history, "&History")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 12, 16, 12)
        layout.setSpacing(8)
        layout.addLayout(self._header())
        layout.addWidget(self.tabs, 1)
        layout.addLayout(self._footer())
        commands.next.triggered.connect(lambda: self._step(1))
        commands.previous.triggered.connect(lambda: self._step(-1))
        for field in (self.name, self.detail.comment):
            field.returnPressed.connect(self.take_focus)
            field.installEventFilter(commands)
        self.list.currentRowChanged.connect(self._show_current)
        self.tabs.currentChanged.connect(self.take_focus)
        commands.accept.enabledChanged.connect(self._show_message)
        self._show_message()

    @property
    def current(self) -> Entry | None:
        """The entry that is on show."""
        return None if self.showing_history else self.list.current

    @property
    def showing_history(self) -> bool:
        return self.tabs.currentWidget() is self.history

    def show_entries(self, entries: Sequence[Entry]) -> None:
        first = bool(entries) and not self.list.entries
        self.list.show_entries(entries)
        self._pages.setCurrentIndex(int(bool(entries)))
        self._show_current()
        if first and not self.name.isModified():
            self.take_focus()

    def say(self, message: str) -> None:
        self._said = message
        self._show_message()
        announce(self, message)

    def report(self, error: Exception) -> None:
        self.say(str(error))

    def instruct(self, instruction: str) -> None:
        self.instruction.setText(instruction)
        self.instruction.show()

    def take_focus(self) -> None:
        if self.showing_history:
            self.history.table.setFocus()
        elif self.detail.amending:
            self.detail.amendment.setFocus()
        else:
            (self.list if self.list.entries else self.tabs).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc leaves a comment or an amendment before it leaves the view."""
        commenting = self.detail.comment.hasFocus()
        if event.key() != Qt.Key.Key_Escape or not (commenting or self.detail.amending):
            super().keyPressEvent(event)
            return
        if not commenting:
            self.detail.stop_amending()
        self.take_focus()

    def _show_message(self) -> None:
        self.message.setText(self._said or (self.commands.hint if self.commands.accept.isEnabled() else ""))

    def _step(self, by: int) -> None:
        self.list.step(by)
        self.take_focus()

    def _show_current(self) -> None:
        if entry := self.list.current:
            self.detail.show_entry(entry, has_rival=has_rival(entry, self.list.entries))

    def _entries(self) -> QWidget:
        page = QWidget()
        layout = row(self.list, self.detail, spacing=0)
        layout.setContentsMargins(0, 0, 0, 0)
        page.setLayout(layout)
        return page

    def _header(self) -> QHBoxLayout:
        titles = QVBoxLayout()
        titles.setSpacing(2)
        titles.addWidget(self.title)
        titles.addWidget(self.summary)
        titles.addWidget(self.instruction)
        caption = plain_label("Your &name", role="faint")
        caption.setBuddy(self.name)
        header = row(caption, self.name)
        header.insertLayout(0, titles, 1)
        return header

    def _footer(self) -> QHBoxLayout:
        commands, close = self.commands, push_button("Close")
        close.setAutoDefault(False)
        close.clicked.connect(self.accept)
        footer = row(
            button_while_enabled(commands.undo, role="quiet"),
            button_while_enabled(commands.apply_all),
            button_while_enabled(commands.accept_all),
            button_while_enabled(commands.save_as, commands.save_as.text()),
            close,
        )
        footer.insertWidget(0, self.message, 1)
        return footer
