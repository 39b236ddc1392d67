import pytest

from core.realizer.tree import Tree

CLAUSE = Tree.parse("(S NP↓subject (VP (V ◇)))").anchored("sank")


def test_notation_survives_a_round_trip():
    notation = "(NP NP* , (SBAR ◇ S↓modifier) ,)"
    assert str(Tree.parse(notation)) == notation


@pytest.mark.parametrize("notation", ["", "(S (VP ◇)", "(S ◇) (S ◇)"])
def test_malformed_notation_is_refused(notation):
    with pytest.raises(ValueError, match="not a tree"):
        Tree.parse(notation)


def test_substitution_fills_the_named_slot():
    assert CLAUSE.substitute({"subject": Tree.parse("(NP the boat)")}).words() == ("the", "boat", "sank")


def test_substitution_needs_the_slots_label():
    with pytest.raises(ValueError, match="cannot be substituted"):
        CLAUSE.substitute({"subject": Tree.parse("(PP at sea)")})


def test_adjunction_moves_the_sites_subtree_to_the_foot():
    derived = CLAUSE.adjoin(Tree.parse("(VP slowly VP*)")).adjoin(Tree.parse("(VP VP* today)"))
    assert str(derived) == "(S NP↓subject (VP (VP slowly (VP (V sank))) today))"


def test_adjunction_needs_a_site():
    with pytest.raises(ValueError, match="has no PP"):
        CLAUSE.adjoin(Tree.parse("(PP right PP*)"))
