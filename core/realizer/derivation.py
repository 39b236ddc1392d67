"""Chooses the elementary trees around one word: its initial tree, and an auxiliary tree for each modifier."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from core.realizer import semantics
from core.realizer.grammar import Grammar
from core.realizer.place import Place
from core.realizer.tree import ANY_PHRASE, Kind, Tree, slot
from core.realizer.usage import allows_adjunction
from core.style import HouseStyle

_Tree = TypeVar("_Tree", Tree, Tree | None)

_PRUNED = 5.0
"""A tree is left out when its log probability is this far below that of its cluster's best."""
_LAST_TO_ADJOIN = ("oblique", "complement", "predicate", "recipient", "particle", "determiner", "object", "possessor")


@dataclass(frozen=True, slots=True)
class Adjunction:
    tree: Tree
    modifier: Place
    site: str


@dataclass(frozen=True, slots=True)
class Derivation:
    log_probability: float
    initial: Tree
    adjunctions: tuple[Adjunction, ...] = ()
    """In the order in which they apply, so that at any one site the later ones stand further from the head."""


class Deriver:
    def __init__(self, grammar: Grammar, style: HouseStyle, beam: int) -> None:
        self._grammar = grammar
        self._style = style
        self._beam = beam

    def derivations(self, head: Place) -> list[Derivation]:
        """The likeliest, best first; none if the grammar lacks a tree."""
        derivations, left_over = self._initial(head)
        for modifier in [*left_over, *head.modifiers]:
            trees = self.auxiliary_trees(modifier, head)
            extended = [
                new for old in derivations for scored in trees for new in self._adjoined(old, modifier, *scored)
            ]
            derivations = sorted(extended, key=lambda each: -each.log_probability)[: self._beam]
        return derivations

    def auxiliary_trees(self, modifier: Place, host: Place) -> list[tuple[Tree, float]]:
        for generalised in (False, True):
            found = [
                (choice.tree, choice.log_probability)
                for choice in self._grammar.choices(semantics.auxiliary(modifier, host, generalised=generalised))
                if choice.tree
                and _takes(choice.tree, {"modifier": modifier})
                and allows_adjunction(choice.tree, modifier, host, self._style)
            ]
            if found:
                return pruned(found)
        return []

    def _initial(self, head: Place) -> tuple[list[Derivation], list[Place]]:
        """Where no tree has a slot for every argument, those left over are adjoined instead."""
        arguments = dict(head.arguments)
        left_over: list[Place] = []
        while True:
            for generalised in (False, True):
                choices = self._grammar.choices(semantics.initial(head, arguments, generalised=generalised))
                found = [(c.tree, c.log_probability) for c in choices if c.tree and _takes(c.tree, arguments)]
                if found:
                    return [Derivation(score, tree) for tree, score in pruned(found)], left_over
            spare = (role for role in _LAST_TO_ADJOIN if arguments.get(role) not in (None, head.subject, head.fronted))
            if not (role := next(spare, None)):
                return [], []
            left_over.append(arguments.pop(role))

    def _adjoined(self, old: Derivation, modifier: Place, tree: Tree, score: float) -> Iterator[Derivation]:
        """Every way to add one auxiliary tree: at the site itself, or at the root of a tree already adjoined there."""
        new = Adjunction(tree, modifier, tree.site)
        rivals = [at for at, each in enumerate(old.adjunctions) if each.site == new.site]
        inside = [self._inside(new.site, modifier, old.adjunctions[at].modifier) for at in rivals]
        for depth, at in enumerate([*rivals, len(old.adjunctions)]):
            shares = [1 - share for share in inside[:depth]] + inside[depth:]
            if all(shares):
                nesting = sum(math.log(share / max(share, 1 - share)) for share in shares)
                adjunctions = (*old.adjunctions[:at], new, *old.adjunctions[at:])
                yield Derivation(old.log_probability + score + nesting, old.initial, adjunctions)

    def _inside(self, site: str, one: Place, other: Place) -> float:
        if one.rank and other.rank and one.rank != other.rank:
            return float(one.rank < other.rank)
        share = self._grammar.preference(
            semantics.nesting(site, one, other, inside=True), semantics.nesting(site, one, other, inside=False)
        )
        return min(max(share, 0.001), 0.999)


def pruned(scored: Sequence[tuple[_Tree, float]]) -> list[tuple[_Tree, float]]:
    return [(tree, score) for tree, score in scored if score > scored[0][1] - _PRUNED]


def named(adjunction: Adjunction, name: str) -> Tree:
    """The auxiliary tree with its coordinator, and a name for its slot that no other has."""
    tree = adjunction.tree.anchored(adjunction.modifier.features.get("coordinator", ""))
    return tree.with_leaves(lambda leaf: (slot(leaf.label, name) if leaf.kind is Kind.SLOT else leaf,))


def takes_preposition(open_slot: Tree, filler: Place) -> bool:
    return open_slot.label == "PP" and filler.label == "NP" and filler.role in ("oblique", "recipient")


def _takes(tree: Tree, fillers: Mapping[str, Place]) -> bool:
    """Whether each slot has a filler that can be substituted there."""
    for leaf in tree.leaves():
        if leaf.kind is Kind.SLOT:
            filler = fillers[leaf.name]
            promoted = filler.governor is not None and filler.governor.subject is filler
            if takes_preposition(leaf, filler):
                if promoted:
                    return False
            elif leaf.label not in (filler.label, ANY_PHRASE) or filler.role == "oblique":
                return False
    return True
