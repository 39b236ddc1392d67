import pytest

from core.fusion.pair import Pair
from core.learning.decision import Origin
from core.learning.mining import mine

OPENING, CLOSING = "Snow fell all week.", "Bring boots."
FIRST, SECOND = "The council met on Tuesday.", "It approved the new budget."
FUSED = "The council met on Tuesday and approved the new budget."


def found(before, after):
    return [(edit.origin, edit.pair.first, edit.pair.second, edit.fused) for edit in mine(before, after)]


def test_a_merge_is_found_with_its_context():
    [merge] = mine([OPENING, FIRST, SECOND, CLOSING], [OPENING, FUSED, CLOSING])
    assert (merge.origin, merge.pair, merge.fused) == (Origin.MERGE, Pair(FIRST, SECOND, (OPENING,), CLOSING), FUSED)


def test_a_split_is_read_backwards_as_a_fusion():
    assert found([FUSED, CLOSING], [FIRST, SECOND, CLOSING]) == [(Origin.SPLIT, FIRST, SECOND, FUSED)]


@pytest.mark.parametrize(
    ("first", "second", "fused"),
    [
        ("The cart is old.", "The cart is sturdy.", "The cart is old and sturdy."),
        ("The cart is sturdy.", "It is old.", "The old cart is sturdy."),
        ("The mill closed in May.", "It left ninety people idle.", "Leaving ninety idle, the mill shut in May."),
    ],
)
def test_a_merge_is_found_though_it_is_short_reordered_or_reworded_and_has_moved(first, second, fused):
    assert found([first, second, OPENING], [OPENING, fused]) == [(Origin.MERGE, first, second, fused)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([FIRST, SECOND], [SECOND, FIRST]),
        ([FIRST, SECOND], ["The council met on Wednesday."]),
        ([FIRST, SECOND], ["The council met on Monday.", "It approved the old budget."]),
        ([FIRST, OPENING, SECOND], [FUSED, OPENING]),
        ([FIRST, SECOND, CLOSING], ["The council met on Tuesday and approved the new budget, so bring boots."]),
        (["The council met on Tuesday", SECOND], [FUSED]),
        ([], [FUSED]),
    ],
    ids=["swapped", "cut", "reworded", "not neighbours", "three into one", "heading", "new article"],
)
def test_other_edits_are_not_fusions(before, after):
    assert found(before, after) == []


def test_mining_again_names_the_same_decisions():
    assert mine([FIRST, SECOND], [FUSED])[0].id == mine([OPENING, FIRST, SECOND], [FUSED])[0].id
