"""The two kinds of training example: with retained regions, as in the paper, and without."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.analysis.sentence import Sentence
from core.evaluation.metrics import sari, words
from core.fusion.features import Features, score, total
from core.fusion.pair import Pair
from core.fusion.passage import Passage
from core.fusion.program import Program, Solution
from core.fusion.ranking import Alternative
from core.fusion.search import Knowledge, Search
from core.fusion.selection import Selection
from core.learning.loss import PathLoss
from core.learning.oracle import oracle
from core.learning.perceptron import Outcome
from core.learning.regions import retained_regions

_INEXACT = 0.3


def wording_loss(pair: Pair, text: str, reference: str) -> float:
    """The path loss cannot tell "and" from "but" or a semicolon, so finished sentences are compared by their words."""
    ours, theirs = words(text), words(reference)
    return 1 - sari(words(f"{pair.first} {pair.second}"), ours, theirs) + _INEXACT * (ours != theirs)


def closest(pair: Pair, alternatives: Sequence[Alternative], reference: str) -> Alternative:
    """The alternative that is the editor's sentence, or else the nearest to it."""
    texts = {alternative: alternative.candidate.text for alternative in alternatives}
    return min(alternatives, key=lambda one: (texts[one] != reference, wording_loss(pair, texts[one], reference)))


@dataclass(frozen=True)
class ChoiceExample:
    """With all content kept each join has one solution, so the program is solved once and its answers are reused."""

    outcomes: Sequence[Outcome]
    oracle: Outcome
    margin: float = 0.0
    """How far the oracle should lead another outcome for each unit of loss."""

    @classmethod
    def of(cls, pair: Pair, alternatives: Sequence[Alternative], reference: str) -> "ChoiceExample":
        outcomes = [Outcome(a.features, wording_loss(pair, a.candidate.text, reference)) for a in alternatives]
        return cls(outcomes, min(outcomes, key=lambda outcome: outcome.loss))

    def predict(self, weights: Features) -> Outcome:
        return max(self.outcomes, key=lambda outcome: score(weights, outcome.features) + self.margin * outcome.loss)


class RegionExample:
    """The paper's setting: the program is told what the editor kept, may prune the rest, and is solved each time."""

    def __init__(self, search: Search, loss: PathLoss, best: Solution) -> None:
        self._features, self._loss = search.features, loss
        self._program = Program(search.graph)
        self.oracle = self._outcome(best)

    @classmethod
    def of(cls, passage: Passage, reference: Sentence, knowledge: Knowledge) -> "RegionExample | None":
        regions = retained_regions(passage, reference)
        search = Search(passage, given_regions(passage, reference), knowledge)
        loss = PathLoss.against(reference, regions, search.graph)
        best = oracle(loss) if search.graph.joins else None
        return cls(search, loss, best) if best else None

    def predict(self, weights: Features) -> Outcome:
        solution = self._program.solve({part: score(weights, vector) for part, vector in self._features.items()})
        return self._outcome(solution) if solution else self.oracle

    def _outcome(self, solution: Solution) -> Outcome:
        return Outcome(total(*(self._features[part] for part in solution.parts)), self._loss(solution))


def given_regions(passage: Passage, reference: Sentence) -> Selection:
    retained = frozenset(index for region in retained_regions(passage, reference) for index in region.source)
    return Selection(optional=frozenset(range(len(passage))), retained=retained)
