from dataclasses import replace

import pytest

from core.realizer.form import LogicalForm
from core.realizer.trigrams import TrigramModel, tokens
from core.style import HouseStyle


def noun(lemma, role, **features):
    return LogicalForm(lemma=lemma, category="NOUN", role=role, features={"definiteness": "definite", **features})


def clause(**features):
    children = noun("monk", "subject", number="plural"), noun("bridge", "object")
    return LogicalForm(lemma="build", category="VERB", features=features, children=children)


def best(generator, form):
    return generator.generate(form)[0].text


@pytest.mark.parametrize(
    ("features", "text"),
    [
        ({"tense": "past"}, "The monks built the bridge."),
        ({"tense": "past", "negated": "yes"}, "The monks did not build the bridge."),
        ({"tense": "present", "voice": "passive"}, "The bridge is built by the monks."),
        ({"tense": "present", "mood": "question"}, "Do the monks build the bridge?"),
        ({"modal": "can", "negated": "yes"}, "The monks cannot build the bridge."),
        ({"tense": "past", "perfect": "yes", "progressive": "yes"}, "The monks had been building the bridge."),
        (
            {"modal": "might", "perfect": "yes", "voice": "passive", "negated": "yes", "mood": "question"},
            "Might the bridge not have been built by the monks?",
        ),
    ],
)
def test_transformations_combine(generator, features, text):
    assert best(generator, clause(**features)) == text


@pytest.mark.parametrize(
    "text",
    [
        "Do not open the gate.",
        "What did the pilot see?",
        "Who opened the gate?",
        "Is the ferry late?",
        "There are two boats.",
        "She was given an honest answer.",
        "He told them not to wait.",
        "I am not ready.",
        "The pilot’s children have never seen her.",
        "The farmer, whose barn had collapsed, sold the land.",
        "The town where she lives is small.",
        "The house in which they lived was old.",
        "The thief stole a ring from the museum.",
        "The mill and the barn are empty.",
        "The mill (a ruin) is empty.",
    ],
)
def test_regenerates_a_sentence_from_its_form(generator, form_of, text):
    assert best(generator, form_of(text)) == text


@pytest.mark.parametrize(
    ("short", "full"), [("She’d taken the boat.", "She had taken the boat."), ("We’d go.", "We would go.")]
)
def test_tells_had_from_would(generator, form_of, short, full):
    assert best(generator, form_of(short)) == full


def test_the_order_of_a_forms_children_makes_no_difference(generator, form_of):
    def mirrored(form):
        return replace(form, children=tuple(mirrored(child) for child in reversed(form.children)))

    form = form_of("The old red cart rolled slowly down the hill with hay, straw and oats on Monday.")
    assert generator.generate(form, n=5) == generator.generate(mirrored(form), n=5)


def test_the_n_best_differ_and_come_best_first(generator, form_of):
    found = generator.generate(form_of("The mill finally closed in June."), n=4)
    assert len({each.text for each in found}) == 4
    assert [each.score for each in found] == sorted((each.score for each in found), reverse=True)


def test_the_second_stage_chooses_a_word_left_open(generator):
    subject = noun("", "subject", sense="sofa.n.01")
    form = LogicalForm(lemma="break", category="VERB", features={"tense": "past"}, children=(subject,))
    for text in ("The couch broke.", "The sofa broke."):
        trigrams = TrigramModel.train([tokens(text), tokens("A couch, a sofa, a lounge.")] * 200)
        assert best(replace(generator, trigrams=trigrams), form) == text


def test_inflects_in_the_spelling_of_the_form(generator, form_of):
    assert best(generator, form_of("They were traveling.", british=True)) == "They were travelling."


@pytest.mark.parametrize(
    ("style", "text"),
    [
        (HouseStyle(serial_comma=True), "We bought ropes, pegs, and maps."),
        (HouseStyle(serial_comma=False), "We bought ropes, pegs and maps."),
        (HouseStyle(restrictive_pronoun="which"), "The boat which sank was old."),
        (HouseStyle(restrictive_pronoun="that"), "The boat that sank was old."),
    ],
)
def test_follows_house_style(generator, form_of, style, text):
    assert best(replace(generator, style=style), form_of(text)) == text


def test_a_house_without_semicolons_gets_neither_one_nor_a_splice(generator, form_of):
    form = form_of("The boat sank; the crew swam.")
    assert best(generator, form) == "The boat sank; the crew swam."
    found = replace(generator, style=HouseStyle(semicolons=False)).generate(form, n=10)
    assert found
    assert not any(mark in each.text for each in found for mark in ";,")
