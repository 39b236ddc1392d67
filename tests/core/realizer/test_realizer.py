from dataclasses import replace

import pytest

from core.candidate import Copied, Inserted
from core.realizer.acquisition import Acquisition
from core.realizer.form import LogicalForm
from core.realizer.grammar import Grammar
from core.realizer.realizer import Realizer
from core.realizer.surface import Source
from core.style import HouseStyle
from core.text import Span

TEXTS = (
    "The firm hired a guide Ann slept and left because rain fell the hut , so",
    "runs tours owns son it failed closing early built in 1204 rents rising honest several of which sang and danced.",
)
SOURCES = [Source(text, None) for text in TEXTS]


def frozen(text, category="NOUN", *children, role="root", position=None, **features):
    sentence = 0 if text in TEXTS[0] else 1
    start = TEXTS[sentence].index(text)
    return LogicalForm(
        lemma=text.split()[0],
        category=category,
        role=role,
        features=features,
        children=children,
        frozen=(Copied(sentence, Span(start, start + len(text)), text),),
        position=position,
    )


def on_noun(join):
    return frozen("The firm hired", "VERB", frozen("a guide", "NOUN", join, role="dobj", position=1))


def on_clause(join):
    return frozen("Ann slept", "VERB", join)


def relative(text, gap, antecedent, set_off="yes"):
    return frozen(text, "VERB", role="relative", gap=gap, antecedent=antecedent, set_off=set_off)


@pytest.fixture(scope="module")
def realizer():
    return Realizer.shipped(HouseStyle())


def text_of(realizer, form):
    return "".join(piece.text for piece in realizer.realize(form, SOURCES))


@pytest.mark.parametrize(
    ("form", "text"),
    [
        (on_noun(relative("runs tours", "subject", "person")), "The firm hired a guide, who runs tours."),
        (on_noun(relative("runs tours", "subject", "thing")), "The firm hired a guide, which runs tours."),
        (on_noun(relative("runs tours", "subject", "thing", "no")), "The firm hired a guide that runs tours."),
        (on_noun(relative("runs tours", "subject", "person", "no")), "The firm hired a guide who runs tours."),
        (on_noun(relative("Ann slept", "object", "person")), "The firm hired a guide, whom Ann slept."),
        (on_noun(relative("son", "possessor", "person")), "The firm hired a guide, whose son."),
        (on_noun(relative("rain fell", "place", "thing")), "The firm hired a guide, where rain fell."),
        (on_noun(relative("rain fell", "time", "thing")), "The firm hired a guide, when rain fell."),
        (
            on_noun(relative("several of which sang", "filled", "thing")),
            "The firm hired a guide, several of which sang.",
        ),
        (on_clause(relative("runs tours", "clause", "thing")), "Ann slept, which runs tours."),
        (on_noun(frozen("Ann", "PROPN", role="apposition", set_off="yes")), "The firm hired a guide, Ann."),
        (
            on_noun(frozen("built in 1204", "VERB", role="participle", set_off="no")),
            "The firm hired a guide built in 1204.",
        ),
        (on_clause(frozen("closing early", "VERB", role="participle", set_off="yes")), "Ann slept, closing early."),
        (
            on_clause(frozen("closing early", "VERB", role="participle", set_off="yes", position=-9)),
            "Closing early, Ann slept.",
        ),
        (on_clause(frozen("rents rising", "VERB", role="absolute", set_off="yes")), "Ann slept, with rents rising."),
        (frozen("guide", "NOUN", frozen("honest", "ADJ", role="attribute", set_off="no")), "Honest guide."),
        (
            on_clause(frozen("it failed", "VERB", role="conjunct", conjunction="but", level="clause", set_off="yes")),
            "Ann slept, but it failed.",
        ),
        (
            on_clause(frozen("sang", "VERB", role="conjunct", conjunction="and", level="predicate", set_off="no")),
            "Ann slept and sang.",
        ),
        (
            on_noun(
                frozen("the hut", "NOUN", role="conjunct", conjunction="as well as", level="phrase", set_off="yes")
            ),
            "The firm hired a guide, as well as the hut.",
        ),
        (
            on_noun(frozen("Ann", "PROPN", role="subordinate", conjunction="such as", set_off="yes")),
            "The firm hired a guide, such as Ann.",
        ),
        (
            on_clause(frozen("it failed", "VERB", role="subordinate", conjunction="because", set_off="no")),
            "Ann slept because it failed.",
        ),
        (on_clause(frozen("it failed", "VERB", role="parataxis", mark=";", set_off="no")), "Ann slept; it failed."),
        (on_clause(frozen("in 1204", "ADP", role="modifier", set_off="no")), "Ann slept in 1204."),
    ],
)
def test_acquired_trees_build_each_kind_of_join(realizer, form, text):
    assert realizer.from_trees(form)
    assert text_of(realizer, form) == text


def test_an_aside_in_mid_sentence_is_closed(realizer):
    subject = frozen("a guide", "NOUN", relative("runs tours", "subject", "person"), role="nsubj", position=-1)
    assert text_of(realizer, frozen("left", "VERB", subject)) == "A guide, who runs tours, left."


def test_only_function_words_and_marks_are_inserted(realizer):
    words = realizer.from_trees(on_noun(relative("runs tours", "subject", "person")))
    assert [piece.text for piece in words if isinstance(piece, Inserted)] == [",", "who", ","]


def test_house_style_chooses_the_restrictive_pronoun(realizer):
    which = replace(realizer, style=HouseStyle(restrictive_pronoun="which"))
    form = on_noun(relative("runs tours", "subject", "thing", "no"))
    assert text_of(which, form) == "The firm hired a guide which runs tours."


@pytest.mark.parametrize(("serial_comma", "comma"), [(False, ""), (True, ",")])
def test_a_join_that_makes_a_series_follows_the_house_comma(realizer, serial_comma, comma):
    house = replace(realizer, style=HouseStyle(serial_comma=serial_comma))
    ending = frozen(
        "Ann slept",
        "VERB",
        frozen(",", "PUNCT", role="cc", position=1),
        frozen("left", "VERB", role="conj", position=2),
        frozen("sang", "VERB", role="conjunct", conjunction="and", level="predicate", set_off="no"),
    )
    rest = frozen("and", "CCONJ", role="cc", position=1), frozen("danced", "VERB", role="conj", position=2)
    opening = on_clause(
        frozen("sang", "VERB", *rest, role="conjunct", conjunction="", level="predicate", set_off="yes")
    )
    assert text_of(house, ending) == f"Ann slept, left{comma} and sang."
    assert text_of(house, opening) == f"Ann slept, sang{comma} and danced."


def test_falls_back_where_the_grammar_has_no_tree(realizer, parser):
    acquisition = Acquisition()
    acquisition.add(parser.parse("The boat left."))
    poor = replace(realizer, grammar=Grammar(acquisition.tree_counts()))
    form = on_noun(relative("runs tours", "subject", "person"))
    assert not poor.from_trees(form)
    assert text_of(poor, form) == "The firm hired a guide, who runs tours."
