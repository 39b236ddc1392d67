"""Works a real window as a person would: by keys, clicks and what is on screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from app.learning.storage import open_store
from app.settings import load_settings
from app.window.frame import Frame
from app.window.workbench import Workbench
from ui.page.highlights import Layer

PATIENCE = 90_000


class Editor:
    def __init__(self, qtbot, worker, folder):
        self.qtbot, self.worker, self.folder = qtbot, worker, folder
        self.start()

    def start(self):
        self.bench = Workbench(Frame(load_settings()), self.worker)
        self.window = self.bench.window
        self.page, self.panel = self.window.page, self.window.panel
        self.window.showNormal()
        self.window.resize(1280, 720)
        self.activate()

    def stop(self):
        """End the window without a word, as a crash or the end of a session does."""
        self.bench.close()
        self.window.hide()
        self.window.deleteLater()
        QTest.qWait(1)

    def restart(self):
        self.stop()
        self.start()

    def activate(self, window=None):
        window = window or self.window
        window.activateWindow()
        self.wait(lambda: QApplication.activeWindow() is window)

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self):
        bench = self.bench
        self.wait(lambda: (bench.offers.settled and bench.navigation.settled) or bench.analyst.problem)
        assert not self.bench.analyst.problem

    def open(self, content, name="article.txt", *, settle=True):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        self.bench.opening.open(path)
        if settle:
            self.settle()
        return path

    def press(self, *sequences):
        for sequence in sequences:
            if not (QApplication.activePopupWidget() or QApplication.activeModalWidget()):
                self.activate()
            target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.window
            QTest.keySequence(target, QKeySequence(sequence))

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def click(self, label, within=None):
        def buttons():
            found = (within or QApplication.activeModalWidget() or self.window).findChildren(QAbstractButton)
            return [each for each in found if each.isVisible() and each.text().replace("&", "") == label]

        self.wait(buttons)
        QTest.mouseClick(buttons()[0], Qt.MouseButton.LeftButton)

    def click_on(self, words):
        self.select(words)
        cursor = self.page.textCursor()
        cursor.setPosition(cursor.selectionStart() + 1)
        QTest.mouseClick(self.page.viewport(), Qt.MouseButton.LeftButton, pos=self.page.cursorRect(cursor).center())

    def select(self, words, box=None):
        box = box or self.page
        cursor = box.document().find(words, 0, box.document().FindFlag.FindCaseSensitively)
        assert not cursor.isNull()
        box.setFocus()
        box.setTextCursor(cursor)

    def dialog(self, kind):
        def shown():
            return [each for each in self.window.findChildren(kind) if each.isVisible()]

        self.wait(shown)
        self.activate(shown()[0])
        return shown()[0]

    def choose_file(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        QTest.keyClick(dialog, Qt.Key.Key_Return)

    def fuse(self, words):
        """Ask for the sentence with these words to be fused with the next."""
        self.click_on(words)
        self.bench.chooser.clear()
        self.press("Ctrl+J")
        self.wait(lambda: self.current and self.current.requested and not self.current.awaited)
        return self.versions

    def first_suggestion(self):
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self.bench.chooser.clear()
        self.press("Alt+Down")
        self.wait(lambda: self.current)
        return self.current.located.pair

    def highlighted(self, layer):
        blocks = self.bench.desk.article.blocks
        return [span.of(block.text) for block in blocks for span in self.page.highlights.of(layer, block)]

    def stored(self):
        """The standing decisions, oldest first, once all that the window has sent is written."""
        found = []
        self.bench.store_thread.run(lambda: open_store().decisions.browse(), found.append)
        self.wait(lambda: found)
        return found[0][::-1]

    @property
    def current(self):
        return self.bench.chooser.current

    @property
    def versions(self):
        return [candidate.text for candidate in self.panel.view.fusion.candidates]

    @property
    def offered(self):
        return self.highlighted(Layer.OFFERED)

    @property
    def text(self):
        return self.page.document().toRawText().replace("\u2029", "\n")

    @property
    def said(self):
        return self.window.message.text()
