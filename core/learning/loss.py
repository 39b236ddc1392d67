"""The path loss (14): how differently two trees link the retained regions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from core.analysis.sentence import Sentence
from core.fusion.graph import FusionGraph
from core.fusion.join import ROOT
from core.fusion.program import Solution
from core.learning.regions import RetainedRegion

K1 = 0.5
"""The penalty for each extra word. The paper gives neither constant."""
K2 = 1.0
"""The bonus for each retained word."""

Path = tuple[int, int]
"""A node of one region, and the first node above it that is in a region too, if that is another one, or the root."""


@dataclass(frozen=True)
class PathLoss:
    graph: FusionGraph
    region_of: Mapping[int, int]
    """For each retained word, the number of its region."""
    paths: frozenset[Path]
    """The paths of the editor's sentence, P(r, C)."""

    @classmethod
    def against(cls, reference: Sentence, regions: Sequence[RetainedRegion], graph: FusionGraph) -> "PathLoss":
        region_of = {word: number for number, region in enumerate(regions) for word in region.source}
        origin = {r: s for region in regions for s, r in zip(region.source, region.reference, strict=True)}
        paths = set()
        for index, start in origin.items():
            above = (origin[word.index] for word in reference.ancestors(reference[index]) if word.index in origin)
            end = next(above, ROOT)
            if region_of.get(end) != region_of[start]:
                paths.add((graph.node_of[start], ROOT if end == ROOT else graph.node_of[end]))
        return cls(graph, region_of, frozenset(paths))

    def __call__(self, solution: Solution) -> float:
        placed = (arc.dependent for arc in (*solution.arcs, solution.join.arc))
        vacated = [merger for merger in solution.join.mergers if merger.first in solution.join.gone]
        written = {next((m.first for m in vacated if m.second == node), node) for node in placed}
        return len(set(self._paths(solution)) ^ self.paths) + sum(map(self.word_cost, written))

    def word_cost(self, node: int) -> float:
        """The K1 and K2 terms for keeping a node."""
        retained = sum(word in self.region_of for word in self.graph.members[node])
        return K1 * max(self.graph.lengths[node] - retained, 0) - K2 * retained

    def _paths(self, solution: Solution) -> Iterator[Path]:
        arcs = (*solution.arcs, solution.join.arc)
        above = {arc.dependent: ROOT if arc.head == ROOT else self.graph.node_of[arc.head] for arc in arcs}
        for merger in solution.join.mergers:
            placed, other = (merger.first, merger.second) if merger.first in above else (merger.second, merger.first)
            above[other] = placed
        for start in above.keys() & self.region_of.keys():
            end = above[start]
            while end != ROOT and end not in self.region_of:
                end = above[end]
            if self.region_of.get(end) != self.region_of[start]:
                yield start, end
