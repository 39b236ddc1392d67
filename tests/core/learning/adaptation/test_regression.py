import math

import pytest

from core.learning.adaptation.regression import Constraint, Freedom, Regression


def fit(constraints, freedom=lambda name: Freedom(1.0)):
    return Regression(constraints, freedom).fit([True] * len(constraints))


def test_the_change_is_where_the_evidence_and_the_prior_balance():
    change = fit([Constraint({"x": 1}, -2.0)] * 10, lambda name: Freedom(0.5))["x"]
    assert change / 0.5**2 == pytest.approx(10 / (1 + math.exp(change - 2)), rel=0.01)


def test_the_freer_of_two_weights_takes_the_change():
    change = fit([Constraint({"free": 1, "stiff": 1}, -2.0)] * 10, lambda name: Freedom(1 if name == "free" else 0.1))
    assert change["free"] == pytest.approx(100 * change["stiff"], rel=0.05)


def test_a_weight_may_fall_freely_but_not_rise_past_its_ceiling():
    constraints = [Constraint({"up": 1}, -2.0), Constraint({"down": -1}, -2.0)] * 10
    change = fit(constraints, lambda name: Freedom(2.0, most_rise=0.5))
    assert change["up"] == pytest.approx(0.5)
    assert change["down"] < -2


def test_constraints_that_are_left_out_change_nothing():
    regression = Regression([Constraint({"x": 1}, -2.0), Constraint({"y": 1}, -2.0)], lambda name: Freedom(1.0))
    assert list(regression.fit([False, True])) == ["y"]
    assert fit([]) == {}
