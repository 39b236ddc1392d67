"""The open article's proposals and suggestions, found again after each edit, off the event loop."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING
from uuid import UUID

from PySide6.QtCore import QObject, Signal

from app.review.docket import Ruling, Undo
from app.review.records import Records
from app.window.background import Background
from app.window.deciding import Accepted
from core.documents.article import Article
from core.documents.pairs import PairFinder
from core.errors import DovetailError
from core.learning.decision import Decision
from core.review.agenda import Entry, State, in_state
from core.review.ledger import Ledger
from core.review.proposal import Proposal
from core.review.survey import Survey

if TYPE_CHECKING:
    from app.window.workbench import Workbench

_Key = tuple[str, str]


class ArticleDocket(QObject):
    changed = Signal()

    def __init__(self, bench: "Workbench", records: Records) -> None:
        super().__init__(bench.window)
        self.entries: list[Entry] = []
        self.recent: set[UUID] = set()
        """Proposals that stay listed although they are decided."""
        self._bench, self._records = bench, records
        self._thread = Background("review")
        self._finder = PairFinder(bench.desk.article)
        self._sitting = False
        self._suggestions: dict[_Key, Proposal] = {}
        self._applied: set[UUID] = set()
        self._withheld: set[_Key] = set()
        self._errands: list[Callable[[], object]] = []
        self._surveying = self._outdated = self._behind = self._fusing = False
        bench.desk.opened.connect(self._start_afresh)
        for signal in (records.changed, bench.offers.changed):
            signal.connect(self._refresh)
        bench.memory.recorded.connect(self._note_decision)

    @property
    def title(self) -> str:
        return self._bench.desk.name

    @property
    def ledger(self) -> Ledger:
        return self._records.ledger

    @property
    def complete(self) -> bool:
        bench = self._bench
        judged = bench.offers.settled or (bool(bench.analyst.problem) and bench.reader.up_to_date)
        return judged and self._records.loaded

    @property
    def busy(self) -> bool:
        return self._behind or self._fusing

    @property
    def waiting(self) -> list[Entry]:
        """The entries that are not just Dovetail's suggestions, and that somebody has yet to deal with."""
        undecided = (each for each in self.entries if each.state not in (State.DECIDED, State.FUSED))
        return [each for each in undecided if each.proposal.who or each.answer]

    def sit(self) -> None:
        """List the open suggestions too, until `rise`."""
        self._sitting = True
        self._records.search()
        self._refresh()

    def rise(self) -> None:
        self._sitting, self._suggestions, self.recent = False, {}, set()
        self.entries = self.waiting
        self._refresh()

    def when_complete(self, errand: Callable[[], object]) -> None:
        """Call `errand` once `entries` holds every proposal and suggestion."""
        self._errands.append(errand)
        self._records.search()
        self._refresh()

    def close(self) -> None:
        self._thread.close()

    def propose(self, proposal: Proposal) -> Undo:
        """It takes the place of any earlier proposal for the same sentences."""
        earlier = (each.proposal for each in self.waiting if _key(each.proposal) == _key(proposal))
        withdrawals = tuple(each.withdrawal(who=proposal.who) for each in earlier)
        self._records.add(Ledger(proposals=(proposal,), decisions=withdrawals))
        self._withhold(self._withheld | {_key(proposal)})
        return lambda: self._record([proposal.withdrawal(who=proposal.who)])

    def decide(self, rulings: Sequence[Ruling]) -> Undo:
        decisions = [decision for _, decision in rulings]
        self.recent.update(entry.proposal.id for entry, _ in rulings)
        if all(entry.proposal.changes_text(decision) for entry, decision in rulings):
            return self._fuse(rulings, tag=Accepted(decisions), recording=decisions)
        self._record(decisions)
        return partial(self._withdraw, decisions)

    def apply(self, entries: Sequence[Entry]) -> Undo:
        """Put approved fusions into the text. Undoing that leaves the reviewer's decisions standing."""
        self.recent.update(entry.proposal.id for entry in entries)
        return self._fuse([(entry, entry.answer) for entry in entries if entry.answer], tag="approved")

    def _fuse(self, rulings: Sequence[Ruling], *, tag: object, recording: Sequence[Decision] = ()) -> Undo:
        """Many fusions are worked out in a copy of the article, off the event loop."""
        desk = self._bench.desk
        fusions = [(e.located, e.proposal.as_decided(answer, e.located)) for e, answer in rulings if e.located]
        if len(fusions) < len(rulings):
            raise DovetailError("These sentences have changed since the proposal was made, so it cannot be applied.")
        ids = frozenset(entry.proposal.id for entry, _ in rulings)
        if len(fusions) == 1:
            desk.fuse(fusions, tag=tag)
            self._note_fused(ids, recording)
        else:
            self._fusing, draft = True, desk.article.snapshot()
            adopt = partial(self._adopt, draft, ids, recording)
            self._thread.run(lambda: draft.apply_all(fusions, tag=tag), lambda _: adopt(), otherwise=self._give_up)
        return partial(self._unfuse, ids)

    def _adopt(self, draft: Article, ids: frozenset[UUID], decisions: Sequence[Decision]) -> None:
        try:
            self._bench.desk.adopt(draft)
        except DovetailError as error:
            self._give_up(error)
        else:
            self._fusing = False
            self._note_fused(ids, decisions)

    def _note_fused(self, ids: frozenset[UUID], decisions: Sequence[Decision]) -> None:
        self._behind = True
        self._applied |= ids
        self._records.add(Ledger(applied=ids))
        if decisions:
            self._record(decisions)

    def _unfuse(self, ids: frozenset[UUID]) -> None:
        """Fusions that could not be made leave nothing to undo."""
        if ids <= self._applied:
            self._behind = True
            self._bench.desk.undo()

    def _record(self, decisions: Sequence[Decision]) -> None:
        self._behind = True
        self._bench.memory.record(*decisions)
        self._records.show(Ledger(decisions=tuple(decisions)))

    def _withdraw(self, decisions: Sequence[Decision]) -> None:
        self._record([decision.withdrawal() for decision in decisions])

    def _note_decision(self) -> None:
        if self._sitting or self.ledger.proposals:
            self._records.reload()

    def _start_afresh(self) -> None:
        self._finder = PairFinder(self._bench.desk.article.snapshot())
        self._errands, self._applied, self._withheld = [], set(), set()
        self.entries = []
        self.rise()
        self.changed.emit()

    def _refresh(self) -> None:
        """One survey at a time, and its result is dropped if the text or the ledger has moved on."""
        bench = self._bench
        self._outdated = self._surveying
        if self._surveying or not bench.reader.up_to_date:
            return
        if not (self._sitting or self._errands or self.entries or self.ledger.proposals):
            self._behind = False
            return
        self._surveying = True
        ledger = self.ledger | Ledger(proposals=self._open_suggestions(), applied=frozenset(self._applied))
        sentences = [text for proposal in ledger.proposals for text in _key(proposal)]
        sentences += [decision.fused for decision in ledger.decisions]
        finder, snapshot, recent = self._finder, bench.desk.article.snapshot(), set(self.recent)
        locked = set(filter(bench.memory.is_locked, sentences))

        def survey() -> list[Entry]:
            finder.article = snapshot
            return Survey(finder).agenda(ledger, recent=recent, locked=locked)

        take = partial(self._take, self._moment(), self.complete)
        self._thread.run(survey, take, otherwise=self._give_up)

    def _moment(self) -> tuple[object, ...]:
        article = self._bench.desk.article
        return article, article.revision, self.ledger, self._sitting, len(self._errands)

    def _take(self, moment: tuple[object, ...], complete: bool, entries: list[Entry]) -> None:
        self._surveying = False
        if moment != self._moment():
            self._refresh()
            return
        stored = {proposal.id for proposal in self.ledger.proposals}
        live = in_state(entries, State.OPEN, State.APPROVED)
        proposed = {_key(entry.proposal) for entry in live if entry.proposal.id in stored}
        self.entries = [each for each in entries if each.proposal.id in stored or _key(each.proposal) not in proposed]
        self._behind = False
        if self._outdated:
            self._refresh()
        self._withhold(proposed)
        self.changed.emit()
        while complete and self.complete and not self._surveying and self._errands:
            self._errands.pop(0)()

    def _give_up(self, error: DovetailError) -> None:
        self._surveying = self._behind = self._fusing = False
        self.changed.emit()
        self._bench.store_thread.failed.emit(error)

    def _withhold(self, keys: set[_Key]) -> None:
        if keys != self._withheld:
            self._withheld = keys
            self._bench.offers.withhold(keys)

    def _open_suggestions(self) -> tuple[Proposal, ...]:
        """A suggestion stays while its pair is being judged again, or each decision would make its neighbours blink."""
        if not (self._sitting or self._errands):
            return ()
        bench, known = self._bench, self._suggestions
        decided = {key: each for key, each in known.items() if each.id in self.recent and self.ledger.answer(each)}
        offered = {}
        for suggestion in bench.offers.suggestions:
            located, candidate = suggestion.located, suggestion.fusion.candidates[0]
            old = known.get(key := (located.pair.first, located.pair.second))
            if old is None or (old.pair, old.candidate) != (located.pair, candidate):
                new = Proposal.of(located, candidate, model=bench.analyst.model, article=bench.desk.key)
                old = replace(new, id=old.id, at=old.at) if old else new
            offered[key] = old
        self._suggestions = ({} if bench.offers.settled else known) | offered | decided
        return tuple(each for key, each in self._suggestions.items() if key not in self._withheld)


def _key(proposal: Proposal) -> _Key:
    return proposal.pair.first, proposal.pair.second
