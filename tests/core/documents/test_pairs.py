import pytest

from core.documents.blocks import Position
from core.documents.pairs import NOT_ENGLISH, SHORT_PARAGRAPHS, PairFinder
from core.documents.source import Format
from core.errors import DovetailError
from core.fusion.pair import Pair
from core.text import NOTE
from tests.core.documents.samples import at, opened, pairs_in, retype

HUT = [("The hut is small.", "The hut is warm.")]
BOTH = "The hut is small. The hut is warm."


@pytest.mark.parametrize(
    "text",
    [
        "The hut is small.  The hut is warm.",
        "The hut is sm\u00adall. The hut is warm.\n",
        f"Mountain huts\nBy Odile Marsh\n{BOTH}",
        f"Where Should Walkers Sleep?\n\nBy Odile Marsh.\n\n{BOTH}",
        f"By Odile Marsh, travel writer.\n{BOTH}",
        f"🍐 {BOTH} 👍🏽",
        f"LONDON (Reuters) - {BOTH}",
        f"PORTLAND, Ore. (AP) — {BOTH}",
        f"WASHINGTON, March 3 (Reuters) - {BOTH}",
        f"Bergen, Norway - {BOTH}",
        f"Figure 2. {BOTH}",
        "The hut is small. \u200bThe hut is\nwarm.",
        f"- {BOTH}\n- It is dry.",
        "Mountain huts\nThe hut is small. The hut\nis warm.",
    ],
)
def test_untidy_text_gives_the_same_pair_as_clean_text(text):
    assert pairs_in(text, across_paragraphs=True) == HUT


def test_superscript_digits_after_punctuation_are_notes_and_after_a_unit_are_not():
    assert pairs_in("It shut.¹² It is 9 m².") == [(f"It shut.{NOTE}", "It is 9 m².")]


def test_short_sentences_full_of_names_are_not_a_title():
    assert pairs_in("Maria is in Paris. Peter is in Rome.") == [("Maria is in Paris.", "Peter is in Rome.")]


def test_an_aside_between_dashes_is_not_a_dateline():
    assert pairs_in("NASA — America's agency — paid. It was late.")[0][0].startswith("NASA")


def test_decomposed_accents_are_composed_and_no_break_spaces_kept():
    assert pairs_in("The cafe\u0301 is 9\u00a0km off. It is shut.") == [("The café is 9\u00a0km off.", "It is shut.")]


@pytest.mark.parametrize(
    "text",
    [
        f"“{BOTH}”",
        f'She said, "It is far. {BOTH} Come."',
        f"‘It's far. {BOTH}’",
        f"'The girls' hut is far. {BOTH} Come,' she said.",
        f"“It is far. It is high.\n\n“{BOTH}\n\n“Come. Bring boots.”",
        f"“It is far.\n\n{BOTH}\n\nCome. Bring boots.”",
        "“The hut is small.” “The hut is warm.”",
        f"> {BOTH}",
    ],
)
def test_nothing_inside_a_quotation_is_paired(text):
    assert pairs_in(text, across_paragraphs=True) == []


def test_a_sentence_that_holds_a_whole_quotation_is_paired():
    text = "The bell rang. “Is the ferry late?” Odile asked. “It left. It was full.”"
    assert pairs_in(text) == [("The bell rang.", "“Is the ferry late?” Odile asked.")]


@pytest.mark.parametrize("before", ["It was built in the '90s.", "It is the girls' own.", 'Its door is 30" wide.'])
def test_apostrophes_and_inches_open_no_quotation(before):
    assert pairs_in(f"{before} {BOTH}")[1:] == HUT


def test_each_line_is_a_paragraph_unless_the_text_is_wrapped():
    assert pairs_in(f"{BOTH}\nBring boots. Bring a map.") == [*HUT, ("Bring boots.", "Bring a map.")]
    wrapped = "The hut stands high above the valley and\nis small and dark, but it is never cold.\nBring boots."
    assert [second for _, second in pairs_in(wrapped)] == ["Bring boots."]


def test_paragraphs_are_crossed_only_on_request_and_the_note_says_so():
    finder = PairFinder(opened("The hut is small.\n\nThe hut is warm.\n\nBring boots."))
    assert (finder.pairs(), finder.note()) == ([], SHORT_PARAGRAPHS)
    assert (len(finder.pairs(across_paragraphs=True)), finder.note(across_paragraphs=True)) == (2, "")
    assert finder.pair_at(Position(0, 3)).pair == Pair(*HUT[0], after="Bring boots.")


@pytest.mark.parametrize(
    ("text", "format"),
    [
        ("- The hut is small.\n- The hut is warm.", Format.TEXT),
        ("The hut is small.\tThe hut is warm.", Format.TEXT),
        ("1. The hut is small.\n2. The hut is warm.\n\nIt is dry.", Format.MARKDOWN),
        ("| The hut is small. | The hut is warm. |\n|---|---|\n| It is dry. | It is far. |", Format.MARKDOWN),
        (f"# {BOTH}\n\n{BOTH}\n---\n\n    {BOTH}\n\nIt is dry.\n\n***\n\nIt is far.", Format.MARKDOWN),
        ("<p>The hut is small. <img src=hut.png>The hut is warm.</p>", Format.HTML),
        ("<table><tr><td>The hut is small.<td>The hut is warm.</table><p>It is dry.<br>It is far.", Format.HTML),
        ("<p>It is far.</p><figure><figcaption>It is dry.</figcaption></figure><p>It is low.</p>", Format.HTML),
        (f"<h2>{BOTH}</h2><blockquote><p>{BOTH}</p></blockquote><pre>{BOTH}</pre><p><q>{BOTH}</q>", Format.HTML),
    ],
)
def test_no_pair_crosses_cells_items_captions_or_headings(text, format):
    assert pairs_in(text, format, across_paragraphs=True) == []


def test_context_runs_over_paragraphs_but_not_past_a_heading():
    text = f"It is lost.\n\n# Huts\n\nIt is far.\n\n{BOTH}\n\nBring boots."
    (located,) = PairFinder(opened(text, Format.MARKDOWN)).pairs()
    assert located.pair == Pair(*HUT[0], before=("It is far.",), after="Bring boots.")


def test_other_languages_get_a_note_and_no_pairs():
    german = "Die Hütte ist klein. Sie ist warm."
    finder = PairFinder(opened(german))
    assert (finder.pairs(), finder.note()) == ([], NOT_ENGLISH)
    assert pairs_in(f"{BOTH}\n{german}") == HUT


def test_an_overlong_sentence_is_skipped_and_the_rest_is_served():
    article = opened(f"It is far. It goes {'on and ' * 60}on. {BOTH}")
    assert [(p.pair.first, p.pair.second) for p in PairFinder(article).pairs()] == HUT
    with pytest.raises(DovetailError, match="over 120 words"):
        PairFinder(article).pair_at(at(article, 0).start)


def test_only_an_edited_paragraph_is_read_again_even_through_a_snapshot():
    article = opened(f"{BOTH}\nBring boots. Bring a map.")
    finder = PairFinder(article.snapshot())
    hut, boots = finder.pairs()
    retype(article, "map", "rope")
    finder.article = article.snapshot()
    assert finder.pairs()[0].first is hut.first
    assert finder.pairs()[1].pair.second == "Bring a rope."
    assert (article.holds(hut), article.holds(boots)) == (True, False)


@pytest.mark.parametrize("first", ['<p class="byline">By Odile.</p><p>', "<p><img src=a.png> "])
def test_a_byline_or_a_picture_in_front_is_no_part_of_the_pair(first):
    page = f"{first}Police came. They left.</p>"
    assert pairs_in(page, Format.HTML, across_paragraphs=True) == [("Police came.", "They left.")]


@pytest.mark.parametrize(("mark", "read"), [("[^1]", "[^1]"), ("<sup>1</sup>", NOTE)])
def test_a_note_mark_after_a_space_stays_with_its_sentence(mark, read):
    assert pairs_in(f"It shut. {mark} It reopened.", Format.MARKDOWN) == [(f"It shut. {read}", "It reopened.")]
