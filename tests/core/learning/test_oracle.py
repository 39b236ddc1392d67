import random

import pytest

from core.fusion.join import ROOT
from core.fusion.pair import Pair
from core.fusion.search import Search
from core.learning.examples import given_regions
from core.learning.loss import PathLoss
from core.learning.oracle import oracle
from core.learning.regions import retained_regions
from tests.random_graphs import random_graph, valid_solutions

PAIR = Pair("The barn had a rotten roof.", "It collapsed in the night with a loud crash.")
REFERENCE = "The barn, which had a rotten roof, collapsed in the night."


def test_the_oracle_has_the_least_loss_found_by_brute_force():
    compared = 0
    for seed in range(150):
        graph, chance = random_graph(seed), random.Random(seed)
        region_of = {node: chance.randrange(3) for node in graph.nodes if chance.random() < 0.6}
        paths = frozenset((node, chance.choice([*region_of, ROOT])) for node in region_of)
        loss = PathLoss(graph, region_of, paths)
        if losses := [loss(tree) for tree in valid_solutions(graph)]:
            compared += 1
            assert loss(oracle(loss)) == pytest.approx(min(losses)), seed
    assert compared > 60


def test_retained_regions_are_the_longest_shared_runs_with_a_content_word(fuser):
    passage = fuser.analyse(PAIR)
    regions = retained_regions(passage, fuser.parser.parse("With a groan, the barn collapsed in the night."))
    assert [" ".join(passage[index].text for index in region.source) for region in regions] == [
        "collapsed in the night",
        "The barn",
    ]


def test_the_oracle_rebuilds_the_editors_sentence(fuser):
    passage, reference = fuser.analyse(PAIR), fuser.parser.parse(REFERENCE)
    search = Search(passage, given_regions(passage, reference), fuser.knowledge)
    best = oracle(PathLoss.against(reference, retained_regions(passage, reference), search.graph))
    assert search.realize(best).text == REFERENCE
