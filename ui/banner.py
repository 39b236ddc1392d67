"""A notice above the page that stays until it is dealt with, and never interrupts typing."""

from PySide6.QtWidgets import QFrame, QHBoxLayout

from ui.controls import Choice, announce, choice_button, empty, plain_label, push_button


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
        self._notices: dict[str, tuple[Choice, ...]] = {}
        self.hide()

    def tell(self, message: str, *choices: Choice) -> None:
        """The notice covers any earlier ones, which come back when it is dealt with."""
        self._notices.pop(message, None)
        self._notices[message] = choices
        self._show_latest()

    def withdraw(self, message: str) -> None:
        self._notices.pop(message, None)
        self._show_latest()

    def _show_latest(self) -> None:
        empty(self._buttons)
        self.setVisible(bool(self._notices))
        if not self._notices:
            return
        message = next(reversed(self._notices))
        self.message.setText(message)
        for button in (*map(choice_button, self._notices[message]), push_button("&Dismiss")):
            self._buttons.addWidget(button)
            button.clicked.connect(lambda: self.withdraw(message))
        announce(self, message)
