"""The fusion graph: both trees, the correspondence arcs, and the optional arcs of every construction."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from core.analysis.sentence import NO_HEAD, Word
from core.fusion.arguments import INDISPENSABLE, ArgumentTable
from core.fusion.join import ROOT, Arc, Join, Merger
from core.fusion.passage import Passage
from core.fusion.selection import Selection


@dataclass(frozen=True, slots=True)
class Requirement:
    """While `head` stays, so must `argument`, or an argument of the same kind on the word that `head` merges with."""

    head: int
    kind: str
    argument: int


@dataclass(frozen=True, kw_only=True)
class FusionGraph:
    """Words that can only stay or go together are one node, named by the index of the highest of them."""

    node_of: Sequence[int]
    arcs: tuple[Arc, ...]
    """The parser's arc into each node."""
    joins: tuple[Join, ...]
    requirements: tuple[Requirement, ...] = ()
    selection: Selection
    lengths: Mapping[int, int]
    """How many words of a budget each node takes."""

    @property
    def nodes(self) -> list[int]:
        return [arc.dependent for arc in self.arcs]

    @cached_property
    def mergers(self) -> tuple[Merger, ...]:
        return tuple(dict.fromkeys(merger for join in self.joins for merger in join.mergers))

    @cached_property
    def moved(self) -> tuple[Arc, ...]:
        arcs = (arc for join in self.joins for arc in join.moved if self.node_of[arc.dependent] == arc.dependent)
        return tuple(arc for arc in dict.fromkeys(arcs) if arc not in self.arcs)

    @cached_property
    def members(self) -> Mapping[int, list[int]]:
        members = defaultdict(list)
        for word, node in enumerate(self.node_of):
            members[node].append(word)
        return members


def build_graph(passage: Passage, joins: Sequence[Join], selection: Selection, table: ArgumentTable) -> FusionGraph:
    joins = [join for join in joins if _respects(join, selection)]
    node_of = _nodes(passage, joins, selection)
    lengths: dict[int, int] = defaultdict(int)
    for word in passage:
        text = passage.sentences[passage.side(word)].text
        lengths[node_of[word.index]] += word.span.start == 0 or text[word.span.start - 1].isspace()
    heads = [word for word in passage if node_of[word.index] == word.index]
    return FusionGraph(
        node_of=node_of,
        arcs=tuple(Arc(ROOT if word.head == NO_HEAD else word.head, word.index, word.label) for word in heads),
        joins=tuple(joins),
        requirements=tuple(dict.fromkeys(_requirements(passage, node_of, selection, table)))
        if selection.optional
        else (),
        selection=selection,
        lengths=lengths,
    )


def _respects(join: Join, selection: Selection) -> bool:
    written = {merger.first for merger in join.mergers}
    unwritten = (join.gone | join.replacements.keys() | {merger.second for merger in join.mergers}) - written
    return unwritten.isdisjoint(selection.kept) and written.isdisjoint(selection.dropped)


def _nodes(passage: Passage, joins: Sequence[Join], selection: Selection) -> list[int]:
    ends = {arc.dependent for join in joins for arc in (join.arc, *join.moved)}
    ends |= {end for join in joins for merger in join.mergers for end in (merger.first, merger.second)}
    fates = [*(join.gone for join in joins), selection.optional, selection.kept, selection.dropped]

    def is_node(word: Word) -> bool:
        if word.head == NO_HEAD:
            return True
        if word.is_punctuation:
            return False
        if word.index in ends or any((word.index in fate) != (word.head in fate) for fate in fates):
            return True
        return word.index in selection.optional and not _is_glued(passage, word)

    nodes = {word.index for word in passage if is_node(word)}
    return [next(w.index for w in (word, *passage.ancestors(word)) if w.index in nodes) for word in passage]


def _is_glued(passage: Passage, word: Word) -> bool:
    """Part of a name, a compound, a hyphenated word or a quotation."""
    if word.label in ("compound", "nmod") or any(word.index in span and word.head in span for span in passage.enclosed):
        return True
    head = passage[word.head]
    between = passage.written(*sorted((word, head), key=lambda end: end.index))
    return len(between.split()) == 1 or (word.pos == head.pos == "PROPN" and word.label == "amod")


def _requirements(
    passage: Passage, node_of: Sequence[int], selection: Selection, table: ArgumentTable
) -> Iterator[Requirement]:
    for word in passage:
        for kind, argument in table.needs(passage, word):
            is_released = argument.index in selection.dropped and kind not in INDISPENSABLE
            if not is_released and node_of[argument.index] == argument.index != node_of[word.index]:
                yield Requirement(node_of[word.index], kind, argument.index)
