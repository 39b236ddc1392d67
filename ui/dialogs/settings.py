"""The settings that an editor changes."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from core.fusion.eagerness import Eagerness
from core.style import HouseStyle
from ui.controls import plain_label

_EAGERNESS = {
    Eagerness.CAUTIOUS: "Cautious: only the surest pairs",
    Eagerness.BALANCED: "Balanced",
    Eagerness.EAGER: "Eager: more pairs, and more to turn down",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Answers:
    name: str
    style: HouseStyle
    eagerness: Eagerness
    cross_paragraphs: bool
    retrain_after: int
    retrain_when_idle: bool


class SettingsDialog(QDialog):
    saved = Signal(object)

    def __init__(self, parent: QWidget, answers: Answers) -> None:
        super().__init__(parent)
        self.setWindowTitle("Settings")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._form = QFormLayout(self)
        self._form.setContentsMargins(22, 18, 22, 16)
        self._form.setVerticalSpacing(9)
        self.name = QLineEdit(answers.name)
        self.name.setPlaceholderText("Signs your decisions and tracked changes")
        self._field("Your &name", self.name)
        self._suggestions(answers)
        self._house_style(answers.style)
        self._learning(answers)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self._save)
        buttons.rejected.connect(self.reject)
        self._form.addRow(buttons)

    def _suggestions(self, answers: Answers) -> None:
        self._caption("Suggestions")
        self.eagerness = QComboBox()
        self.eagerness.addItems(list(_EAGERNESS.values()))
        self.eagerness.setCurrentText(_EAGERNESS[answers.eagerness])
        self._field("How &eagerly to suggest", self.eagerness)
        self.longest = _number(answers.style.longest_sentence, range(5, 201), " words")
        self._field("&Longest sentence to offer", self.longest)
        self.cross_paragraphs = self._switch("Suggest across &paragraph breaks", answers.cross_paragraphs)

    def _house_style(self, style: HouseStyle) -> None:
        self._caption("House style")
        self.pronoun = QComboBox()
        self.pronoun.addItems(["the boat that sank", "the boat which sank"])
        self.pronoun.setCurrentIndex(style.restrictive_pronoun == "which")
        self._field("&Restrictive clauses", self.pronoun)
        self.serial_comma = self._switch("Serial &comma: “red, white, and blue”", style.serial_comma)
        self.semicolons = self._switch("Allow se&micolons", style.semicolons)

    def _learning(self, answers: Answers) -> None:
        self._caption("Learning")
        self.retrain_after = _number(answers.retrain_after, range(100_001), " new decisions")
        self.retrain_after.setSpecialValueText("never")
        self._field("Re&train after", self.retrain_after)
        self.retrain_when_idle = self._switch("Retrain while the window is &idle", answers.retrain_when_idle)

    def _caption(self, text: str) -> None:
        caption = plain_label(text, role="caption")
        caption.setContentsMargins(0, 10, 0, 0)
        self._form.addRow(caption)

    def _field(self, label: str, field: QWidget) -> None:
        field.setAccessibleName(label.replace("&", ""))
        self._form.addRow(label, field)

    def _switch(self, label: str, checked: bool) -> QCheckBox:
        box = QCheckBox(label)
        box.setChecked(checked)
        self._form.addRow("", box)
        return box

    def _save(self) -> None:
        style = HouseStyle(
            serial_comma=self.serial_comma.isChecked(),
            restrictive_pronoun="which" if self.pronoun.currentIndex() else "that",
            semicolons=self.semicolons.isChecked(),
            longest_sentence=self.longest.value(),
        )
        answers = Answers(
            name=self.name.text().strip(),
            style=style,
            eagerness=list(_EAGERNESS)[self.eagerness.currentIndex()],
            cross_paragraphs=self.cross_paragraphs.isChecked(),
            retrain_after=self.retrain_after.value(),
            retrain_when_idle=self.retrain_when_idle.isChecked(),
        )
        self.accept()
        self.saved.emit(answers)


def _number(value: int, allowed: range, suffix: str) -> QSpinBox:
    box = QSpinBox()
    box.setRange(allowed[0], allowed[-1])
    box.setSuffix(suffix)
    box.setValue(value)
    return box
