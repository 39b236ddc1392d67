import pytest

from core.analysis.similarity import are_antonyms, is_kind_of, resnik, roget


@pytest.mark.parametrize(
    ("first", "second", "pos", "by_nltk"),
    [("car", "automobile", "NOUN", 7.61), ("Coast", "hill", "NNS", 5.88), ("noon", "string", "PROPN", 0.61)],
)
def test_resnik_gives_nltks_values_in_either_order(first, second, pos, by_nltk):
    assert resnik(first, second, pos) == resnik(second, first, pos) == by_nltk


def test_verbs_have_a_taxonomy_of_their_own():
    assert resnik("say", "tell", "VERB") > 3 > resnik("say", "swim", "VBD")


@pytest.mark.parametrize(("word", "pos"), [("cold", "ADJ"), ("one", "NUM"), ("zxqv", "NOUN"), ("", "NOUN")])
def test_words_outside_the_taxonomies_score_nothing(word, pos):
    assert resnik(word, word, pos) == 0


def test_roget_falls_from_sixteen_with_distance():
    assert 16 == roget("gem", "jewel") > roget("journey", "voyage") > roget("coast", "hill") > roget("noon", "string")
    assert roget("gem", "zxqv") == 0


def test_kinds_run_one_way_and_ignore_rare_senses():
    assert is_kind_of("spaniel", "dog")
    assert is_kind_of("Leeds", "city")
    assert not is_kind_of("dog", "spaniel")
    assert not is_kind_of("dog", "person")


def test_antonyms():
    assert are_antonyms("hot", "cold")
    assert are_antonyms("Fall", "rise")
    assert not are_antonyms("hot", "wet")
