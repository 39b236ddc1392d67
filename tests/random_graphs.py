"""Small random fusion graphs, and every valid tree of one found by brute force, with no integer program."""

import random
from itertools import product

from core.fusion.graph import FusionGraph, Requirement
from core.fusion.join import ROOT, Arc, Join, Merger
from core.fusion.program import Solution
from core.fusion.selection import Selection


def random_graph(seed):
    chance = random.Random(seed)
    sizes = chance.randint(2, 4), chance.randint(2, 4)
    sides = list(range(sizes[0])), list(range(sizes[0], sum(sizes)))
    nodes = sides[0] + sides[1]
    arcs = [Arc(chance.choice(side[:i]) if i else ROOT, node, "dep") for side in sides for i, node in enumerate(side)]
    optional = frozenset(node for node in nodes if chance.random() < 0.7)
    return FusionGraph(
        node_of=nodes,
        arcs=tuple(arcs),
        joins=tuple(_random_join(chance, sides) for _ in range(chance.randint(1, 4))),
        requirements=tuple(
            Requirement(arc.head, chance.choice(["subject", "object"]), arc.dependent)
            for arc in arcs
            if arc.head != ROOT and chance.random() < 0.4
        ),
        selection=Selection(
            optional=optional,
            dropped=frozenset(node for node in optional if chance.random() < 0.08),
            max_words=chance.choice([None, None, 6, 9]),
        ),
        lengths={node: chance.randint(1, 2) for node in nodes},
    )


def _random_join(chance, sides):
    host, guest = chance.sample(sides, 2)
    mergers, gone = (), frozenset()
    if chance.random() < 0.7:
        mergers = (Merger(chance.choice(sides[0]), chance.choice(sides[1]), "pronoun"),)
        gone = frozenset({chance.choice([mergers[0].first, mergers[0].second])})
    arc = Arc(chance.choice(host), chance.choice([guest[0], guest[0], guest[-1]]), "conjunct")
    features = {"conjunction": "and"}
    return Join(construction="", variant="", explanation="", arc=arc, features=features, mergers=mergers, gone=gone)


def valid_solutions(graph):
    for join, picks in product(graph.joins, product((False, True), repeat=len(graph.arcs))):
        arcs = tuple(arc for arc, picked in zip(graph.arcs, picks, strict=True) if picked)
        if _is_tree(join, arcs) and _meets_marks(graph, join, arcs) and _has_arguments(graph, join, arcs):
            yield Solution(join, arcs, 0.0)


def _is_tree(join, arcs):
    above = {arc.dependent: arc.head for arc in (*arcs, join.arc)}
    if len(above) != len(arcs) + 1 or list(above.values()).count(ROOT) != 1 or join.gone & above.keys():
        return False
    for merger in join.mergers:
        if (merger.first in above) == (merger.second in above):
            return False
        placed, other = (merger.first, merger.second) if merger.first in above else (merger.second, merger.first)
        above[other] = placed
    for node in above:
        for _ in range(len(above) + 1):
            node = above.get(node, node)
        if node != ROOT:
            return False
    return True


def _meets_marks(graph, join, arcs):
    placed, selection = {arc.dependent for arc in (*arcs, join.arc)}, graph.selection
    words = sum(graph.lengths[node] for node in placed) + join.added_words
    needed = set(graph.nodes) - selection.optional - join.gone
    return needed <= placed and not placed & selection.dropped and words <= (selection.max_words or words)


def _has_arguments(graph, join, arcs):
    placed = {arc.dependent for arc in (*arcs, join.arc)}
    partners = {a: b for m in join.mergers for a, b in ((m.first, m.second), (m.second, m.first))}
    for need in graph.requirements:
        if need.head in placed or need.head in partners:
            partner = partners.get(need.head)
            theirs = [r.argument for r in graph.requirements if (r.head, r.kind) == (partner, need.kind)]
            replaced = bool(placed & set(theirs)) if theirs else need.argument in join.gone
            if need.argument not in placed and not replaced:
                return False
    return True
