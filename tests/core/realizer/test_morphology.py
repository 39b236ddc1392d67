import pytest

from core.realizer.morphology import indefinite_article, inflect, is_british


@pytest.mark.parametrize(
    ("lemma", "tag", "form"),
    [
        ("write", "VBN", "written"),
        ("walk", "VBN", "walked"),
        ("be", "VBG", "being"),
        ("be", "VBZ", "is"),
        ("be", "VBP", "are"),
        ("lie", "VBG", "lying"),
        ("quit", "VBD", "quit"),
        ("co-write", "VBD", "co-wrote"),
        ("glorp", "VBG", "glorping"),
        ("vlog", "VBD", "vlogged"),
        ("zombify", "VBZ", "zombifies"),
        ("outsell", "VBN", "outsold"),
        ("stay", "VBN", "stayed"),
        ("lecture", "NNS", "lectures"),
        ("sideman", "NNS", "sidemen"),
        ("child", "NNS", "children"),
        ("sheep", "NNS", "sheep"),
        ("GPU", "NNS", "GPUs"),
        ("iPad", "NNS", "iPads"),
        ("Write", "VBD", "Wrote"),
        ("good", "JJR", "better"),
        ("ferry", "NN", "ferry"),
    ],
)
def test_inflects_listed_and_unknown_words(lemma, tag, form):
    assert inflect(lemma, tag) == form


@pytest.mark.parametrize(
    ("lemma", "tag", "american", "british"),
    [
        ("travel", "VBG", "traveling", "travelling"),
        ("fuel", "VBN", "fueled", "fuelled"),
        ("learn", "VBN", "learned", "learnt"),
        ("control", "VBG", "controlling", "controlling"),
        ("reveal", "VBD", "revealed", "revealed"),
    ],
)
def test_follows_the_spelling_asked_for(lemma, tag, american, british):
    assert (inflect(lemma, tag), inflect(lemma, tag, british=True)) == (american, british)


@pytest.mark.parametrize(
    "word",
    [
        "honest",
        "hour",
        "18th",
        "8",
        "11,000",
        "1800s",
        "FBI",
        "MP",
        "NGO",
        "HTML",
        "X-ray",
        "apple",
        "unimportant",
        "uninformed",
        "“odd”",
        "émigré",
    ],
)
def test_an_stands_before_a_vowel_sound(word):
    assert indefinite_article(word) == "an"


@pytest.mark.parametrize(
    "word",
    [
        "uniform",
        "NATO",
        "NASA",
        "UN",
        "U-turn",
        "European",
        "one-off",
        "180",
        "1,800",
        "house",
        "user",
        "unit",
        "UNESCO",
    ],
)
def test_a_stands_before_a_consonant_sound(word):
    assert indefinite_article(word) == "a"


def test_tells_british_spelling_from_american():
    assert is_british("The harbour was grey.")
    assert not is_british("The harbor was gray, said the Labour leader.")
    assert not is_british("Nothing here tells.")
