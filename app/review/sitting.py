"""One sitting of the review view: a reviewer's decisions on a docket, one at a time or in bulk."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from uuid import UUID

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from app.files.article_file import reviser
from app.review.article_docket import ArticleDocket
from app.review.docket import Docket, Undo
from app.window.preferences import Preferences
from core.errors import DovetailError
from core.learning.decision import Reason, Role
from core.review.agenda import Entry, State, apart, bulk, in_state
from ui.controls import counted
from ui.review.view import ReviewView
from ui.review.wording import is_flagged

_TALLIED = {
    State.APPROVED: "approved, to apply",
    State.FUSED: "fused by the editor",
    State.STALE: "stale",
    State.LOCKED: "locked",
    State.DECIDED: "decided",
}
_NOTHING = "Nothing to review: this article has no proposals and no open suggestions."


class Sitting(QObject):
    def __init__(self, view: ReviewView, docket: Docket, preferences: Preferences) -> None:
        super().__init__(view)
        self._view, self._docket, self._preferences = view, docket, preferences
        self._article = docket if isinstance(docket, ArticleDocket) else None
        self._undos: list[tuple[Undo, UUID]] = []
        self._then: Callable[[], object] | None = view.list.advance
        self._typed_ahead: deque[QAction] = deque()
        commands = view.commands
        for action, act in (
            (commands.accept, self._accept),
            (commands.apply, lambda entry: self._apply([entry])),
            (commands.reject, partial(self._reject, None)),
            *((action, partial(self._reject, reason)) for reason, action in commands.reject_because.items()),
            (commands.amend, lambda _: view.detail.start_amending()),
            (commands.comment, lambda _: view.detail.comment.setFocus()),
            (commands.give_reason, lambda _: view.detail.ask_for_reason()),
            (commands.reopen, self._reopen),
            (commands.dismiss, self._dismiss),
            (commands.accept_all, lambda _: self._accept_all()),
            (commands.apply_all, lambda _: self._apply(apart(in_state(docket.entries, State.APPROVED)))),
            (commands.undo, lambda _: self._undo()),
        ):
            action.triggered.connect(lambda _=False, action=action, act=act: self._attempt(action, act))
        for signal in (view.list.confirmed, view.detail.amendment.confirmed):
            signal.connect(lambda: (commands.apply if commands.apply.isEnabled() else commands.accept).trigger())
        commands.save_as.setEnabled(self._article is None)
        view.title.setText(docket.title)
        view.name.setText(reviser(preferences.settings.name).name)
        view.name.editingFinished.connect(self._rename)
        view.list.currentRowChanged.connect(self._enable)
        view.tabs.currentChanged.connect(self._show)
        docket.changed.connect(self._show)
        self._show()

    def _who(self) -> str:
        return reviser(self._view.name.text()).name

    def _rename(self) -> None:
        """A reviewer who borrows an editor's machine does not rename the editor."""
        if self._view.name.isModified() and not self._preferences.settings.name:
            self._preferences.change(name=self._view.name.text().strip())

    def _attempt(self, action: QAction, act: Callable[[Entry], object]) -> None:
        """A key that comes before the list shows the last decision waits for the entry that is chosen next."""
        if self._docket.busy:
            self._typed_ahead.append(action)
        elif entry := self._view.current:
            try:
                act(entry)
            except DovetailError as error:
                self._typed_ahead.clear()
                self._view.say(str(error))

    def _catch_up(self) -> None:
        """What touches an attribution or a hedge is never accepted before it has been on screen."""
        while self._typed_ahead and not self._docket.busy:
            action, entry = self._typed_ahead.popleft(), self._view.current
            if action is self._view.commands.accept and entry and is_flagged(entry):
                self._typed_ahead.clear()
                self._view.say("Not accepted yet: this one touches an attribution or a hedge, so read it first.")
            elif action.isEnabled():
                action.trigger()
            else:
                self._typed_ahead.clear()
                self._view.say(f"“{action.text().replace('&', '')}” does not apply here, so nothing more was done.")

    def _accept(self, entry: Entry) -> None:
        detail = self._view.detail
        wording = " ".join(filter(None, detail.amendment.sentence().split(" "))) if detail.amending else None
        if wording == "":
            raise DovetailError("The new wording is empty; type a sentence, or press Esc.")
        answer = entry.proposal.acceptance(who=self._who(), wording=wording, comment=detail.comment.text().strip())
        said = "Amended and accepted." if entry.proposal.is_amended_by(answer) else "Accepted."
        self._conclude(self._docket.decide([(entry, answer)]), entry, said)

    def _reject(self, reason: Reason | None, entry: Entry) -> None:
        comment = self._view.detail.comment.text().strip()
        answer = entry.proposal.rejection(who=self._who(), reason=reason, comment=comment)
        said = "Rejected. The two sentences are back." if entry.proposal.outright else "Rejected."
        self._conclude(self._docket.decide([(entry, answer)]), entry, said)

    def _dismiss(self, entry: Entry) -> None:
        undo = self._docket.decide([(entry, entry.proposal.withdrawal(who=self._who()))])
        self._conclude(undo, entry, "The proposal is withdrawn.")

    def _reopen(self, entry: Entry) -> None:
        if entry.answer:
            self._undos = [each for each in self._undos if each[1] != entry.proposal.id]
            self._docket.decide([(entry, entry.answer.withdrawal(who=self._who()))])
            self._view.say("It is open again.")
            self._when_shown(partial(self._view.list.choose, entry.proposal.id))

    def _accept_all(self) -> None:
        plan, who = bulk(self._docket.entries), self._who()
        said = [f"Accepted {len(plan.taken)} in bulk, which teaches Dovetail nothing." if plan.taken else ""]
        if plan.claims:
            said.append(f"Left {len(plan.claims)} with an attribution or a hedge (⚑) for you to read.")
        if plan.overlapping:
            said.append(f"Left out {counted(len(plan.overlapping), 'overlap')}.")
        message = " ".join(said).strip()
        if plan.taken:
            rulings = [(entry, entry.proposal.acceptance(who=who, bulk=True)) for entry in plan.taken]
            self._conclude(self._docket.decide(rulings), plan.taken[0], message)
        else:
            self._view.say(message)

    def _apply(self, entries: Sequence[Entry]) -> None:
        if self._article:
            self._conclude(self._article.apply(entries), entries[0], f"Applied {counted(len(entries), 'fusion')}.")

    def _undo(self) -> None:
        undo, proposal = self._undos.pop()
        undo()
        self._view.say("Undone.")
        self._when_shown(partial(self._view.list.choose, proposal))

    def _conclude(self, undo: Undo, entry: Entry, message: str) -> None:
        self._undos.append((undo, entry.proposal.id))
        self._view.say(message)
        self._when_shown(self._view.list.advance)

    def _when_shown(self, move: Callable[[], object]) -> None:
        self._then = move
        self._show()

    def _show(self) -> None:
        view, docket = self._view, self._docket
        view.nothing.setText(_NOTHING if docket.complete else "Reading the article…")
        view.summary.setText(self._summary())
        view.show_entries(docket.entries)
        if view.showing_history:
            view.history.show_events(docket.ledger.history())
        if self._then and docket.entries and not docket.busy:
            move, self._then = self._then, None
            move()
            view.take_focus()
        self._enable()
        self._catch_up()

    def _summary(self) -> str:
        entries = self._docket.entries
        waiting = in_state(entries, State.OPEN)
        proposals = sum(bool(entry.proposal.who) for entry in waiting)
        counts = {"proposal": proposals, "suggestion": len(waiting) - proposals}
        opening = " and ".join(counted(count, noun) for noun, count in counts.items() if count) or "Nothing"
        others = (f"{count} {words}" for state, words in _TALLIED.items() if (count := len(in_state(entries, state))))
        return " · ".join([f"{opening} to decide{'' if self._docket.complete else ' so far'}", *others])

    def _enable(self) -> None:
        view, commands = self._view, self._view.commands
        entry, entries = view.current, [] if view.showing_history else self._docket.entries
        state = entry.state if entry else None
        deciding = (commands.accept, commands.amend, commands.reject, *commands.reject_because.values())
        for action in (*deciding, commands.give_reason, commands.comment):
            action.setEnabled(state in (State.OPEN, State.FUSED))
        commands.apply.setEnabled(state is State.APPROVED)
        commands.reopen.setEnabled(bool(entry and self._can_reopen(entry)))
        is_held = bool(self._article and entry and (entry.proposal.who or entry.answer))
        commands.dismiss.setEnabled(is_held and state not in (State.DECIDED, State.FUSED))
        commands.accept_all.setEnabled(bool(in_state(entries, State.OPEN)))
        commands.apply_all.setEnabled(bool(in_state(entries, State.APPROVED)))
        commands.undo.setEnabled(bool(entry and self._undos))

    def _can_reopen(self, entry: Entry) -> bool:
        """A decision that changed the text is taken back with Undo."""
        answer = entry.answer
        if entry.state is not State.DECIDED or answer is None or answer.role is not Role.REVIEWER:
            return False
        return self._article is None or not entry.proposal.changes_text(answer)
