import math

import pytest

from core.realizer.trigrams import TrigramModel, tokens

TEXTS = ["The boat left.", "The boat sank.", "The boat left early.", "A cart left."]


def test_tokens_are_lower_case_with_clitics_marks_and_number_classes():
    assert tokens("Ann’s van didn’t cost $4.2m in 2019.[2]") == (
        ["ann", "'s", "van", "did", "n't", "cost", "$", "<number>", "in", "<year>", "."]
    )


@pytest.mark.parametrize("least", [1, 2])
@pytest.mark.parametrize("context", [(), ("the",), ("the", "boat"), ("a", "boat"), ("never", "seen")])
def test_probabilities_sum_to_one_in_any_context(context, least):
    model = TrigramModel.train(map(tokens, TEXTS), least=least)
    assert sum(math.exp(model.log_probability(word, context)) for word in model.vocabulary) == pytest.approx(1)


def test_survives_being_written_and_read(tmp_path):
    model = TrigramModel.train(map(tokens, TEXTS))
    model.write(tmp_path / "model.npz")
    with (tmp_path / "model.npz").open("rb") as stream:
        again = TrigramModel.read(stream)
    words = tokens("The cart sank early.")
    assert again.log_probability_of(words) == pytest.approx(model.log_probability_of(words), abs=0.01)


def test_shipped_model_prefers_english_order():
    model = TrigramModel.shipped()
    assert model.log_probability_of(tokens("She was born in Paris.")) > model.log_probability_of(
        tokens("She born was Paris in.")
    )
