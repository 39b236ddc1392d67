"""Finding proposals in an article by their text."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from uuid import UUID

from core.documents.located import LocatedPair
from core.documents.pairs import PairFinder
from core.fusion.pair import Pair
from core.learning.decision import Decision, Origin, Role, Verdict
from core.review.agenda import Entry, Excerpt, State
from core.review.ledger import Ledger, is_approval
from core.review.proposal import Proposal

_CONTEXT = 300
"""Characters on either side of a pair, at most."""


class Survey:
    """An article's sentences at one moment."""

    def __init__(self, finder: PairFinder) -> None:
        self._sentences = finder.sentences()
        numbers = {sentence: number for number, sentence in enumerate(self._sentences)}
        self._places = {sentence.text: number for sentence, number in numbers.items()}
        self._pairs: defaultdict[tuple[str, str], list[tuple[int, LocatedPair]]] = defaultdict(list)
        for located in finder.pairs(across_paragraphs=True):
            self._pairs[located.pair.first, located.pair.second].append((numbers[located.first], located))

    def agenda(self, ledger: Ledger, *, recent: Collection[UUID], locked: Collection[str]) -> list[Entry]:
        """In reading order: what needs somebody, what an editor fused outright, and the `recent` that are decided."""
        entries = []
        for proposal in ledger.proposals:
            answer, found = ledger.answer(proposal), self._find(proposal)
            state = self._state(proposal, answer, found=bool(found), applied=proposal.id in ledger.applied)
            is_locked = proposal.pair.first in locked or proposal.pair.second in locked
            if is_locked and state in (State.OPEN, State.APPROVED):
                state = State.LOCKED
            is_outdated_suggestion = state is State.STALE and not (proposal.who or answer)
            if is_outdated_suggestion or (state is State.DECIDED and proposal.id not in recent):
                continue
            entry = self._in_place(proposal, *found) if found else self._nearby(proposal, answer)
            entries.append(replace(entry, state=state, answer=answer))
        entries += self._accepted_outright(ledger, recent, locked)
        return sorted(entries, key=lambda entry: (entry.place, entry.located is not None, entry.proposal.at))

    def _accepted_outright(self, ledger: Ledger, recent: Collection[UUID], locked: Collection[str]) -> Iterator[Entry]:
        for decision in ledger.standing():
            if (decision.verdict, decision.role, decision.origin) != (Verdict.ACCEPTED, Role.EDITOR, Origin.SUGGESTION):
                continue
            place = self._places.get(decision.fused)
            if place is None and decision.id not in recent:
                continue
            proposal = Proposal.accepted_as(decision, None if place is None else self._sentences[place])
            answer = ledger.answer(proposal)
            if place is not None and answer == decision and decision.fused not in locked:
                located, excerpt = LocatedPair.of_one(self._sentences[place]), self._excerpt(place, place + 1)
                yield Entry(proposal=proposal, place=place, excerpt=excerpt, state=State.FUSED, located=located)
            elif decision.id in recent and (found := self._find(proposal)):
                yield replace(self._in_place(proposal, *found), state=State.DECIDED, answer=answer)
            elif decision.id in recent:
                yield replace(self._nearby(proposal, answer), state=State.DECIDED, answer=answer)

    def _state(self, proposal: Proposal, answer: Decision | None, *, found: bool, applied: bool) -> State:
        if answer is None:
            return State.OPEN if found else State.STALE
        if not is_approval(answer) or answer.fused in self._places:
            return State.DECIDED
        if found:
            return State.APPROVED  # Even if it was applied once: the article may not have been saved.
        return State.DECIDED if applied else State.STALE

    def _find(self, proposal: Proposal) -> tuple[int, LocatedPair] | None:
        """If the same two sentences stand in several places, the one with the same neighbours."""
        same = self._pairs.get((proposal.pair.first, proposal.pair.second), ())
        fitting = [(place, located) for place, located in same if proposal.fits(located)]
        return max(fitting, key=lambda found: _likeness(found[1].pair, proposal.pair), default=None)

    def _in_place(self, proposal: Proposal, place: int, located: LocatedPair) -> Entry:
        return Entry(proposal=proposal, place=place, excerpt=self._excerpt(place, place + 2), located=located)

    def _nearby(self, proposal: Proposal, answer: Decision | None) -> Entry:
        """At the fused sentence, or else by whatever is left of the pair and its neighbours."""
        pair, places = proposal.pair, self._places
        if answer and answer.verdict is Verdict.ACCEPTED and (place := places.get(answer.fused)) is not None:
            return Entry(proposal=proposal, place=place, excerpt=self._excerpt(place, place + 1))
        clues = [(pair.first, 0), *((text, 1) for text in pair.before[-1:]), (pair.second, -1), (pair.after, -2)]
        for text, distance in clues:
            if text in places:
                place = max(places[text] + distance, 0)
                return Entry(proposal=proposal, place=place, excerpt=self._excerpt(place, place))
        return Entry(proposal=proposal, place=len(self._sentences), excerpt=Excerpt())

    def _excerpt(self, start: int, stop: int) -> Excerpt:
        before = "".join(reversed(list(self._enough(range(start - 1, -1, -1)))))
        text = "".join(map(self._written, range(start, stop)))
        after = text[-1:] + "".join(self._enough(range(stop, len(self._sentences))))
        if len(before) > _CONTEXT:
            before = "… " + before[-_CONTEXT:].partition(" ")[2]
        if len(after) > _CONTEXT:
            after = after[:_CONTEXT].rpartition(" ")[0] + "\u00a0…"
        return Excerpt(before, text[:-1], after.rstrip())

    def _enough(self, numbers: Iterable[int]) -> Iterator[str]:
        length = 0
        for text in map(self._written, numbers):
            yield text
            if (length := length + len(text)) > _CONTEXT:
                return

    def _written(self, number: int) -> str:
        """A sentence with the space or the paragraph's end that follows it."""
        sentence, *following = self._sentences[number : number + 2]
        return sentence.readable + (" " if following and following[0].paragraph is sentence.paragraph else "\n")


def _likeness(one: Pair, other: Pair) -> int:
    return (one.after == other.after) + sum(a == b for a, b in zip(one.before[::-1], other.before[::-1], strict=False))
