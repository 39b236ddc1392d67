"""The chart: for each node of a logical form, from the leaves up, its n best derived trees."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from core.realizer import semantics, transformations
from core.realizer.derivation import Derivation, Deriver, named, pruned, takes_preposition
from core.realizer.grammar import Choice, Grammar
from core.realizer.inflection import agreement, inflected
from core.realizer.lexicon import words_for
from core.realizer.place import Place
from core.realizer.tree import Kind, Tree, slot
from core.realizer.usage import allows_marker, allows_pronoun
from core.realizer.verb_group import verb_group
from core.style import HouseStyle


@dataclass(frozen=True, slots=True)
class Item:
    """A derived tree that covers one node and all below it. Its probability is the product of its trees'."""

    tree: Tree
    log_probability: float


@dataclass(frozen=True, slots=True)
class _Skeleton:
    """A word's trees, adjoined and transformed, with the children that are yet to be substituted."""

    tree: Tree
    log_probability: float
    fillers: Mapping[str, Place]


class Chart:
    """For one form."""

    def __init__(self, grammar: Grammar, style: HouseStyle, *, beam: int, british: bool = False) -> None:
        self._grammar = grammar
        self._style = style
        self._beam = beam
        self._british = british
        self._deriver = Deriver(grammar, style, beam)
        self._cells: dict[Place, list[Item]] = {}

    def cell(self, place: Place) -> list[Item]:
        """The best trees for `place`, best first. None, if any part of it has none: nothing is ever left out."""
        if place not in self._cells:
            self._cells[place] = self._relative_pronouns(place) if place.is_gap else self._filled(place)
        return self._cells[place]

    def _relative_pronouns(self, gap: Place) -> list[Item]:
        if gap.children or gap.label != "NP":
            return []
        return [
            Item(choice.tree, choice.log_probability)
            for choice in self._grammar.choices(semantics.relative_pronoun(gap))
            if choice.tree and allows_pronoun("".join(choice.tree.words()), gap, self._style)
        ]

    def _filled(self, place: Place) -> list[Item]:
        partial = [
            (score, skeleton, fillers)
            for skeleton in self._merged(self._skeletons(place))
            for score, fillers in self._substitutions(skeleton)
        ]
        partial.sort(key=lambda each: -each[0])
        return [Item(skeleton.tree.substitute(fillers), score) for score, skeleton, fillers in partial[: self._beam]]

    def _skeletons(self, place: Place) -> Iterator[_Skeleton]:
        markers = self._markers(place)
        derivations = self._deriver.derivations(place)
        for lemma, lexical in _lemmas(place):
            for derivation in derivations:
                tree, fillers = _adjoined(derivation, place)
                for marker, marking in markers:
                    worded = self._worded(tree, lemma, marker, place)
                    if marks := place.features.get("marks"):
                        worded = transformations.enclosed(worded, marks)
                    yield _Skeleton(worded, derivation.log_probability + lexical + marking, fillers)

    def _markers(self, place: Place) -> list[tuple[Tree | None, float]]:
        choices = self._grammar.choices(semantics.marker(place)) or (Choice(None, 0.0),)
        return pruned([(c.tree, c.log_probability) for c in choices if allows_marker(c.tree, place)])

    def _worded(self, tree: Tree, lemma: str, marker: Tree | None, place: Place) -> Tree:
        negated = "negated" in place.features
        tensed = place.is_finite or place.features.get("mood") == "imperative"
        if place.form.frozen:
            leaf = Tree(Kind.WORD, lemma, frozen=place.form.frozen)
            tree = tree.with_leaves(lambda old: (leaf if old.kind is Kind.ANCHOR else old,))
        elif place.is_clause:
            tree = self._with_verbs(tree, lemma, place, negated=negated and tensed)
        else:
            tree = tree.anchored(inflected(lemma, place, british=self._british))
        if place.fronted:
            name = _slot_name(place.fronted, place)
            tree = transformations.fronted(tree, tree.slot(name) or slot(place.fronted.label, name))
        if marker:
            tree = tree.adjoin(marker)
        if negated and not (place.is_clause and tensed):
            tree = transformations.negated_without_tense(tree)
        return tree

    def _with_verbs(self, tree: Tree, lemma: str, clause: Place, *, negated: bool) -> Tree:
        subject = clause.subject
        asks = clause.features.get("mood") == "question" and clause.is_finite
        inverted_with = subject.role if asks and subject and subject is not clause.fronted else ""
        verbs = verb_group(
            lemma, clause.features, agreement(clause), inverted=bool(inverted_with), british=self._british
        )
        return transformations.with_verbs(tree, verbs, negated=negated, inverted_with=inverted_with)

    def _merged(self, skeletons: Iterable[_Skeleton]) -> list[_Skeleton]:
        """Derivations that read alike become one, with the sum of their probabilities."""
        alike: dict[tuple[Tree, ...], _Skeleton] = {}
        for skeleton in skeletons:
            first = alike.setdefault(leaves := tuple(skeleton.tree.leaves()), skeleton)
            if first is not skeleton:
                total = first.log_probability + math.log1p(math.exp(skeleton.log_probability - first.log_probability))
                alike[leaves] = _Skeleton(first.tree, total, first.fillers)
        return sorted(alike.values(), key=lambda each: -each.log_probability)[: self._beam]

    def _substitutions(self, skeleton: _Skeleton) -> list[tuple[float, dict[str, Tree]]]:
        found: list[tuple[float, dict[str, Tree]]] = [(skeleton.log_probability, {})]
        for leaf in skeleton.tree.leaves():
            if leaf.kind is Kind.SLOT:
                items = self._fillers(leaf, skeleton.fillers[leaf.name])
                pairs = [(score + item.log_probability, fillers, item) for score, fillers in found for item in items]
                pairs.sort(key=lambda pair: -pair[0])
                found = [(score, fillers | {leaf.name: item.tree}) for score, fillers, item in pairs[: self._beam]]
        return found

    def _fillers(self, open_slot: Tree, filler: Place) -> list[Item]:
        if not (filler.governor and takes_preposition(open_slot, filler)):
            return self.cell(filler)
        choices = self._grammar.choices(semantics.preposition(filler, filler.governor))
        return [
            Item(tree.substitute({"object": item.tree}), score + item.log_probability)
            for tree, score in pruned([(c.tree, c.log_probability) for c in choices if c.tree])
            for item in self.cell(filler)
        ]


def _lemmas(place: Place) -> list[tuple[str, float]]:
    """The node's own word or, if that is left open, those of its WordNet sense."""
    if place.form.lemma or place.form.frozen:
        return [(place.form.lemma, 0.0)]
    counts = words_for(place.features.get("sense", ""))
    total = sum(counts.values()) + len(counts)
    return [(lemma, math.log((count + 1) / total)) for lemma, count in counts.items()]


def _adjoined(derivation: Derivation, place: Place) -> tuple[Tree, dict[str, Place]]:
    tree = derivation.initial
    if place.is_clause and "voice" in place.features:
        tree = transformations.passive(tree, place.subject.role if place.subject else "")
    fillers = {_slot_name(child, place): child for child in place.children}
    for adjunction in derivation.adjunctions:
        tree = tree.adjoin(named(adjunction, _slot_name(adjunction.modifier, place)))
    return tree, fillers


def _slot_name(child: Place, place: Place) -> str:
    return child.role if place.arguments.get(child.role) is child else str(place.children.index(child))
