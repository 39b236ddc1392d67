"""The light and the dark theme, and the fonts for reading."""

from dataclasses import asdict, dataclass
from string import Template
from typing import Literal, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

Appearance = Literal["system", "light", "dark"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Theme:
    paper: str
    chrome: str
    line: str
    ink: str
    faint: str
    accent: str
    on_accent: str
    wash: str
    """The accent, thinned so that ink can be read on it."""
    selection: str
    added: str
    added_wash: str
    removed: str
    notice: str


LIGHT = Theme(
    paper="#fdfcf9",
    chrome="#f3f1ec",
    line="#d9d5cc",
    ink="#24221f",
    faint="#69645b",
    accent="#1b6a80",
    on_accent="#ffffff",
    wash="#e1eff1",
    selection="#b7d8e6",
    added="#17633a",
    added_wash="#d9efdf",
    removed="#a8402f",
    notice="#fbebb9",
)
DARK = Theme(
    paper="#1d1f22",
    chrome="#26292d",
    line="#41454b",
    ink="#e4e1db",
    faint="#a3a29e",
    accent="#74c2d6",
    on_accent="#10242a",
    wash="#223a42",
    selection="#35596b",
    added="#93dfac",
    added_wash="#22402e",
    removed="#ee9887",
    notice="#54471d",
)

_STYLE_SHEET = Template("""
QMenuBar, QStatusBar { background: $chrome; }
QMenuBar { border-bottom: 1px solid $line; padding: 2px; }
QMenuBar::item { padding: 4px 10px; border-radius: 4px; }
QMenuBar::item:selected { background: $selection; }
QMenu { background: $paper; border: 1px solid $line; padding: 4px; }
QMenu::item { padding: 4px 18px; border-radius: 4px; }
QMenu::item:selected { background: $selection; }
QMenu::item:disabled { color: $faint; }
QMenu::separator { height: 1px; background: $line; margin: 4px 8px; }
QStatusBar { border-top: 1px solid $line; }
QStatusBar::item { border: none; }
QStatusBar QLabel { color: $faint; padding: 0 8px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QSplitter::handle { background: $line; }
QToolTip { background: $paper; color: $ink; border: 1px solid $line; padding: 4px; }
QPushButton { background: $paper; border: 1px solid $line; border-radius: 6px; padding: 6px 12px; outline: none; }
QPushButton:hover { border-color: $accent; }
QPushButton:focus { border: 2px solid $accent; padding: 5px 11px; }
QPushButton:pressed { background: $wash; }
QPushButton[role="primary"] { background: $accent; border-color: $accent; color: $on_accent; font-weight: 600; }
QPushButton[role="primary"]:focus { border-color: $ink; }
QPushButton[role="quiet"] { background: transparent; border: 2px solid transparent; color: $accent; padding: 2px 6px; }
QPushButton[role="quiet"]:hover { background: $wash; }
QPushButton[role="quiet"]:focus { border-color: $accent; }
QPushButton:disabled { background: $chrome; border-color: $line; color: $faint; }
QPushButton[role="quiet"]:disabled { background: transparent; border-color: transparent; color: $faint; }
QLabel[role="faint"] { color: $faint; }
QLabel[role="caption"] { color: $faint; font-weight: 600; }
QLabel[role="title"] { font-size: 13pt; font-weight: 600; }
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked {
    background: $paper; border: 1px solid $faint; border-radius: 2px; width: 12px; height: 12px;
}
QRadioButton::indicator:unchecked { border-radius: 7px; }
QRadioButton::indicator:checked {
    background: $paper; border: 4px solid $accent; border-radius: 7px; width: 6px; height: 6px;
}
QScrollBar:vertical { background: transparent; width: 12px; }
QScrollBar:horizontal { background: transparent; height: 12px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 32px; }
QScrollBar::handle:horizontal { min-width: 32px; }
QScrollBar::handle:hover { background: $faint; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QProgressBar { background: $line; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
#page, #welcome { background: $paper; border: none; }
#banner { background: $notice; border-bottom: 1px solid $line; }
#findBar { background: $chrome; border-bottom: 1px solid $line; }
#decisions { border-top: 1px solid $line; }
#card { background: $paper; border: 1px solid $line; border-radius: 8px; margin: 1px; }
#card[chosen="true"] { border: 2px solid $accent; margin: 0; }
#source { background: transparent; border: 1px solid transparent; border-radius: 6px; }
#source:focus { border-color: $accent; }
#wording { background: $paper; border: 2px solid $accent; border-radius: 8px; padding: 6px; }
""")


def current_theme() -> Theme:
    return DARK if QGuiApplication.palette().base().color().lightness() < 128 else LIGHT


def apply_theme(appearance: Appearance) -> None:
    application = cast("QApplication", QApplication.instance())
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = DARK if appearance == "dark" or (appearance == "system" and system_is_dark) else LIGHT
    style_sheet = _STYLE_SHEET.substitute(asdict(theme))
    if style_sheet == application.styleSheet():
        return
    if not application.styleSheet():
        application.setStyle("Fusion")  # The one style that obeys a palette on every system.
    application.setPalette(_palette(theme))
    application.setStyleSheet(style_sheet)


def reading_font(points: float) -> QFont:
    font = QFont()
    font.setFamilies(["Charter", "Georgia", "Noto Serif", "DejaVu Serif"])
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPointSizeF(points)
    return font


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.chrome), QColor(theme.chrome))
    inked = (role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText)
    for colour, roles in (
        (theme.paper, (role.Base, role.ToolTipBase)),
        (theme.chrome, (role.AlternateBase,)),
        (theme.ink, inked),
        (theme.faint, (role.PlaceholderText,)),
        (theme.selection, (role.Highlight,)),
        (theme.accent, (role.Link, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inked:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint).lighter(120 if theme is LIGHT else 80))
    return palette
