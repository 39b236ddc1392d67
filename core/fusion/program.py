"""The integer program that picks mergers and arcs jointly (equations 4 to 13)."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import pulp

from core.fusion.graph import FusionGraph, Requirement
from core.fusion.join import ROOT, Arc, Join, Merger
from core.fusion.solver import Solver

Part = Arc | Merger | Join


@dataclass(frozen=True)
class Solution:
    join: Join
    arcs: tuple[Arc, ...]
    """The arcs chosen besides the join's own."""
    score: float

    @property
    def parts(self) -> tuple[Part, ...]:
        return (self.join, *self.join.mergers, *self.arcs)


class Program:
    """`chosen` holds the paper's x for each arc and its m for each merger. A join's variable is the x of its arc."""

    def __init__(self, graph: FusionGraph) -> None:
        self.graph = graph
        self.problem = pulp.LpProblem("fusion", pulp.LpMaximize)
        self._variables: list[pulp.LpVariable] = []
        parts: tuple[Part, ...] = (*graph.arcs, *graph.moved, *graph.mergers, *graph.joins)
        self.chosen = {part: self.variable(integer=True) for part in parts}
        self.arcs_into: dict[int, dict[int, list[pulp.LpVariable]]] = defaultdict(lambda: defaultdict(list))
        self._mergers_of: dict[int, list[pulp.LpVariable]] = defaultdict(list)
        for part, variable in self.chosen.items():
            if isinstance(part, Merger):
                self._mergers_of[part.first].append(variable)
                self._mergers_of[part.second].append(variable)
            else:
                arc = part.arc if isinstance(part, Join) else part
                self.arcs_into[arc.dependent][ROOT if arc.head == ROOT else graph.node_of[arc.head]].append(variable)
        for constrain in _CONSTRAINTS:
            for constraint in constrain(self):
                self.problem.addConstraint(constraint)

    def variable(self, *, integer: bool = False, most: int = 1) -> pulp.LpVariable:
        category = pulp.LpInteger if integer else pulp.LpContinuous
        self._variables.append(self.problem.add_variable(f"v{len(self._variables)}", 0, most, category))
        return self._variables[-1]

    def has_parent(self, node: int) -> pulp.LpAffineExpression:
        return pulp.LpAffineExpression([(variable, 1) for arcs in self.arcs_into[node].values() for variable in arcs])

    def is_merged(self, node: int) -> pulp.LpAffineExpression:
        return pulp.LpAffineExpression([(variable, 1) for variable in self._mergers_of[node]])

    def any_of(self, joins: Iterable[Join]) -> pulp.LpAffineExpression:
        return pulp.LpAffineExpression([(self.chosen[join], 1) for join in joins])

    def solve(self, gains: Mapping[Part, float], *, without: Collection[Join] = ()) -> Solution | None:
        """Maximize (4), with the sum of an arc's and its word's weights for their product."""
        return self.optimize({self.chosen[part]: gain for part, gain in gains.items()}, without=without)

    def optimize(
        self, objective: Mapping[pulp.LpVariable, float], *, without: Collection[Join] = ()
    ) -> Solution | None:
        if len(without) == len(self.graph.joins):
            return None
        gains = [objective.get(variable, 0.0) for variable in self._variables]
        values = self._solver.maximize(gains, off=[self.chosen[join] for join in without])
        if values is None:
            return None
        parts = [part for part, value in zip(self.chosen, values, strict=False) if value > 0.5]
        join = next(part for part in parts if isinstance(part, Join))
        score = sum(gain * round(value) for gain, value in zip(gains, values, strict=True))
        return Solution(join, tuple(part for part in parts if isinstance(part, Arc)), score)

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self.problem, self._variables)


def _one_root_and_one_join(program: Program) -> Iterator[pulp.LpConstraint]:
    graph = program.graph
    yield pulp.lpSum(program.chosen[arc] for arc in graph.arcs if arc.head == ROOT) == 1
    yield program.any_of(graph.joins) == 1


def _at_most_one_parent_and_partner(program: Program) -> Iterator[pulp.LpConstraint]:
    """(5) and (6). A word that the join removes has no parent."""
    for node in program.graph.nodes:
        yield program.has_parent(node) + program.any_of(j for j in program.graph.joins if node in j.gone) <= 1
        if len(merged := program.is_merged(node)) > 1:
            yield merged <= 1


def _merged_words_share_one_parent(program: Program) -> Iterator[pulp.LpConstraint]:
    """(7) and (8)."""
    for merger in program.graph.mergers:
        parents = program.has_parent(merger.first) + program.has_parent(merger.second)
        yield program.chosen[merger] <= parents
        yield program.chosen[merger] + parents <= 2


def _connected(program: Program) -> Iterator[pulp.LpConstraint]:
    """(9), arc by arc, which gives the solver a tighter bound than the paper's sum over children."""
    for node in program.graph.nodes:
        for head, variables in program.arcs_into[node].items():
            if head != ROOT:
                yield pulp.lpSum(variables) <= program.has_parent(head) + program.is_merged(head)


def _acyclic(program: Program) -> Iterator[pulp.LpConstraint]:
    """(10), and (11) in both directions."""
    size = len(program.graph.nodes)
    rank = {node: program.variable(most=size - 1) for node in program.graph.nodes}
    for node in rank:
        for head, variables in program.arcs_into[node].items():
            if head != ROOT:
                yield size * pulp.lpSum(variables) + rank[head] - rank[node] <= size - 1
    for merger in program.graph.mergers:
        difference = rank[merger.first] - rank[merger.second]
        yield size * program.chosen[merger] + difference <= size
        yield size * program.chosen[merger] - difference <= size


def _licensed_by_the_join(program: Program) -> Iterator[pulp.LpConstraint]:
    """A merger deletes a word, so only a construction may call for one; likewise a new parent for a word."""
    graph = program.graph
    for merger in graph.mergers:
        yield program.chosen[merger] == program.any_of(join for join in graph.joins if merger in join.mergers)
    for arc in graph.moved:
        yield program.chosen[arc] <= program.any_of(join for join in graph.joins if arc in join.moved)
    for arc in graph.arcs:
        if moving := program.any_of(j for j in graph.joins if any(m.dependent == arc.dependent for m in j.moved)):
            yield program.chosen[arc] + moving <= 1


def _required_arguments_stay(program: Program) -> Iterator[pulp.LpConstraint]:
    """(12) and (13), which here also binds a merged word that has no parent of its own."""
    graph = program.graph
    of_kind: dict[tuple[int, str], list[Requirement]] = defaultdict(list)
    for requirement in graph.requirements:
        of_kind[requirement.head, requirement.kind].append(requirement)
    for requirement in graph.requirements:
        head, supplied, lending = requirement.head, program.has_parent(requirement.argument), set()
        for merger in graph.mergers:
            partner = {merger.first: merger.second, merger.second: merger.first}.get(head, ROOT)
            if requirement.kind not in ("qualifier", "limit") and (theirs := of_kind.get((partner, requirement.kind))):
                borrowed = program.variable()
                yield borrowed <= program.chosen[merger]
                yield borrowed <= pulp.lpSum(program.has_parent(other.argument) for other in theirs)
                supplied += borrowed
                lending.add(merger)
        supplied += program.any_of(
            j for j in graph.joins if requirement.argument in j.gone and not lending & {*j.mergers}
        )
        yield program.has_parent(head) <= supplied
        moves_it = (j for j in graph.joins if any(arc.dependent == requirement.argument for arc in j.moved))
        yield program.any_of(moves_it) <= program.has_parent(requirement.argument)
        if merged := program.is_merged(head):
            yield merged <= supplied


def _marks_are_met(program: Program) -> Iterator[pulp.LpConstraint]:
    graph, selection = program.graph, program.graph.selection
    for node in graph.nodes:
        if node in selection.dropped:
            yield program.has_parent(node) == 0
        elif node not in selection.optional:
            yield program.has_parent(node) + program.any_of(join for join in graph.joins if node in join.gone) >= 1
    if selection.max_words is not None:
        words = pulp.lpSum(graph.lengths[node] * program.has_parent(node) for node in graph.nodes)
        yield words + pulp.lpSum(join.added_words * program.chosen[join] for join in graph.joins) <= selection.max_words


_CONSTRAINTS = (
    _one_root_and_one_join,
    _at_most_one_parent_and_partner,
    _merged_words_share_one_parent,
    _connected,
    _acyclic,
    _licensed_by_the_join,
    _required_arguments_stay,
    _marks_are_met,
)
