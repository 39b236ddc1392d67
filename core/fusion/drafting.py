"""From the program's solution to a logical form."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from core.analysis.sentence import Word
from core.candidate import Copied, Inflected, Inserted, Piece
from core.fusion.casing import Casing
from core.fusion.clause import SUBJECTS
from core.fusion.graph import FusionGraph
from core.fusion.join import IN_FRONT, ROOT, Arc
from core.fusion.passage import Passage
from core.fusion.program import Solution
from core.fusion.punctuation import keeps_opening_comma, surviving_punctuation
from core.realizer.form import LogicalForm
from core.realizer.morphology import inflect, is_british
from core.realizer.surface import Source

_CLITICS = {"'re": "are", "'ve": "have", "'ll": "will", "'m": "am"}


def sources(passage: Passage) -> list[Source]:
    return [
        Source(s.text, stop.span if stop else None) for s, stop in zip(passage.sentences, passage.stops, strict=True)
    ]


@dataclass(frozen=True)
class FusedTree:
    """A solution spelled out word by word."""

    passage: Passage
    graph: FusionGraph
    solution: Solution
    casing: Casing

    @cached_property
    def placed(self) -> dict[int, Arc]:
        """The arc into each word that has a place in the tree, punctuation apart."""
        arcs = {arc.dependent: arc for arc in (*self.solution.arcs, self.solution.join.arc)}
        merged = {merger.first for merger in self.solution.join.mergers}
        for word in self.passage:
            node = self.graph.node_of[word.index]
            if node != word.index and not word.is_punctuation and (node in arcs or node in merged):
                arcs[word.index] = Arc(word.head, word.index, word.label)
        return arcs

    @cached_property
    def written(self) -> frozenset[int]:
        """The words that the fused sentence has."""
        return frozenset(self._survivor(index) for index in self.placed)

    @cached_property
    def pruned(self) -> list[Word]:
        """The words that went although the join did not make them redundant."""
        spared = self.placed.keys() | self.solution.join.gone
        return [word for word in self.passage if word.index not in spared and not word.is_punctuation]

    def logical_form(self) -> LogicalForm:
        return self._form(self._dependents[ROOT][0])

    @cached_property
    def _dependents(self) -> dict[int, list[Arc]]:
        dependents = defaultdict(list)
        for arc in (*self.placed.values(), *self._punctuation()):
            dependents[self._survivor(arc.head)].append(arc)
        return dependents

    def _survivor(self, index: int) -> int:
        return next((merger.first for merger in self.solution.join.mergers if merger.second == index), index)

    def _punctuation(self) -> list[Arc]:
        passage, join = self.passage, self.solution.join
        moved = [merger.first for merger in join.mergers if merger.first not in self.placed]
        carried = passage.indexes(*(passage[index] for index in moved))
        marks = surviving_punctuation(passage, self.placed.keys() - carried) - carried
        marks |= surviving_punctuation(passage, self.written & carried) & carried
        marks -= {
            index for index in join.gone if passage[index].text == "," and passage[index].head not in join.gone
        } - carried
        return [Arc(self._holder(passage[index]), index, "punct") for index in sorted(marks)]

    def _holder(self, mark: Word) -> int:
        """The head of a punctuation mark; if that has gone, the nearest of the highest words left below it."""
        if mark.head in self.written:
            return mark.head
        passage, settled = self.passage, self.written & self.placed.keys()
        left = passage.indexes(passage[mark.head]) & settled
        tops = [index for index in left if self.placed[index].head not in left]
        neighbours = [index for index in self.written if passage.side(passage[index]) == passage.side(mark)]
        return min(sorted(tops or neighbours), key=lambda index: abs(index - mark.index))

    def _form(self, arc: Arc) -> LogicalForm:
        passage, join = self.passage, self.solution.join
        word = passage[self._survivor(arc.dependent)]
        children = tuple(map(self._form, self._dependents[word.index]))
        frozen: tuple[Piece, ...] = (self._piece(word),)
        features = {"tag": join.inflections.get(word.index, word.tag)}
        position = None if arc.head == ROOT else float(arc.dependent - arc.head)
        if arc is join.arc:
            features |= {**join.features, "set_off": "yes" if join.set_off else "no"}
            position = join.position
            children += self._opening_comma(word)
        elif word.index == join.arc.head or any("set_off" in f.features for c in children for f in c.walk()):
            features |= {"number": passage.agreement(word).number} if word.pos in ("NOUN", "PROPN") else {}
        else:
            frozen, children = _frozen(frozen, children), ()
        role = "root" if arc.head == ROOT else arc.label
        return LogicalForm(
            lemma=word.lemma,
            category=word.pos,
            role=role,
            features=features,
            children=children,
            frozen=frozen,
            position=position,
        )

    def _opening_comma(self, verb: Word) -> tuple[LogicalForm, ...]:
        subject = self.passage.child(verb, *SUBJECTS)
        if subject is None or subject.index in self.placed or not keeps_opening_comma(self.passage, subject):
            return ()
        if not any(index in self.placed for index in range(self.passage.subtree(verb)[0].index, subject.index)):
            return ()
        return (LogicalForm(lemma=",", category="PUNCT", role="punct", frozen=(Inserted(","),), position=IN_FRONT),)

    def _piece(self, word: Word) -> Piece:
        passage, join = self.passage, self.solution.join
        if word.index in join.replacements:
            return Inserted(join.replacements[word.index])
        original = text = passage.written(word)
        if tag := join.inflections.get(word.index):
            british = is_british(" ".join((*passage.pair.before, passage.text, passage.pair.after)))
            text = "were" if tag == "plural past" else inflect(word.lemma, tag, british=british)
        elif (
            word.text[0] == "'" and word.pos in ("AUX", "VERB") and word.index - 1 not in self.written & {*self.placed}
        ):
            text = _spelled_out(passage, word)
        elif word == passage.words_of(passage.side(word))[0] and self.casing.loses_capital(passage, word):
            text = text[0].lower() + text[1:]
        return (Copied if text == original else Inflected)(passage.side(word), word.span, text)


def _frozen(head: tuple[Piece, ...], children: tuple[LogicalForm, ...]) -> tuple[Piece, ...]:
    """A phrase that holds no join, as one leaf."""
    parts = sorted([(0.0, head), *((child.position or 0.0, child.frozen) for child in children)], key=lambda p: p[0])
    return tuple(piece for _, pieces in parts for piece in pieces)


def _spelled_out(passage: Passage, clitic: Word) -> str:
    """ "'s" and its kin, once the word that they leaned on has gone."""
    before_participle = clitic.label == "aux" and passage[clitic.head].tag in ("VBN", "VBD")
    if clitic.lower == "'s":
        return "has" if before_participle else "is"
    if clitic.lower == "'d":
        return "had" if before_participle else "would"
    return _CLITICS.get(clitic.lower, clitic.text)
