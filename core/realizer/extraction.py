"""Takes an analysed sentence apart into elementary trees.

A clause's initial tree is active and declarative, with five places to adjoin:

    (S NP↓subject (T (VP (VB (V ◇) NP↓object) S↓complement)))

S is outside the subject, T before the auxiliaries, VP after them or at the end, VB after the objects, and V next to
the verb. Any other phrase has two: outside its determiner and complements, and next to its head.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, takewhile

from core.analysis.sentence import Sentence
from core.realizer import semantics
from core.realizer.analysis import separator_at
from core.realizer.constituent import Constituent
from core.realizer.place import HEADS, Place
from core.realizer.semantics import Cluster
from core.realizer.tree import ANCHOR, ANY_PHRASE, Kind, Tree, foot, phrase, slot, word

_CLAUSE_OPENERS = frozenset({"subordinator", "connective", "circumstance", "adjunct", "correlative"})
_BEFORE_DETERMINERS = frozenset({"adverb", "connective", "predeterminer", "correlative", "subordinator", "adjunct"})
_AFTER_CLAUSE = frozenset({"relative", "aside"})


@dataclass(frozen=True, slots=True)
class Observation:
    cluster: Cluster
    tree: Tree | None = None
    anchor: Place | None = None
    """The word that the tree belongs to, unless it is a generalised tree or one of function words."""


class Extractor:
    """The observations of one sentence."""

    def __init__(self, sentence: Sentence, root: Constituent) -> None:
        self._sentence = sentence
        self._origins: dict[int, Constituent] = {}
        self.root = Place(root.form(self._origins))

    def origin(self, place: Place) -> Constituent:
        return self._origins[id(place.form)]

    def observations(self, place: Place) -> Iterator[Observation]:
        """The trees that `place` anchors, and those that attach its children to it."""
        if place.is_gap:
            pronoun = self.origin(place).function_words.get("relative")
            head = phrase("N", word(pronoun.lower)) if pronoun else phrase("N")
            yield Observation(semantics.relative_pronoun(place), phrase("NP", head))
            return
        tree = self._clause(place) if place.is_clause else self._phrase(place)
        yield Observation(semantics.initial(place, place.arguments), tree, place)
        yield Observation(
            semantics.initial(place, place.arguments, generalised=True), _generalised(tree, *place.arguments.values())
        )
        yield from self._function_words(place)
        yield from self._adjunctions(place)

    def _clause(self, clause: Place) -> Tree:
        others = [argument for argument in clause.arguments.values() if argument.role != "subject"]
        others.sort(key=lambda argument: self._underlying_position(argument, clause))
        slots = [self._slot(argument) for argument in others]
        near = len(list(takewhile(_is_object, slots)))
        predicate = phrase("T", phrase("VP", phrase("VB", phrase("V", ANCHOR), *slots[:near]), *slots[near:]))
        subject = clause.arguments.get("subject")
        return phrase("S", slot(subject.label, "subject"), predicate) if subject else phrase("S", predicate)

    def _underlying_position(self, argument: Place, clause: Place) -> float:
        """What a passive, a question or a fronting has put before the verb goes back behind it."""
        at, verb = self._at(argument), self._at(clause)
        if at > verb:
            return at
        return len(self._sentence) if argument.label in ("S", "PP") else verb

    def _phrase(self, head: Place) -> Tree:
        parts = [(self._at(argument), self._slot(argument)) for argument in head.arguments.values()]
        parts.append((self._at(head), phrase(HEADS[head.label], ANCHOR)))
        if article := self.origin(head).function_words.get("article"):
            parts.append((article.index, word("the" if article.lower == "the" else "a")))
        return phrase(head.label, *(tree for _, tree in sorted(parts, key=lambda part: part[0])))

    def _slot(self, node: Place) -> Tree:
        governed = node.role != "subject" and "preposition" in self.origin(node).function_words
        return slot("PP" if governed else node.label, node.role)

    def _function_words(self, node: Place) -> Iterator[Observation]:
        words = self.origin(node).function_words
        if node.governor and node.role != "subject" and "preposition" in words:
            tree = phrase("PP", word(words["preposition"].lower), slot("NP", "object"))
            yield Observation(semantics.preposition(node, node.governor), tree)
        if cluster := semantics.marker(node):
            marker = words.get("marker")
            if marker is None:
                yield Observation(cluster)
            elif marker.tag == "POS":
                yield Observation(cluster, phrase(node.label, foot(node.label), word("'s")))
            else:
                site = "VP" if marker.lower == "to" else "S"
                yield Observation(cluster, phrase(site, word(marker.lower), foot(site)))

    def _adjunctions(self, host: Place) -> Iterator[Observation]:
        neighbours: defaultdict[str, list[Place]] = defaultdict(list)
        for modifier in sorted(host.modifiers, key=lambda each: abs(self._at(each) - self._at(host))):
            tree = self._auxiliary(modifier, host)
            yield Observation(semantics.auxiliary(modifier, host), tree, modifier)
            yield Observation(semantics.auxiliary(modifier, host, generalised=True), _generalised(tree, modifier))
            neighbours[tree.site].append(modifier)
        for site, modifiers in neighbours.items():
            for inner, outer in combinations(modifiers, 2):
                yield Observation(semantics.nesting(site, inner, outer, inside=True))
                yield Observation(semantics.nesting(site, outer, inner, inside=False))

    def _auxiliary(self, modifier: Place, host: Place) -> Tree:
        origin = self.origin(modifier)
        site = self._clause_site if host.is_clause else self._phrase_site
        label = host.label if modifier.role == "conjunct" else site(modifier, host)
        filler = slot(self._slot(modifier).label, "modifier")
        content = (ANCHOR, filler) if "coordinator" in modifier.features else (filler,)
        if self._at(modifier) < self._at(host):
            mark = _marks(separator_at(self._sentence, origin.last + 1))
            return phrase(label, *(mark if label in ("T", "VP") else ()), *content, *mark, foot(label))
        mark = _marks(separator_at(self._sentence, origin.first - 1))
        closes = modifier.role != "conjunct" and mark and mark[0].label in ",–"
        return phrase(label, foot(label), *mark, *content, *(mark if closes else ()))

    def _clause_site(self, modifier: Place, clause: Place) -> str:
        at = self._at(modifier)
        if at > self._at(clause):
            if modifier.role in _AFTER_CLAUSE:
                return "S"
            later = [self._slot(each) for each in clause.arguments.values() if self._at(each) > at]
            return "V" if any(_is_object(each) for each in later) else "VB" if later else "VP"
        subject = clause.subject
        if at < self._at(subject) if subject and subject is not clause.fronted else modifier.role in _CLAUSE_OPENERS:
            return "S"
        words = self.origin(clause).function_words
        helpers = [each.index for kind, each in words.items() if kind.startswith("auxiliary") or each.lower == "to"]
        return "T" if helpers and at < min(helpers) else "VP"

    def _phrase_site(self, modifier: Place, host: Place) -> str:
        at, head = self._at(modifier), self._at(host)
        edges = [self._at(argument) for argument in host.arguments.values()]
        if article := self.origin(host).function_words.get("article"):
            edges.append(article.index)
        same_side = [edge for edge in edges if (edge < head) == (at < head)]
        if same_side:
            inside = any(abs(edge - head) > abs(at - head) for edge in same_side)
        else:
            inside = at < head and modifier.role not in _BEFORE_DETERMINERS
        return HEADS[host.label] if inside else host.label

    def _at(self, place: Place) -> int:
        return self.origin(place).word.index


def _marks(separator: str) -> tuple[Tree, ...]:
    return (word(separator),) if separator else ()


def _is_object(filler: Tree) -> bool:
    return filler.label not in ("S", "PP") and filler.name != "subject"


def _generalised(tree: Tree, *fillers: Place) -> Tree:
    """With slots that take any phrase, except where a governed preposition is to come."""
    governed = {name for each in fillers if each.role in ("oblique", "recipient") for name in (each.role, "modifier")}

    def widened(leaf: Tree) -> tuple[Tree, ...]:
        keeps = leaf.kind is not Kind.SLOT or (leaf.label == "PP" and leaf.name in governed)
        return (leaf if keeps else slot(ANY_PHRASE, leaf.name),)

    return tree.with_leaves(widened)
