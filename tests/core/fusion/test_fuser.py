import os
import subprocess
import sys
from dataclasses import replace

import pytest

from core.candidate import Copied, Inserted
from core.errors import DovetailError
from core.fusion.pair import Marks, Pair
from core.learning.model import Model
from core.realizer.realizer import Realizer
from core.style import HouseStyle

FERRY = Pair("The old ferry left Oban at noon, an hour late.", "It reached Mull at six with 40 passengers on board.")


def test_the_first_candidates_differ_in_construction(fuser):
    candidates = fuser.fuse(FERRY).candidates
    assert len({candidate.construction for candidate in candidates}) == len(candidates) == 3


def test_pieces_point_at_the_authors_characters(fuser):
    pair = Pair("The café 🍐 shut in May.[2]", "It reopened 9\u00a0km away.[3]")
    for candidate in fuser.fuse(pair, n=20).candidates:
        copied = [piece for piece in candidate.pieces if isinstance(piece, Copied)]
        assert all(piece.text == piece.span.of((pair.first, pair.second)[piece.sentence]) for piece in copied)
        assert all(piece.text.isascii() for piece in candidate.pieces if isinstance(piece, Inserted))
        assert "9\u00a0km" in candidate.text


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        ("The mill shut in May.[2] | It reopened in June.[3]", "The mill shut in May[2] and reopened in June.[3]"),
        ("The mill shut in May.[2] | It reopened in June.[3]", "The mill, which shut in May,[2] reopened in June.[3]"),
        ("She works in the U.K. | She lives in Paris.", "She works in the U.K. and lives in Paris."),
        ("It fell to -15C. | But nobody left.", "It fell to -15C, but nobody left."),
        ("The ferry stopped. | Islanders protested.", "The ferry stopped, and islanders protested."),
        ("He called it “a mess.” | He left at once.", "He called it “a mess,” leaving at once."),
        ("The tank was drained. | pH fell to 6.", "The tank was drained, and pH fell to 6."),
        ("The bus was late. | Thieves took my bag.", "The bus was late, and thieves took my bag."),
        ("The bus was late. | French tourists waited.", "The bus was late, and French tourists waited."),
        ("The colourful band left Leeds. | It travelled north.", "The colourful band left Leeds, travelling north."),
    ],
)
def test_notes_stops_capitals_and_spelling_come_out_as_an_editor_would_set_them(fusions, sentences, expected):
    assert expected in fusions(sentences)


def test_dropped_words_go_and_are_shown(fuser):
    candidates = fuser.fuse(FERRY, marks=Marks(drop=("an hour late",)), n=20).candidates
    expected = "The old ferry left Oban at noon, reaching Mull at six with 40 passengers on board."
    assert expected in [candidate.text for candidate in candidates]
    assert {candidate.dropped for candidate in candidates} == {("an hour late",)}


def test_a_budget_is_met_and_kept_words_stay(fuser):
    candidates = fuser.fuse(FERRY, marks=Marks(keep=("40 passengers",), max_words=13)).candidates
    assert candidates
    assert all(len(c.text.split()) <= 13 and "40 passengers" in c.text and c.dropped for c in candidates)


def test_a_budget_alone_prunes_no_more_than_it_must(fuser):
    assert len(fuser.fuse(FERRY, marks=Marks(max_words=17)).candidates[0].text.split()) in (15, 16, 17)


@pytest.mark.parametrize("marks", [Marks(max_words=3), Marks(drop=("not",)), Marks(drop=("allegedly",))])
def test_marks_that_cannot_be_met_give_a_reason_and_no_candidate(fuser, marks):
    fusion = fuser.fuse(Pair("The clerk did not sign the form.", "He allegedly lost the file."), marks=marks)
    assert not fusion.candidates
    assert "marks" in fusion.reason or "claim" in fusion.reason


def test_a_mark_that_is_not_in_the_pair_is_an_error(fuser):
    with pytest.raises(DovetailError, match="“Iona” is in neither sentence"):
        fuser.fuse(FERRY, marks=Marks(keep=("Iona",)))


def test_a_house_without_semicolons_gets_none(fuser):
    realizer = Realizer(fuser.knowledge.realizer.trigrams, HouseStyle(semicolons=False))
    plain = replace(fuser, knowledge=replace(fuser.knowledge, realizer=realizer))
    assert any(";" in candidate.text for candidate in fuser.fuse(FERRY, n=20).candidates)
    assert not any(";" in candidate.text for candidate in plain.fuse(FERRY, n=20).candidates)


def test_the_weights_decide_which_construction_comes_first(fuser):
    for construction in ("participle", "shared subject", "relative clause"):
        model = Model(ranker={f"join={construction}": 1.0}, gate={})
        assert fuser.using(model).fuse(FERRY).candidates[0].construction == construction


@pytest.mark.parametrize(
    ("pair", "offered"),
    [
        (Pair("The ferry left at noon.", "It reached Mull at six."), True),
        (Pair("The ferry left at noon.", "Owls hunt at night."), False),
        (Pair("We will fight at sea.", "We will fight on land.", after="We will fight in the air."), False),
        (Pair("The ferry left " + "very " * 40 + "late.", "It reached Mull at six."), False),
    ],
)
def test_whatever_the_gate_has_learned_some_pairs_are_not_offered_unasked(fuser, pair, offered):
    eager = fuser.using(Model(ranker={"join=shared subject": 1.0}, gate={"bias": 9.0}))
    assert [fusion.suggest for fusion in eager.offers([pair])] == [offered]
    assert eager.fuse(pair).candidates


def test_the_diagram_shows_the_merger_and_the_added_arc(fuser):
    candidate = next(c for c in fuser.fuse(FERRY, n=20).candidates if c.construction == "shared subject")
    diagram = fuser.diagram(FERRY, candidate)
    texts = [word.text for word in diagram.words]
    assert [(texts[m.first], texts[m.second]) for m in diagram.mergers if m.chosen] == [("ferry", "It")]
    assert [(texts[arc.head], texts[arc.dependent]) for arc in diagram.arcs if arc.added] == [("left", "reached")]
    assert [word.text for word in diagram.words if not word.kept] == ["It"]


def test_results_do_not_depend_on_the_hash_seed():
    """Features are summed in order, so even their order must repeat."""
    code = """
from app.engine import load_fuser
from app.settings import Settings
from core.fusion.pair import Pair
pair = Pair('The ferry (the "Petrel") left Oban; the tide was low.', 'It had one port (in Mull) to reach: Craignure.')
print(ascii([(one.candidate, one.gate_features) for one in load_fuser(Settings()).alternatives(pair)]))
"""
    one, other = (
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert b"first has (" in one
    assert one == other


@pytest.mark.parametrize(("subject", "named"), [("He", "him"), ("She", "her"), ("We", "us"), ("I", "me")])
def test_an_explanation_names_a_pronoun_as_an_object(fuser, subject, named):
    pair = Pair(f"{subject} sold the farm.", f"{subject} bought a boat.")
    explanations = [candidate.explanation for candidate in fuser.fuse(pair, n=20).candidates]
    assert f"Both sentences are about {named}, so the subject is said once." in explanations
