import random

import pytest

from core.fusion.program import Program
from tests.random_graphs import random_graph, valid_solutions


def random_gains(program, seed):
    chance = random.Random(seed)
    return {part: chance.uniform(-2, 2) for part in program.chosen}


def test_the_optimum_is_the_best_tree_found_by_brute_force():
    feasible = 0
    for seed in range(150):
        graph = random_graph(seed)
        program = Program(graph)
        gains = random_gains(program, seed)
        scores = [sum(gains[part] for part in tree.parts) for tree in valid_solutions(graph)]
        solution = program.solve(gains)
        if scores:
            feasible += 1
            assert sum(gains[part] for part in solution.parts) == pytest.approx(max(scores)), seed
        else:
            assert solution is None, seed
    assert 60 < feasible < 150


def test_cutting_off_joins_gives_each_feasible_one_once_best_first():
    for seed in range(40):
        graph = random_graph(seed)
        program, found = Program(graph), []
        gains = random_gains(program, seed)
        while solution := program.solve(gains, without=[earlier.join for earlier in found]):
            found.append(solution)
        assert {solution.join for solution in found} == {tree.join for tree in valid_solutions(graph)}
        assert [solution.score for solution in found] == sorted((solution.score for solution in found), reverse=True)
