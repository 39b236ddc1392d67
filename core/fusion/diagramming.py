"""From a solved fusion graph to the plain data that "Why this?" draws."""

from core.analysis.sentence import NO_HEAD
from core.fusion.diagram import Diagram, DiagramArc, DiagramMerger, DiagramWord
from core.fusion.drafting import FusedTree
from core.fusion.join import Arc


def draw(tree: FusedTree) -> Diagram:
    """Both trees without their punctuation, every correspondence, and the arcs that the chosen join added."""
    passage, join = tree.passage, tree.solution.join
    words = [word for word in passage if not word.is_punctuation]
    place = {word.index: number for number, word in enumerate(words)}
    parsed = [Arc(word.head, word.index, word.label) for word in words]
    added = [arc for arc in tree.placed.values() if arc not in parsed]
    chosen = set(tree.placed.values())
    written = tree.written - join.replacements.keys()
    return Diagram(
        words=tuple(DiagramWord(passage.written(w), passage.side(w), w.index in written) for w in words),
        arcs=tuple(
            DiagramArc(
                head=None if arc.head == NO_HEAD else place[arc.head],
                dependent=place[arc.dependent],
                label=arc.label,
                chosen=arc in chosen,
                added=arc in added,
            )
            for arc in (*parsed, *added)
        ),
        mergers=tuple(DiagramMerger(place[m.first], place[m.second], m in join.mergers) for m in tree.graph.mergers),
    )
