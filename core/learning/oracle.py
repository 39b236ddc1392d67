"""The oracle (15, 16): the tree with the least loss that the program can build."""

from collections import defaultdict
from collections.abc import Iterator

import pulp

from core.fusion.join import ROOT
from core.fusion.program import Program, Solution
from core.learning.loss import PathLoss

_Steps = dict[int, dict[int, pulp.LpAffineExpression]]


def oracle(loss: PathLoss) -> Solution | None:
    """Keep the program's constraints and minimize the loss, with the K1 and K2 terms that (16) leaves out."""
    program, graph = Program(loss.graph), loss.graph
    gain = pulp.lpSum(-loss.word_cost(node) * program.has_parent(node) for node in graph.nodes)
    for join in graph.joins:
        for merger in join.mergers:
            if merger.first in join.gone:
                gain += (loss.word_cost(merger.second) - loss.word_cost(merger.first)) * program.chosen[join]
    steps = _steps(program)
    for start in graph.nodes:
        if start in loss.region_of:
            for end, route in _routes(loss, steps, (start,)):
                if loss.region_of.get(end) != loss.region_of[start]:
                    gain += (1 if (start, end) in loss.paths else -1) * _all_of(program, route)
    return program.optimize(dict(gain.items()))


def _steps(program: Program) -> _Steps:
    """For each node, the nodes that may stand next above it, through an arc or a merger, and whether they do."""
    steps: _Steps = defaultdict(lambda: defaultdict(pulp.LpAffineExpression))
    for node in program.graph.nodes:
        for head, variables in program.arcs_into[node].items():
            steps[node][head] += pulp.lpSum(variables)
    for join in program.graph.joins:
        for merger in join.mergers:
            lower, upper = (merger.first, merger.second) if merger.first in join.gone else (merger.second, merger.first)
            steps[lower][upper] += program.chosen[join]
    return steps


def _routes(
    loss: PathLoss, steps: _Steps, visited: tuple[int, ...]
) -> Iterator[tuple[int, tuple[pulp.LpAffineExpression, ...]]]:
    for above, taken in steps[visited[-1]].items():
        if above == ROOT or above in loss.region_of:
            yield above, (taken,)
        elif above not in visited:
            yield from ((end, (taken, *rest)) for end, rest in _routes(loss, steps, (*visited, above)))


def _all_of(program: Program, route: tuple[pulp.LpAffineExpression, ...]) -> pulp.LpAffineExpression:
    """The paper's q: the product of the route's steps, made linear."""
    if len(route) == 1:
        return route[0]
    whole = program.variable()
    for step in route:
        program.problem.addConstraint(whole <= step)
    program.problem.addConstraint(whole >= pulp.lpSum(route) - (len(route) - 1))
    return pulp.LpAffineExpression(whole)
