"""The window's frame: the page, the panel, and the strips around them."""

from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QSplitter, QStackedWidget, QWidget

from ui.banner import Banner
from ui.commands import Commands
from ui.controls import action_button, announce, column, empty, plain_label, push_button, row
from ui.find_bar import FindBar
from ui.page.page import Page
from ui.panel.panel import Panel
from ui.welcome import Welcome

_MESSAGE_MS = 8000
_LONGEST_WAIT_MS = 1000
_NARROWEST_PAGE = 230
"""With the panel, this still fits a screen 640 wide."""
_COMFORTABLE = QSize(1320, 880)


class MainWindow(QMainWindow):
    closing = Signal(QCloseEvent)
    """Ignore the event to keep the window open."""
    activated = Signal()
    file_dropped = Signal(object)
    text_dropped = Signal(object, str)
    """A Position, or None if no article is open, and the text."""
    _painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.commands = Commands(self)
        self.banner = Banner()
        self.welcome = Welcome(self.commands)
        self.find_bar = FindBar(self.commands)
        self.page = Page(self.commands)
        self.page.setMinimumWidth(_NARROWEST_PAGE)
        self.panel = Panel(self.commands)
        self._desk = QSplitter()
        self._desk.setHandleWidth(1)
        self._desk.setChildrenCollapsible(False)
        self._desk.addWidget(column(self.find_bar, self.page))
        self._desk.addWidget(self.panel)
        self._desk.setSizes([800, 470])
        self._views = QStackedWidget()
        self._views.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._views.addWidget(self.welcome)
        self._views.addWidget(self._desk)
        self.setCentralWidget(column(self.banner, self._views))
        self._build_status_bar()
        self.commands.switch_focus.triggered.connect(self._switch_focus)
        self.panel.released.connect(self.page.setFocus)
        self.commands.quit.triggered.connect(self.close)
        self._fit_screen()
        self.welcome.sample.setFocus()

    def show_and_paint(self) -> None:
        """Return once the window has been drawn, or has had time to be. Keys and clicks wait until afterwards."""
        loop = QEventLoop()
        self._painted.connect(loop.quit, Qt.ConnectionType.QueuedConnection)
        QTimer.singleShot(_LONGEST_WAIT_MS, loop, loop.quit)
        self.show()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def show_desk(self) -> None:
        self._views.setCurrentWidget(self._desk)
        self.page.setFocus()
        self.say("")

    def say(self, message: str, action: QAction | None = None) -> None:
        """A passing word in the status bar, perhaps with something to do about it."""
        self.message.setText(message)
        empty(self._offer)
        if action:
            self._offer.addWidget(action_button(action, role="quiet"))
        if message:
            announce(self, message)
            self._fading.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and (_file_in(event.mimeData()) or event.mimeData().hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if path := _file_in(event.mimeData()):
            self.file_dropped.emit(path)
        else:
            place = self.page.position_at(event.position().toPoint()) if self.page.isVisible() else None
            self.text_dropped.emit(place, event.mimeData().text())

    def _fit_screen(self) -> None:
        room = self.screen().availableSize()
        self.resize(_COMFORTABLE.boundedTo(room * 0.9))
        if room.height() < _COMFORTABLE.height():
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _build_status_bar(self) -> None:
        self.message = plain_label()
        self.message.setMinimumWidth(1)
        self._offer = row()
        self._fading = QTimer(self, singleShot=True, interval=_MESSAGE_MS)
        self._fading.timeout.connect(lambda: self.say(""))
        self.tally = plain_label()
        self.word_count = plain_label()
        self.file_kind = push_button("", role="quiet")
        self.file_kind.setAccessibleName("File format and encoding")
        self.file_kind.clicked.connect(self._offer_encodings)
        layout = row(self.message)
        layout.setContentsMargins(4, 0, 0, 0)
        layout.addLayout(self._offer)
        layout.addStretch()
        messages = QWidget()
        messages.setLayout(layout)
        bar = self.statusBar()
        bar.setSizeGripEnabled(False)
        bar.setMinimumHeight(self.file_kind.sizeHint().height() + 6)
        bar.addWidget(messages, 1)
        for widget in (self.tally, self.word_count, self.file_kind):
            bar.addPermanentWidget(widget)

    def _offer_encodings(self) -> None:
        self.commands.encoding_menu.popup(self.file_kind.mapToGlobal(self.file_kind.rect().topLeft()))

    def _switch_focus(self) -> None:
        if self.page.hasFocus():
            self.panel.take_focus()
        else:
            self.page.setFocus()


def _file_in(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
