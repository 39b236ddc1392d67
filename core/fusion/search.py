"""The fusions of one pair: graph, solve, realize and guard, for one join after another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from core.fusion.arguments import ArgumentTable
from core.fusion.casing import Casing
from core.fusion.constructions.catalogue import CONSTRUCTIONS, Construction
from core.fusion.draft import Draft
from core.fusion.drafting import FusedTree, sources
from core.fusion.features import Features, part_features, score, total
from core.fusion.fluency import sentence_features
from core.fusion.gate import gate_features
from core.fusion.graph import build_graph
from core.fusion.guard.rules import objection_to_join, objection_to_sentence
from core.fusion.join import Join
from core.fusion.passage import Passage
from core.fusion.program import Program, Solution
from core.fusion.ranking import Alternative
from core.fusion.selection import Selection
from core.realizer.realizer import Realizer

_MARKS_CONFLICT = "No fusion can meet all of the marks and the word budget. Loosen one of them."


@dataclass(frozen=True)
class Knowledge:
    """What fusion knows of English, apart from its weights."""

    arguments: ArgumentTable
    casing: Casing
    realizer: Realizer
    constructions: Sequence[Construction] = CONSTRUCTIONS

    @classmethod
    def shipped(cls, realizer: Realizer) -> "Knowledge":
        return cls(ArgumentTable.shipped(), Casing.shipped(), realizer)


class Search:
    def __init__(self, passage: Passage, selection: Selection, knowledge: Knowledge) -> None:
        self._passage, self._knowledge = passage, knowledge
        self.objections: list[str] = []
        self.graph = build_graph(passage, list(self._guarded_joins()), selection, knowledge.arguments)
        self.features = part_features(passage, self.graph)

    def alternatives(self, weights: Features, *, constructions: int | None = None) -> dict[Alternative, Draft]:
        """Solve again and again with the last join cut off, until so many constructions are found or none is left."""
        found: dict[Alternative, Draft] = {}
        if not self.graph.joins:
            return found
        gains = {part: score(weights, features) for part, features in self.features.items()}
        tried: list[Join] = []
        while len({draft.join.construction for draft in found.values()}) != constructions:
            solution = self._program.solve(gains, without=tried)
            if solution is None:
                break
            tried.append(solution.join)
            draft = self.realize(solution)
            if objection := objection_to_sentence(draft) or self._over_budget(draft):
                self.objections.insert(0, objection)
            else:
                found[self._alternative(draft)] = draft
        if not tried and self.graph.selection != Selection():
            self.objections.insert(0, _MARKS_CONFLICT)
        return found

    def is_feasible(self) -> bool:
        return bool(self.graph.joins) and self._program.solve({}) is not None

    @cached_property
    def _program(self) -> Program:
        return Program(self.graph)

    def realize(self, solution: Solution) -> Draft:
        tree = FusedTree(self._passage, self.graph, solution, self._knowledge.casing)
        return Draft(tree, self._knowledge.realizer.realize(tree.logical_form(), sources(self._passage)))

    def _guarded_joins(self) -> Iterator[Join]:
        for construction in self._knowledge.constructions:
            for join in construction(self._passage):
                if join.features.get("mark") == ";" and not self._knowledge.realizer.style.semicolons:
                    continue
                if objection := objection_to_join(self._passage, join):
                    self.objections.append(objection)
                else:
                    yield join

    def _over_budget(self, draft: Draft) -> str | None:
        budget = self.graph.selection.max_words
        return _MARKS_CONFLICT if budget is not None and len(draft.text.split()) > budget else None

    def _alternative(self, draft: Draft) -> Alternative:
        parts = (self.features[part] for part in draft.tree.solution.parts)
        features = total(*parts, sentence_features(draft, self._knowledge.realizer.trigrams))
        return Alternative(draft.candidate(), features, gate_features(draft))
