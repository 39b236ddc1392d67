import gzip
import json

import pytest

from core.errors import DovetailError
from core.realizer.acquisition import Acquisition
from core.realizer.generator import Generator
from core.realizer.grammar import Grammar, TreeCounts

FRONTING = ["In May, the farmer said that the barn leaked.", "In April, the pilot said that the engine failed."]
TRAILING = ["The farmer said the barn leaked.", "The pilot arrived in April.", "The shop opened in May."]


@pytest.fixture(scope="module")
def acquired(parser):
    def acquire(texts):
        acquisition = Acquisition()
        for sentence in parser.parse_all(texts):
            acquisition.add(sentence)
        return acquisition

    return acquire


def test_grammars_from_differently_worded_corpora_realize_one_form_differently(acquired, form_of):
    form = form_of("In June, the mayor said that the bridge collapsed.")
    fronting, trailing = (Generator(Grammar(acquired(texts).tree_counts())) for texts in (FRONTING, TRAILING))
    assert fronting.generate(form)[0].text == "In June, the mayor said that the bridge collapsed."
    assert trailing.generate(form)[0].text == "The mayor said the bridge collapsed in June."


def test_a_desks_grammar_adds_to_the_one_under_it(acquired, form_of):
    base, desk = acquired(TRAILING).tree_counts(), acquired(["In May, the shop opened."]).tree_counts()
    both = Generator(Grammar(base, [desk]))
    texts = [each.text for each in both.generate(form_of("The mill opened in May."), n=5)]
    assert texts == ["In May, the mill opened.", "The mill opened in May."]


def test_a_passive_question_yields_an_active_declarative_tree(acquired):
    trees = acquired(["Has the bridge been built by the monks?"]).tree_counts().trees
    assert "(S NP↓subject (T (VP (VB (V ◇) NP↓object))))" in trees


def test_quotations_are_set_aside(acquired):
    acquisition = acquired(["“The boat left in May.”", "“The boat left in May,” she said."])
    assert (acquisition.losses.quotations, acquisition.losses.with_trees) == (1, 1)
    assert acquisition.auxiliary_trees["PP"] == 0


def test_a_verb_without_frames_still_gives_trees_by_its_syntactic_roles(acquired):
    losses = acquired(["The farmer has zorbled the wheat.", "The farmer sold the wheat."]).losses
    assert (losses.with_verb_frames, losses.with_matched_frame, losses.with_trees) == (1, 1, 2)


def test_nothing_is_generated_where_the_grammar_has_no_tree(acquired, form_of):
    generator = Generator(Grammar(acquired(["The boat left."]).tree_counts()))
    assert generator.generate(form_of("The cart stopped."))
    assert not generator.generate(form_of("The cart never stopped."))


def test_a_grammar_survives_storage(acquired):
    counts = acquired(FRONTING).tree_counts()
    assert TreeCounts.from_bytes(counts.to_bytes()) == counts


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(json.dumps({"format": 999}).encode()), "another version"),
        (gzip.compress(b"[]"), "damaged"),
        (gzip.compress(b"{}")[:-6], "damaged"),
        (b"text", "damaged"),
    ],
)
def test_an_unreadable_grammar_says_why(data, cause):
    with pytest.raises(DovetailError, match=cause):
        TreeCounts.from_bytes(data)
