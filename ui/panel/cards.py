"""The fused versions of a pair, as cards to choose between."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QRadioButton, QVBoxLayout, QWidget

from core.candidate import Candidate
from core.fusion.pair import Fusion, Pair
from ui.controls import counted, empty, legible, plain_label, rich_label, row
from ui.panel.diff import abridged, diff, diff_html
from ui.theme import current_theme, reading_font


def saving(pair: Pair, candidate: Candidate) -> str:
    words = len(candidate.text.split())
    saved = len(pair.first.split()) + len(pair.second.split()) - words
    change = f"saves {saved}" if saved > 0 else f"adds {-saved}" if saved else "same length"
    return f"{counted(words, 'word')} · {change}"


class Card(QFrame):
    """One candidate. A radio button carries the choice, for the keyboard and for screen readers."""

    def __init__(self, number: int, pair: Pair, candidate: Candidate, labels: Sequence[str]) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        construction = candidate.construction.replace("_", " ").replace("-", " ").capitalize()
        self.radio = QRadioButton(f"{number}  {construction}")
        self.radio.setAutoExclusive(False)
        self.radio.setAccessibleName(f"Version {number}: {legible(candidate.text)}")
        self.radio.setAccessibleDescription(f"{candidate.explanation} {saving(pair, candidate)}")
        self.wording = rich_label()
        self.wording.setFont(reading_font(11))
        self.wording.setText(diff_html(abridged(diff(pair, candidate, labels)), current_theme()))
        self._explanation = plain_label(legible(candidate.explanation), role="faint", wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 7, 10, 8)
        layout.setSpacing(4)
        layout.addLayout(row(self.radio, None, plain_label(saving(pair, candidate), role="faint")))
        layout.addWidget(self.wording)
        layout.addWidget(self._explanation)
        if candidate.dropped:
            left_out = ", ".join(f"“{legible(words)}”" for words in candidate.dropped)
            layout.addWidget(plain_label(f"Leaves out {left_out}.", wrap=True))

    def show_chosen(self, chosen: bool) -> None:
        self.radio.setChecked(chosen)
        self.radio.setFocusPolicy(Qt.FocusPolicy.TabFocus if chosen else Qt.FocusPolicy.NoFocus)
        self._explanation.setVisible(chosen)
        self.setProperty("chosen", chosen)
        self.style().polish(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.radio.click()


class Cards(QWidget):
    chosen = Signal(int)
    confirmed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self._current = 0
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(5)

    def show_fusion(self, fusion: Fusion, labels: Sequence[str]) -> None:
        empty(self._layout)
        self.cards = [Card(index + 1, fusion.pair, each, labels) for index, each in enumerate(fusion.candidates)]
        for index, card in enumerate(self.cards):
            card.radio.clicked.connect(lambda _=False, index=index: self.chosen.emit(index))
            card.radio.installEventFilter(self)
            self._layout.addWidget(card)

    def show_chosen(self, index: int) -> None:
        self._current = index
        for position, card in enumerate(self.cards):
            card.show_chosen(position == index)

    def take_focus(self) -> None:
        if self.cards:
            self.cards[self._current].radio.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.chosen.emit((self._current + (1 if event.key() == Qt.Key.Key_Down else -1)) % len(self.cards))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirmed.emit()
        else:
            return False
        return True
