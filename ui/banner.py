"""A notice above the page that stays until it is dealt with, and never interrupts typing."""

from PySide6.QtWidgets import QFrame, QHBoxLayout

from ui.controls import Choice, announce, choice_button, empty, plain_label


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.message = plain_label(wrap=True)
        self._buttons = QHBoxLayout()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(16, 8, 12, 8)
        layout.addWidget(self.message, 1)
        layout.addLayout(self._buttons)
        self.hide()

    def tell(self, message: str, *choices: Choice) -> None:
        self.message.setText(message)
        empty(self._buttons)
        for choice in (*choices, Choice("&Dismiss", self.hide)):
            button = choice_button(choice)
            button.released.connect(self.hide)  # Before `clicked`, whose answer may be another notice.
            self._buttons.addWidget(button)
        self.show()
        announce(self, message)
