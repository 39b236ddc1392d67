import pytest

from core.learning.examples import ChoiceExample
from core.learning.perceptron import Outcome, Schedule, train


def choice(wrong, right, loss=1.0):
    outcomes = [Outcome(dict.fromkeys(wrong, 1.0), loss), Outcome(dict.fromkeys(right, 1.0), 0.0)]
    return ChoiceExample(outcomes, outcomes[1])


def test_an_update_is_the_feature_difference_scaled_by_rate_and_loss():
    weights = train([choice(["and"], ["who"], loss=3.0)], Schedule(passes=1, committee=1, rate=0.5))
    assert weights == {"who": 1.5, "and": -1.5}


def test_weights_are_averaged_over_the_pass():
    weights = train([choice(["a"], ["b"]), choice(["c"], ["d"])], Schedule(passes=1, committee=1))
    assert sorted((weights["b"], weights["d"])) == pytest.approx([0.5, 1.0])


def test_a_choice_that_depends_on_context_is_learned_and_the_loss_falls_to_nothing():
    examples = [choice(["and", "and&name"], ["who", "who&name"]), choice(["who", "who&noun"], ["and", "and&noun"])]
    losses = []
    weights = train(examples, Schedule(passes=10, committee=3), on_pass=losses.append)
    assert losses[0] > 0 == losses[-1]
    assert all(example.predict(weights) is example.oracle for example in examples)
