"""The side panel: a pair, its versions, the chosen one in its paragraph, and the decision."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QScrollArea, QStackedWidget, QVBoxLayout, QWidget

from core.fusion.pair import Fusion, Marks
from ui.commands import Commands
from ui.controls import FittedText, action_button, announce, column, escaped, legible, plain_label, rich_label, row
from ui.panel.cards import Cards
from ui.panel.overview import Overview
from ui.panel.source import Source
from ui.theme import current_theme, reading_font

_CONTEXT = 150


@dataclass(frozen=True, slots=True, kw_only=True)
class PairView:
    """All that the panel shows about one pair."""

    title: str
    fusion: Fusion
    labels: tuple[str, ...]
    """What each note and object of the pair is called."""
    sentence: str
    """The chosen version, with those spelled out."""
    marks: Marks
    chosen: int
    before: str
    """The paragraph up to the pair."""
    after: str
    note: str


class Wording(FittedText):
    """Where a version is edited before it is accepted."""

    confirmed = Signal()

    def __init__(self) -> None:
        super().__init__("Your wording")
        self.setObjectName("wording")
        self.setFont(reading_font(11))

    def sentence(self) -> str:
        return self.document().toRawText().replace("\u2029", " ").strip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirmed.emit()
        else:
            super().keyPressEvent(event)


class Panel(QStackedWidget):
    dismissed = Signal()
    released = Signal()
    """The panel has finished with the keyboard."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setAccessibleName("Suggestions")
        self.setMinimumWidth(400)
        self.setMaximumWidth(600)
        self._commands = commands
        self._came_from_text = True
        self.view: PairView | None = None
        self.overview = Overview()
        self.title = plain_label(role="title")
        self.source = Source(commands)
        self.cards = Cards()
        self.note = plain_label(wrap=True)
        self.wording = Wording()
        self.wording.textChanged.connect(self._show_preview)
        self.preview = rich_label()
        self.preview.setFont(reading_font(10.5))
        self._editing = column(
            self.wording, plain_label("Enter accepts your wording. Esc goes back.", role="faint"), indent=3, spacing=4
        )
        self._previewing = column(plain_label("In its paragraph", role="caption"), self.preview, indent=3, spacing=4)
        self._editing.hide()
        self._scroller = self._body()
        self._pair = column(self._heading(), self._scroller, self._decisions())
        self.addWidget(self.overview)
        self.addWidget(self._pair)

    @property
    def editing(self) -> bool:
        return not self._editing.isHidden()

    def show_overview(self) -> None:
        self.stop_editing()
        focused, self.view = self.has_focus(), None
        self.setCurrentWidget(self.overview)
        if focused:
            self.take_focus()  # Or the Enter meant for the next suggestion would land in the text.

    def show_pair(self, view: PairView) -> None:
        old, self.view = self.view, view
        if old and old.fusion.pair != view.fusion.pair:
            self.stop_editing()
        on_cards = self.has_focus() and (old is None or self.cards.isAncestorOf(self.window().focusWidget() or self))
        if old is None or (old.fusion.pair, old.fusion.candidates) != (view.fusion.pair, view.fusion.candidates):
            self.cards.show_fusion(view.fusion, view.labels)
            self._scroller.verticalScrollBar().setValue(0)
        elif old.chosen != view.chosen:
            self._scroller.ensureWidgetVisible(self.cards.cards[view.chosen])
        self.title.setText(view.title)
        self.source.show_pair(view.fusion.pair, view.marks)
        self.cards.show_chosen(view.chosen)
        self.note.setText(legible(view.note))
        self.note.setVisible(bool(view.note))
        self._show_preview()
        self.setCurrentWidget(self._pair)
        if on_cards:
            self.take_focus()
        if view != old:
            announce(self, f"{view.title}. {legible(self._sentence())} {view.note}")

    def start_editing(self, text: str) -> None:
        self._came_from_text = not self.has_focus()
        self._editing.show()
        self.cards.hide()
        self.source.setEnabled(False)
        self.wording.setPlainText(text)
        self.wording.moveCursor(QTextCursor.MoveOperation.End)
        self.wording.setFocus()

    def stop_editing(self) -> None:
        """The focus goes back to where it came from."""
        self.cards.show()
        if self.window().focusWidget() is self.wording:
            self.cards.take_focus()
            if self._came_from_text or not self.cards.cards:
                self.released.emit()
        self._editing.hide()
        self.source.setEnabled(True)
        self._show_preview()

    def ask_for_reason(self) -> None:
        menu = self._commands.reasons_menu
        corner = self._reason.mapToGlobal(self._reason.rect().topRight())
        menu.popup(corner - QPoint(menu.sizeHint().width(), menu.sizeHint().height() + 4))
        menu.setActiveAction(menu.actions()[0])

    def has_focus(self) -> bool:
        return self.isAncestorOf(self.window().focusWidget() or self.window())

    def take_focus(self) -> None:
        if self.editing:
            self.wording.setFocus()
        elif self.view is None:
            self.overview.setFocus()
        elif self.view.fusion.candidates:
            self.cards.take_focus()
        else:
            self.source.sentences.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and (view := getattr(self, "view", None)):
            self.view = None  # Rich text holds the old theme's colours.
            self.show_pair(view)

    def _sentence(self) -> str:
        if self.editing:
            return self.wording.sentence()
        return self.view.sentence if self.view else ""

    def _show_preview(self) -> None:
        sentence = self._sentence()
        self._previewing.setVisible(bool(sentence))
        if self.view is None:
            return
        before, after, theme = self.view.before, self.view.after, current_theme()
        if len(before) > _CONTEXT:
            before = "… " + before[-_CONTEXT:].partition(" ")[2]
        if len(after) > _CONTEXT:
            after = after[:_CONTEXT].rpartition(" ")[0] + " …"
        fused = f'<span style="color:{theme.ink}; background:{theme.wash}">{escaped(sentence)}</span>'
        self.preview.setText(f'<span style="color:{theme.faint}">{escaped(before)}{fused}{escaped(after)}</span>')

    def _heading(self) -> QWidget:
        commands = self._commands
        buttons = ((commands.why, "Why this?"), (commands.previous, "↑"), (commands.next, "↓"))
        layout = row(self.title, None, *(action_button(*each, role="quiet") for each in buttons), spacing=0)
        layout.setContentsMargins(17, 10, 12, 4)
        heading = QWidget()
        heading.setLayout(layout)
        return heading

    def _body(self) -> QScrollArea:
        body = QWidget()
        layout = QVBoxLayout(body)
        layout.setContentsMargins(14, 0, 14, 10)
        layout.setSpacing(8)
        for widget in (self.source, self.note, self.cards, self._editing, self._previewing):
            layout.addWidget(widget)
        layout.addStretch()
        scroller = QScrollArea()
        scroller.setWidget(body)
        scroller.setWidgetResizable(True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        return scroller

    def _decisions(self) -> QFrame:
        commands = self._commands
        self._reason = action_button(commands.give_reason, "▾")
        self._reason.setFixedWidth(32)
        layout = row(
            action_button(commands.accept, role="primary"),
            action_button(commands.propose, "Propose"),
            action_button(commands.edit, "Edit"),
            None,
            action_button(commands.skip),
            action_button(commands.reject),
            self._reason,
            spacing=4,
        )
        layout.setContentsMargins(14, 10, 14, 10)
        bar = QFrame()
        bar.setObjectName("decisions")
        bar.setLayout(layout)
        return bar
