"""The pipeline: analyse, graph, solve, realize, guard, rank, gate."""

import logging
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from core.analysis.coreference.resolver import Resolver
from core.analysis.parser import Parser
from core.analysis.sentence import Sentence
from core.candidate import Candidate
from core.errors import DovetailError
from core.fusion import gate
from core.fusion.arguments import ArgumentTable
from core.fusion.diagram import Diagram
from core.fusion.diagramming import draw
from core.fusion.draft import Draft
from core.fusion.eagerness import Eagerness
from core.fusion.guard import fit_to_fuse, reparse
from core.fusion.pair import Fusion, Marks, Pair
from core.fusion.passage import Passage
from core.fusion.ranking import Alternative, ranked
from core.fusion.search import Knowledge, Search
from core.fusion.selection import select
from core.learning.model import Model

_log = logging.getLogger(__name__)
_NO_MARKS = Marks()
_BATCH = 32
_REMEMBERED_PARSES = 512
_SPARE_CONSTRUCTIONS = 2
"""Found beyond those asked for, since the finished sentences may reorder them and the guard may take some."""


@dataclass(frozen=True, kw_only=True)
class Fuser:
    parser: Parser
    resolver: Resolver
    knowledge: Knowledge
    model: Model
    eagerness: Eagerness = Eagerness.BALANCED
    _parses: OrderedDict[str, Sentence] = field(default_factory=OrderedDict, repr=False)

    def using(self, model: Model) -> "Fuser":
        return replace(self, model=model)

    def fuse(self, pair: Pair, *, marks: Marks = _NO_MARKS, n: int = 3) -> Fusion:
        """The `n` best guarded candidates at any length, or the reason why there are none."""
        if objection := fit_to_fuse.objection(pair):
            return Fusion(pair=pair, reason=objection)
        search = self.search(self.analyse(pair), marks)
        drafts = search.alternatives(self.model.ranker, constructions=n + _SPARE_CONSTRUCTIONS)
        best = self._surviving_reparse(ranked(list(drafts), self.model.ranker), drafts, search, n)
        if not best:
            return Fusion(pair=pair, reason=next(iter(search.objections), "No construction fits these sentences."))
        confidence = gate.confidence(self.model.gate, best[0].gate_features)
        offered = gate.may_offer(drafts[best[0]], self.knowledge.realizer.style)
        return Fusion(
            pair=pair,
            candidates=tuple(alternative.candidate for alternative in best),
            confidence=confidence,
            suggest=offered and confidence >= gate.THRESHOLDS[self.eagerness],
        )

    def offers(self, pairs: Iterable[Pair], *, n: int = 3) -> Iterator[Fusion]:
        """One fusion for each pair. A hopeless pair gets no candidates, and one that fails is logged and skipped."""
        style, remaining = self.knowledge.realizer.style, iter(pairs)
        while batch := list(islice(remaining, _BATCH)):
            hopeful = [pair for pair in batch if not gate.is_hopeless(pair, style)]
            self.prepare(hopeful)
            for pair in batch:
                try:
                    yield self.fuse(pair, n=n) if pair in hopeful else Fusion(pair=pair, reason="It would be too long.")
                except Exception:
                    _log.exception("A pair could not be fused")
                    yield Fusion(pair=pair, reason="Dovetail could not analyse these sentences.")

    def diagram(self, pair: Pair, candidate: Candidate, *, marks: Marks = _NO_MARKS) -> Diagram:
        drafts = self.search(self.analyse(pair), marks).alternatives(self.model.ranker).values()
        draft = next((draft for draft in drafts if draft.text == candidate.text), None)
        if draft is None:
            raise DovetailError("This version is no longer among the candidates. Choose the pair again.")
        return draw(draft.tree)

    def alternatives(self, pair: Pair, *, marks: Marks = _NO_MARKS) -> list[Alternative]:
        """Every fusion of the pair, whatever the weights, to learn from. None is parsed again."""
        if fit_to_fuse.objection(pair):
            return []
        return list(self.search(self.analyse(pair), marks).alternatives(self.model.ranker))

    def prepare(self, pairs: Iterable[Pair]) -> None:
        """Parse up to a hundred pairs in one batch, which is faster than one at a time."""
        self._parse([text for pair in pairs if not fit_to_fuse.objection(pair) for text in _window(pair)])

    def analyse(self, pair: Pair) -> Passage:
        return Passage.of(pair, self._parse(_window(pair)), self.resolver)

    def search(self, passage: Passage, marks: Marks = _NO_MARKS) -> Search:
        """Marks outrank the arguments that are merely usual, but never those that grammar or meaning needs."""
        selection = select(passage, marks)
        search = Search(passage, selection, self.knowledge)
        if marks and not search.is_feasible():
            return Search(passage, selection, replace(self.knowledge, arguments=ArgumentTable({})))
        return search

    def _parse(self, texts: Sequence[str]) -> list[Sentence]:
        new = [text for text in dict.fromkeys(texts) if text not in self._parses]
        self._parses.update(zip(new, self.parser.parse_all(new), strict=True))
        parsed = [self._parses[text] for text in texts]
        for text in texts:
            self._parses.move_to_end(text)
        while len(self._parses) > _REMEMBERED_PARSES:
            self._parses.popitem(last=False)
        return parsed

    def _surviving_reparse(
        self, order: list[Alternative], drafts: dict[Alternative, Draft], search: Search, n: int
    ) -> list[Alternative]:
        best: list[Alternative] = []
        remaining = iter(order)
        while batch := list(islice(remaining, n - len(best))):
            parses = self.parser.parse_all((drafts[alternative].text for alternative in batch), entities=False)
            for alternative, parsed in zip(batch, parses, strict=True):
                if objection := reparse.objection(drafts[alternative], parsed):
                    search.objections.insert(0, objection)
                else:
                    best.append(alternative)
        return best


def _window(pair: Pair) -> list[str]:
    """The pair, after those of the sentences before it that are worth parsing."""
    before = (text for text in pair.before[-3:] if 0 < len(text.split()) <= fit_to_fuse.LONGEST_SENTENCE)
    return [*before, pair.first, pair.second]
