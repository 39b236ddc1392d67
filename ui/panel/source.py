"""The two sentences as written, where the editor marks words to keep or drop and sets a budget."""

import re

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QSpinBox, QTextEdit, QVBoxLayout, QWidget

from core.fusion.pair import Marks, Pair
from core.text import Span
from ui.commands import Commands
from ui.controls import FittedText, action_button, legible, plain_label, row
from ui.offsets import to_offset, to_units
from ui.theme import current_theme, reading_font

_SMALLEST_BUDGET = 3


class Budget(QSpinBox):
    """The most words that a version may have. Its lowest value means no limit."""

    def __init__(self) -> None:
        super().__init__()
        self.words = 0
        self.setAccessibleName("Word budget")
        self.setRange(_SMALLEST_BUDGET - 1, 240)
        self.setSpecialValueText("any length")
        self.setSuffix(" words")
        self.setKeyboardTracking(False)

    def limit(self) -> int | None:
        return self.value() if self.value() >= _SMALLEST_BUDGET else None

    def stepBy(self, steps: int) -> None:
        if self.limit() is None:
            self.setValue(self.words - 1)  # Start near the pair's length, where a budget begins to matter.
        else:
            super().stepBy(steps)

    def stepEnabled(self) -> QSpinBox.StepEnabledFlag:
        return QSpinBox.StepEnabledFlag.StepUpEnabled | QSpinBox.StepEnabledFlag.StepDownEnabled


class Source(QWidget):
    budget_changed = Signal(object)

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._text = ""
        self.sentences = FittedText("The two sentences. Select words to keep or drop them.")
        self.sentences.setObjectName("source")
        self.sentences.setReadOnly(True)
        self.sentences.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.sentences.setFont(reading_font(11))
        self.sentences.document().setDocumentMargin(2)
        self.budget = Budget()
        self.budget.valueChanged.connect(lambda: self.budget_changed.emit(self.budget.limit()))
        self._clear = action_button(commands.clear_marks, "Clear", role="quiet")
        keep = action_button(commands.keep, "Keep words", role="quiet")
        drop = action_button(commands.drop, "Drop words", role="quiet")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.sentences)
        layout.addLayout(row(keep, drop, self._clear, None, plain_label("Fit ", role="faint"), self.budget, spacing=2))

    def show_pair(self, pair: Pair, marks: Marks) -> None:
        text = f"{pair.first} {pair.second}"
        if text != self._text:
            self._text = text
            self.sentences.setPlainText(legible(text).replace("\n", " "))
        self.sentences.setExtraSelections(self._highlights(marks))
        self._clear.setVisible(bool(marks))
        self.budget.words = len(text.split())
        with QSignalBlocker(self.budget):
            self.budget.setValue(marks.max_words or self.budget.minimum())

    def take_selection(self) -> Span | None:
        """What the editor has picked in the two sentences, joined by a space; it is then deselected."""
        cursor = self.sentences.textCursor()
        if not (cursor.hasSelection() or self.sentences.hasFocus()):
            return None
        span = Span(to_offset(self._text, cursor.selectionStart()), to_offset(self._text, cursor.selectionEnd()))
        cursor.clearSelection()
        self.sentences.setTextCursor(cursor)
        return span

    def _highlights(self, marks: Marks) -> list[QTextEdit.ExtraSelection]:
        theme = current_theme()
        kept, dropped = QTextCharFormat(), QTextCharFormat()
        kept.setFontUnderline(True)
        kept.setBackground(QColor(theme.added_wash))
        dropped.setFontStrikeOut(True)
        dropped.setForeground(QColor(theme.removed))
        return [
            self._highlight(Span(*match.span()), style)
            for phrases, style in ((marks.keep, kept), (marks.drop, dropped))
            for phrase in phrases
            for match in re.finditer(rf"(?<!\w){re.escape(phrase)}(?!\w)", self._text)
        ]

    def _highlight(self, span: Span, style: QTextCharFormat) -> QTextEdit.ExtraSelection:
        cursor = QTextCursor(self.sentences.document())
        cursor.setPosition(to_units(self._text, span.start))
        cursor.setPosition(to_units(self._text, span.end), QTextCursor.MoveMode.KeepAnchor)
        selection = QTextEdit.ExtraSelection()
        selection.cursor = cursor
        selection.format = style
        return selection
