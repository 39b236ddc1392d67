import pytest

from core.analysis.segmentation import is_finished, split_sentences
from core.text import NOTE, OBJECT


@pytest.mark.parametrize(
    "marked",
    [
        "Orvane et al. [2011] mapped the marsh.‖They packed ropes, pegs, etc.‖The boat was full.",
        "Tilda R. Vennick runs the lab.‖She bought a new GPU.‖It was cheap.",
        "The bell rang.‖“Is the ferry late?” Odile asked.‖“It left.‖It was full.”",
        "“Is it late?”‖Odile looked up.‖'Run!' the guard shouted.‖“Why?” I asked.",
        "The soup was … unusual.‖We waited... and waited.‖Nobody came.",
        "We waited…‖The door stayed shut.",
        "The pump cost $4.2m.‖It runs firmware 5.0.7.‖It was fitted in 2019.‖It still works.",
        "The mill shut in May.[2]‖It reopened in June.[^3]‖It thrives.²‖It grows.",
        f"The mill shut in May.{NOTE}‖{OBJECT} opens it.",
        "Dr. Hale met Mrs. Oduya in St. Ives.‖They walked down Mill St.‖The rain stopped.",
        "She joined the U.S. Navy.‖He left the U.S.‖They wrote often.",
        "J. A. Vennick wrote it (see Fig. 3 and p. 12).‖No. 4 is lost.‖He said no.‖They left.",
        "It opens at 9 a.m. Monday.‖It shuts at 5 p.m.‖Visitors must leave.",
        "1. Boil the water.‖(It takes a while.)‖eBay sells kettles.",
        "The fee (too high!) Ann paid at once.",
    ],
)
def test_boundaries_fall_where_a_reader_puts_them(marked):
    text = marked.replace("‖", " ")
    assert [span.of(text) for span in split_sentences(text)] == marked.split("‖")


def test_a_newline_ends_a_sentence_and_space_belongs_to_none():
    text = "  A title\nIt rained.   It stopped. \n"
    assert [span.of(text) for span in split_sentences(text)] == ["A title", "It rained.", "It stopped."]


def test_a_title_is_not_a_finished_sentence():
    assert [is_finished(text) for text in ("Rain at last", "It holds:", "“It rained.”[2]")] == [False, False, True]
