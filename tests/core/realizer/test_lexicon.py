import pytest

from core.errors import DovetailError
from core.realizer.lexicon import Lexicon, words_for


def test_wordnet_hypernyms_give_verbnets_restrictions():
    assert {"person", "animate"} <= set(Lexicon().types("farmer"))
    assert "animate" not in Lexicon().types("bridge")


def test_domain_entries_come_before_the_general_ones():
    lexicon = Lexicon.parse("# ours\nMouse: machine\ngive: Donor V Gift to/onto Taker[person]  # new\n")
    assert "animate" not in lexicon.types("mouse")
    ours, *general = lexicon.frames("give")
    assert ours.complements[1].prepositions == ("to", "onto")
    assert general == list(Lexicon().frames("give"))


@pytest.mark.parametrize(
    "line", ["mouse", "mouse: rodent", ": person", "give: V Gift", "give: A V B[huge]", "give: A V B to", "give: V"]
)
def test_a_bad_line_is_named(line):
    with pytest.raises(DovetailError, match="Line 2 "):
        Lexicon.parse(f"cart: vehicle\n{line}")


def test_a_sense_has_its_synonyms():
    assert {"car", "automobile"} <= words_for("car.n.01").keys()
    assert not words_for("nothing.x.99")
