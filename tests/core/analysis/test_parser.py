from core.analysis.sentence import NO_HEAD
from core.analysis.tree_repair import repaired_heads


def test_spans_find_the_authors_characters_through_accents_notes_and_odd_spaces(parser):
    text = "The  cafe\u0301[1] didn’t\u00a0open."
    sentence = parser.parse(text)
    assert [word.text for word in sentence] == ["The", "café", "did", "n't", "open", "."]
    assert [word.span.of(text) for word in sentence] == ["The", "cafe\u0301", "did", "n’t", "open", "."]


def test_a_text_is_one_tree_even_if_it_holds_two_sentences(parser):
    assert sum(word.head == NO_HEAD for word in parser.parse("It rained. We left.")) == 1


def test_a_crossing_arc_is_lifted():
    assert repaired_heads(["man", "came", "who", "sang"], [1, NO_HEAD, 3, 0], ()) == [1, NO_HEAD, 3, 1]


def test_quotation_marks_go_to_the_phrase_that_they_enclose():
    assert repaired_heads(["sang", '"', "Rain", '"'], [NO_HEAD, 0, 0, 0], (1, 3)) == [NO_HEAD, 2, 0, 2]
