from dataclasses import replace

import pytest

from core.documents.source import Format
from core.review.agenda import Excerpt, State, bulk
from core.review.proposal import flagged
from tests.core.documents.samples import opened
from tests.core.review.samples import ARTICLE, FIRE, FIRE_FUSED, HUT, HUT_FUSED, MILL, MILL_FUSED, agenda, proposed


@pytest.fixture
def proposal():
    return proposed(opened(HUT), HUT_FUSED)


def test_a_proposal_is_found_wherever_its_sentences_have_moved(proposal):
    [entry] = agenda(opened(f"{MILL}\n\nBring boots. {HUT} Come early.\n\nSleep well."), proposal)
    assert (entry.state, entry.place) == (State.OPEN, 3)
    assert entry.excerpt == Excerpt(f"{MILL}\nBring boots. ", HUT, " Come early.\nSleep well.")


@pytest.mark.parametrize(
    "text",
    [
        HUT.replace("is warm", "is not warm"),
        HUT.replace("small.", "small. It leaks."),
        f"“{HUT}”",
        "- The hut is small.\n- The hut is warm.",
        "",
    ],
)
def test_a_proposal_whose_text_has_changed_is_stale_and_has_no_place_to_land(proposal, text):
    [entry] = agenda(opened(text), proposal)
    assert (entry.state, entry.located) == (State.STALE, None)


def test_other_code_behind_the_same_placeholder_makes_it_stale():
    text = "The tool runs `start`. The tool is fast."
    proposal = proposed(opened(text, Format.MARKDOWN), "The tool runs start and is fast.")
    assert proposal.labels == ("start",)
    assert agenda(opened(text, Format.MARKDOWN), proposal)[0].state is State.OPEN
    assert agenda(opened(text.replace("start", "stop"), Format.MARKDOWN), proposal)[0].state is State.STALE


def test_of_two_copies_of_a_pair_the_one_with_the_same_neighbours_is_meant():
    article = opened(f"{HUT} Bring boots. {HUT} Come early.")
    assert agenda(article, proposed(article, HUT_FUSED, pair=3))[0].place == 3


def test_an_approval_waits_until_it_is_in_the_text(proposal):
    approval = [proposal.acceptance(who="Ben")]
    changed = opened("The hut is small and cold.")
    assert agenda(opened(HUT), proposal, decisions=approval)[0].state is State.APPROVED
    assert agenda(opened(HUT_FUSED), proposal, decisions=approval) == []
    assert agenda(changed, proposal, decisions=approval)[0].state is State.STALE
    assert agenda(changed, proposal, decisions=approval, applied=[proposal.id]) == []


def test_an_acceptance_that_was_never_saved_can_be_applied_again(proposal):
    [entry] = agenda(opened(HUT), proposal, decisions=[proposal.acceptance(who="Ben")], applied=[proposal.id])
    assert entry.state is State.APPROVED


def test_a_locked_passage_cannot_be_decided(proposal):
    assert agenda(opened(HUT), proposal, locked=["The hut is warm."])[0].state is State.LOCKED


def test_a_long_paragraph_is_cut_at_a_word(proposal):
    filler = "Rain fell on the hills all day. " * 60
    [entry] = agenda(opened(f"{filler}{HUT} {filler}"), proposal)
    assert entry.excerpt.before.startswith("… ") and entry.excerpt.after.endswith("…")
    assert len(entry.excerpt.before + entry.excerpt.after) < 1000


def test_bulk_leaves_out_claims_and_prefers_a_proposal_to_a_suggestion_that_overlaps_it():
    article = opened(ARTICLE)
    suggestion = proposed(article, "Bring boots, as the hut is small.", who="")
    hut, mill = proposed(article, HUT_FUSED, pair=1), proposed(article, MILL_FUSED, pair=3, who="")
    fire = proposed(article, FIRE_FUSED, pair=5, claim=True)
    beside_fire = proposed(article, "It spread to the barn, and nobody was hurt.", pair=6, who="")
    plan = bulk(agenda(article, suggestion, hut, mill, fire, beside_fire))
    assert [entry.proposal for entry in plan.taken] == [hut, mill]
    assert [entry.proposal for entry in plan.claims] == [fire]
    assert [entry.proposal for entry in plan.overlapping] == [suggestion, beside_fire]


@pytest.mark.parametrize(
    ("text", "wording", "expected"),
    [
        (HUT, HUT_FUSED, False),
        (HUT, "The hut is small and reportedly warm.", True),
        (FIRE, "The fire began at noon and spread to the barn.", True),
        ("She denies the charge. She lives in Hull.", "She denies the charge and lives in Hull.", True),
        ("He admitted it. He left.", "He admitted it and left.", True),
    ],
)
def test_an_editors_own_wording_is_flagged_by_its_words(text, wording, expected):
    proposal = proposed(opened(text), wording)
    assert flagged(proposal.candidate, proposal.pair, []).touches_claim is expected


def test_rewording_a_flagged_version_keeps_the_flag(proposal):
    assert flagged(proposal.candidate, proposal.pair, [replace(proposal.candidate, touches_claim=True)]).touches_claim
