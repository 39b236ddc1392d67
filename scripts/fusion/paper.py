"""The fusion paper's own configuration: relative clauses and "and", the features of its Table 1, and its schedule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from core.evaluation.metrics import Scores, measure
from core.fusion.constructions import conjunction, relative_clause
from core.fusion.features import Features
from core.fusion.fuser import Fuser
from core.fusion.guard import fit_to_fuse
from core.fusion.join import Join
from core.fusion.passage import Passage
from core.fusion.ranking import ranked
from core.fusion.search import Search
from core.fusion.selection import Selection
from core.learning.examples import RegionExample, given_regions
from core.learning.model import Model
from core.learning.perceptron import PAPER_SCHEDULE, Outcome, train
from scripts.fusion.corpus import HumanFusion, progress
from scripts.fusion.ranker import region_examples

_EXAMPLES = 189
_TABLE_1 = ("merger ", "word ", "arc ", "joining ")
_OURS = ("merger basis=", "arc label=")
"""Of these, only the arc's label alone is in the table."""


def paper_fuser(fuser: Fuser, training: Sequence[HumanFusion]) -> Fuser:
    plain = replace(fuser, knowledge=replace(fuser.knowledge, constructions=(_paper_joins,)))
    examples = region_examples(plain, training[:: len(training) // (_EXAMPLES + 40)])[:_EXAMPLES]
    weights = train([_Table1(example) for example in examples], PAPER_SCHEDULE)
    return plain.using(Model(ranker=weights, gate={}))


def scores(fuser: Fuser, fusions: Sequence[HumanFusion], *, regions_given: bool) -> Scores:
    """With `regions_given` the fuser is told which words the reference kept, as the paper's system was."""
    outputs = []
    for fusion in progress(fusions, "Fusing"):
        alternatives = []
        if not fit_to_fuse.objection(fusion.pair):
            passage = fuser.analyse(fusion.pair)
            selection = given_regions(passage, fuser.parser.parse(fusion.reference)) if regions_given else Selection()
            alternatives = list(Search(passage, selection, fuser.knowledge).alternatives(fuser.model.ranker))
        outputs.append([one.candidate.text for one in ranked(alternatives, fuser.model.ranker)])
    return measure([fusion.pair for fusion in fusions], [fusion.reference for fusion in fusions], outputs)


def _paper_joins(passage: Passage) -> Iterator[Join]:
    yield from (join for join in relative_clause.joins(passage) if join.features["gap"] == "subject")
    yield from (
        join for join in conjunction.joins(passage) if join.construction == "coordination" and join.conjunction == "and"
    )


@dataclass(frozen=True)
class _Table1:
    example: RegionExample

    @property
    def oracle(self) -> Outcome:
        return _restricted(self.example.oracle)

    def predict(self, weights: Features) -> Outcome:
        return _restricted(self.example.predict(weights))


def _restricted(outcome: Outcome) -> Outcome:
    names = (name for name in outcome.features if name.startswith(_TABLE_1))
    kept = (name for name in names if not (name.startswith(_OURS) and "," in name))
    return replace(outcome, features={name: outcome.features[name] for name in kept})
