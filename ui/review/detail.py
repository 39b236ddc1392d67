"""One entry in full: the change, the passage around it, and the means of deciding."""

from dataclasses import replace
from uuid import UUID

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFrame, QLineEdit, QScrollArea, QVBoxLayout, QWidget

from core.learning.decision import Verdict
from core.review.agenda import Entry, Excerpt, State
from ui.controls import announce, column, escaped, legible, plain_label, rich_label, row, shortcut_text
from ui.learning.parts import local_time
from ui.panel.cards import saving
from ui.panel.diff import diff, diff_html
from ui.panel.panel import Wording
from ui.review.actions import Actions, button_while_enabled
from ui.review.wording import origin, sentence, signed, standing, warning
from ui.theme import current_theme, reading_font


class Detail(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.entry: Entry | None = None
        self._actions = actions
        self._drafts: dict[UUID, tuple[str, str | None]] = {}
        self.origin = plain_label(role="caption")
        self.origin.setMinimumWidth(1)
        self._saving = plain_label(role="faint")
        self.warning = plain_label(wrap=True)
        self.warning.setObjectName("banner")
        self.warning.setMargin(7)
        self.original = plain_label(role="faint", wrap=True)
        self.original.setFont(reading_font(10.5))
        self.change = rich_label()
        self.change.setFont(reading_font(11.5))
        self.explanation = plain_label(role="faint", wrap=True)
        self.rivalry = plain_label("It shares a sentence with another proposal: only one can be applied.", wrap=True)
        self.amendment = Wording()
        self.amendment.setAccessibleName("Your amendment")
        self._amending = column(
            self.amendment, plain_label("Enter accepts your wording. Esc goes back.", role="faint"), indent=3, spacing=4
        )
        self._amending.hide()
        self.answer = plain_label(role="caption", wrap=True)
        self.remarks = plain_label(wrap=True)
        self._passage_caption = plain_label(role="caption")
        self.passage = rich_label()
        self.passage.setFont(reading_font(10.5))
        self._outcome = column(self.answer, self.remarks, indent=3, spacing=4)
        self._context = column(self._passage_caption, self.passage, indent=3, spacing=4)
        self.comment = QLineEdit(placeholderText=f"Comment, kept with your decision ({shortcut_text(actions.comment)})")
        self.comment.setAccessibleName("Comment, kept with your decision")
        self.comment.setTextMargins(4, 4, 4, 4)
        self._scroller = self._body()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._scroller, 1)
        layout.addWidget(self._decisions())
        self.amendment.textChanged.connect(self._show_passage)
        actions.comment.enabledChanged.connect(self.comment.setVisible)

    @property
    def amending(self) -> bool:
        return not self._amending.isHidden()

    def show_entry(self, entry: Entry, *, has_rival: bool) -> None:
        """What was typed for one entry is kept for it, and never carried over to another."""
        old, self.entry = self.entry, entry
        if old is None or old.proposal.id != entry.proposal.id:
            if old:
                self._drafts[old.proposal.id] = (
                    self.comment.text(),
                    self.amendment.sentence() if self.amending else None,
                )
            comment, amendment = self._drafts.pop(entry.proposal.id, ("", None))
            self.comment.setText(comment)
            self.amendment.setPlainText(amendment or "")
            self._amending.setVisible(amendment is not None)
            self._scroller.verticalScrollBar().setValue(0)
            announce(self, f"{standing(entry)}. {warning(entry)} {legible(entry.proposal.original)} {sentence(entry)}")
        self.rivalry.setVisible(has_rival)
        if entry.state not in (State.OPEN, State.FUSED):
            self.stop_amending()
        if entry != old:
            self._fill(entry)

    def start_amending(self) -> None:
        if self.entry and not self.amending:
            self._amending.show()
            self.amendment.setPlainText(self.entry.proposal.wording)
            self.amendment.moveCursor(QTextCursor.MoveOperation.End)
        self.amendment.setFocus()

    def stop_amending(self) -> None:
        self._amending.hide()
        self._show_passage()

    def ask_for_reason(self) -> None:
        menu = self._actions.reasons_menu
        menu.popup(self._reason.mapToGlobal(QPoint(0, -menu.sizeHint().height() - 4)))
        menu.setActiveAction(menu.actions()[0])

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and (entry := getattr(self, "entry", None)):
            self._fill(entry)  # Rich text holds the old theme's colours.

    def _fill(self, entry: Entry) -> None:
        proposal, answer, candidate = entry.proposal, entry.answer, entry.proposal.candidate
        self.origin.setText(f"{origin(entry)}, {local_time(proposal.at)}" if proposal.who else origin(entry))
        self._saving.setText(saving(proposal.pair, candidate))
        self.original.setText(legible(proposal.original))
        self.change.setText(diff_html(diff(proposal.pair, candidate, proposal.labels), current_theme()))
        left_out = [f"Leaves out “{words}”." for words in candidate.dropped]
        joining = ["It also joins the two paragraphs."] if "\n" in entry.excerpt.text else []
        self.explanation.setText(legible(" ".join([candidate.explanation, *left_out, *joining])))
        amended = [sentence(entry)] if answer and proposal.is_amended_by(answer) else []
        comment = [f"Comment: {answer.comment}"] if answer and answer.comment else []
        for label, text in (
            (self.warning, warning(entry)),
            (self.answer, signed(answer) if answer else ""),
            (self.remarks, "\n".join(amended + comment)),
        ):
            label.setText(text)
            label.setVisible(bool(text))
        self._outcome.setVisible(answer is not None)
        self._show_passage()

    def _show_passage(self) -> None:
        if not (entry := self.entry):
            return
        excerpt, is_rejected = entry.excerpt, entry.answer and entry.answer.verdict is not Verdict.ACCEPTED
        if entry.state is State.STALE or is_rejected or not excerpt.text:
            caption = "As the article reads"
        else:
            caption = "As the article reads" if legible(excerpt.text) == sentence(entry) else "As it would read"
            excerpt = replace(excerpt, text=self.amendment.sentence() if self.amending else sentence(entry))
        self._passage_caption.setText(caption)
        self.passage.setText(_passage_html(excerpt))
        self._context.setVisible(excerpt != Excerpt())

    def _body(self) -> QScrollArea:
        card = QFrame()
        card.setObjectName("card")
        inside = QVBoxLayout(card)
        inside.setContentsMargins(14, 10, 14, 12)
        inside.addLayout(row(self.origin, None, self._saving))
        inside.addWidget(self.original)
        inside.addWidget(self.change)
        inside.addWidget(self.explanation)
        inside.addWidget(self.rivalry)
        body = QWidget()
        layout = QVBoxLayout(body)
        layout.setContentsMargins(16, 12, 16, 10)
        layout.setSpacing(10)
        for widget in (self.warning, card, self._amending, self._outcome, self._context):
            layout.addWidget(widget)
        layout.addStretch()
        scroller = QScrollArea(widgetResizable=True)
        scroller.setAccessibleName("The change and the passage around it")
        scroller.setWidget(body)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        return scroller

    def _decisions(self) -> QFrame:
        actions = self._actions
        self._reason = button_while_enabled(actions.give_reason, "▾")
        self._reason.setFixedWidth(32)
        bar = QFrame()
        bar.setObjectName("decisions")
        layout = QVBoxLayout(bar)
        layout.setContentsMargins(16, 10, 16, 10)
        layout.addWidget(self.comment)
        leading = (button_while_enabled(action, role="primary") for action in (actions.accept, actions.apply))
        following = map(button_while_enabled, (actions.amend, actions.reject))
        trailing = map(button_while_enabled, (actions.reopen, actions.dismiss))
        layout.addLayout(row(*leading, *following, self._reason, None, *trailing, spacing=4))
        return bar


def _passage_html(excerpt: Excerpt) -> str:
    """The sentences in question are underlined too, so that colour is not needed."""
    theme = current_theme()
    around, marked = f"color:{theme.faint}", f"color:{theme.ink}; background:{theme.wash}; text-decoration:underline"
    paragraph = '<p style="margin:0 0 7px 0">'
    return paragraph + "".join(
        paragraph.join(f'<span style="{style}">{escaped(line)}</span>' for line in text.split("\n"))
        for text, style in ((excerpt.before, around), (excerpt.text, marked), (excerpt.after, around))
    )
