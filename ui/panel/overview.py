"""The panel while no pair is chosen: how the reading is going, and what could be done next."""

from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from ui.controls import Choice, choice_button, empty, plain_label


class Overview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Overview of the suggestions")
        self.title = plain_label(role="title", wrap=True)
        self.message = plain_label(role="faint", wrap=True)
        self.progress = QProgressBar()
        self.progress.setAccessibleName("Progress")
        self.progress.setTextVisible(False)
        self._labels: list[str] = []
        self._choices = QVBoxLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(28, 40, 28, 28)
        layout.setSpacing(12)
        layout.addWidget(self.title)
        layout.addWidget(self.message)
        layout.addLayout(self._choices)
        layout.addWidget(self.progress)
        layout.addStretch()

    def tell(self, title: str, message: str, *choices: Choice, progress: tuple[int, int] | None = None) -> None:
        """`progress` is what is done and its total; a total of 0 means that nobody knows."""
        self.title.setText(title)
        self.message.setText(message)
        self.progress.setVisible(progress is not None)
        done, total = progress or (0, 1)
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        labels = [choice.label for choice in choices]
        if labels != self._labels:
            self._labels = labels
            empty(self._choices)
            for choice in choices:
                self._choices.addWidget(choice_button(choice))
