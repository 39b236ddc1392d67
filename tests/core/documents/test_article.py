from itertools import permutations

import pytest

from core.candidate import Candidate, Copied, Inflected, Inserted
from core.documents.blocks import Kind, Position, Style
from core.documents.pairs import PairFinder
from core.documents.rewording import readable, reworded
from core.documents.source import Format
from core.errors import DovetailError
from core.text import Span
from tests.core.documents.samples import at, fuse, looks, opened, retype


def candidate(*pieces):
    return Candidate(pieces=pieces, construction="test", explanation="")


def test_an_edit_after_emoji_lands_exactly_on_its_pair():
    article = opened("Harvest day 🍐🍐 is here! The cart is old. The cart is sturdy.")
    located = PairFinder(article).pairs()[1]
    pieces = Copied(0, Span(0, 15), "The cart is old"), Inserted(" but "), Copied(1, Span(12, 19), "sturdy.")
    article.apply(located, candidate(*pieces))
    assert located.range.start == Position(0, article.text.index("The"))
    assert article.text == "Harvest day 🍐🍐 is here! The cart is old but sturdy."


def test_an_inflected_word_keeps_its_emphasis_and_placeholders_are_spelled_out():
    article = opened("It *closed* `a.b`. Then it sank.", Format.MARKDOWN)
    (located,) = PairFinder(article).pairs()
    fusion = candidate(Inflected(0, Span(3, 9), "Closing"), Copied(0, Span(9, 11), " \ufffc"), Inserted(", it sank."))
    article.apply(located, fusion)
    assert (readable(located, fusion), article.text) == ("Closing a.b, it sank.", "*Closing* `a.b`, it sank.")


@pytest.mark.parametrize("steps", sorted(set(permutations(["first", "last", "undo", "undo"]))), ids=str)
def test_any_order_of_accepts_and_undos_spares_the_other_sentences(steps):
    article = opened("The hut is small. The hut is warm. The hut is dry. Bring boots.")
    for step in steps:
        if step == "undo":
            article.undo()
        else:
            located = PairFinder(article).pairs()[0 if step == "first" else -2]
            wording = f"{located.pair.first[:-1]} and {located.pair.second.removeprefix('The hut is ')}"
            article.apply(located, reworded(located, wording))
        assert article.text.replace(" and ", ". The hut is ") == article.source.data.decode()


def test_a_stale_overlapping_or_foreign_fusion_is_refused_and_changes_nothing():
    article = opened("The hut is small. The hut is warm. The hut is dry.")
    one, other = [(located, reworded(located, "It is snug.")) for located in PairFinder(article).pairs()]
    with pytest.raises(DovetailError):
        article.apply_all([one, other])
    with pytest.raises(DovetailError):
        article.apply(one[0], candidate(Copied(0, Span(0, 3), "Our")))
    article.apply(*one)
    with pytest.raises(DovetailError, match="changed"):
        article.apply(*other)
    assert article.text == "It is snug. The hut is dry."


def test_several_fusions_are_one_step():
    article = opened("It is old. It is dry. It is far. It is low.\nIt is wet. It is new.")
    pairs = PairFinder(article).pairs()
    article.apply_all((pairs[n], reworded(pairs[n], text)) for n, text in ((2, "Two."), (0, "One."), (3, "Three.")))
    assert article.text == "One. Two.\nThree."
    article.undo()
    assert not article.modified


def test_undo_and_redo_hand_back_the_steps_tag():
    article = opened("It is old. It is dry.")
    fuse(article, "It is old and dry.", tag="decision")
    retype(article, "dry", "wet")
    assert [article.undo().tag, article.undo_name, article.undo().tag, article.undo()] == [
        None,
        "Fusion",
        "decision",
        None,
    ]
    assert article.redo().tag == "decision"


def test_typing_is_undone_a_word_at_a_time_and_never_past_a_save():
    article = opened("")
    for character in "old huts":
        if character == "s":
            article.mark_saved()
        article.replace(at(article, len(article.text)), character)
    states = []
    while article.undo():
        states.append((article.text, article.modified))
    assert states == [("old hut", False), ("old", True), ("", True)]


def test_pasted_line_ends_split_blocks_and_control_characters_are_dropped():
    article = opened("ab")
    change = article.replace(at(article, 1), "1\r\n2\x00\u20293\ufffc")
    assert [block.text for block in article.blocks] == ["a1", "2", "3b"]
    assert (article.blocks[0].id, change.caret) == (0, Position(article.blocks[2].id, 1))


def test_deleting_across_cells_empties_them_and_keeps_the_table():
    article = opened("<table><tr><td>one</td><td>two</td><td>three</td></tr></table>", Format.HTML)
    article.replace(at(article, 3, 4), "")
    assert not article.modified
    article.replace(at(article, 1, 10), "x")
    assert article.serialise() == b"<table><tr><td>ox</td><td></td><td>ree</td></tr></table>"


def test_typing_continues_emphasis_but_not_a_link_or_a_heading():
    article = opened("<h1>T</h1><p><b>a</b> <a href=x>b</a></p>", Format.HTML)
    for offset, text in ((5, "!"), (3, "+"), (1, "\n")):
        article.replace(at(article, offset), text)
    assert [block.kind for block in article.blocks] == [Kind.HEADING, Kind.PARAGRAPH, Kind.PARAGRAPH]
    assert [looks(article)[2][n] for n in (1, 4)] == [("+", Style.BOLD), ("!", Style.PLAIN)]


def test_fusions_made_in_a_snapshot_are_adopted_as_one_step_unless_the_article_has_changed():
    article = opened(text := "It is old.\n\nIt is dry.\n\nBring boots.\n\nIt is far. It is low.")
    pairs = PairFinder(article).pairs(across_paragraphs=True)
    draft, shown = article.snapshot(), list(article.blocks)
    draft.apply_all((located, reworded(located, "It is both.")) for located in (pairs[0], pairs[-1]))
    parts = list(article.adopt(draft).parts(shown))
    assert [[block.text for block in part.blocks] for part in parts] == [["It is both."]] * 2
    for part in parts:
        shown[part.index : part.index + part.removed] = part.blocks
    assert shown == article.blocks == draft.blocks
    article.undo()
    assert article.text == text
    with pytest.raises(DovetailError, match="changed"):
        article.adopt(draft)
