import pytest

from core.documents.blocks import Kind, Style
from core.documents.source import Format
from core.text import NOTE, OBJECT
from tests.core.documents.samples import RICH_MARKDOWN, at, fused, opened, pairs_in


@pytest.mark.parametrize(
    ("source", "first", "second"),
    [
        (
            "Type `Stop. Go.` at the prompt. See [the map](https://example.org/a.B?x[]=1).",
            f"Type {OBJECT} at the prompt.",
            "See the map.",
        ),
        ("It shut.<sup>2</sup> It ***reopened***.[^2]", f"It shut.{NOTE}", "It reopened.[^2]"),
        ("**It shut.** It is at https://example.org/a_b_c.", "It shut.", f"It is at {OBJECT}."),
        (r"It is 2 * 3 \*or\* a_b_c. It costs $4 &amp; $5.", "It is 2 * 3 *or* a_b_c.", "It costs $4 & $5."),
        ("It is <em>far</em>.\nIt is [near][1].\n\n[1]: a.html", "It is far.", "It is near."),
    ],
)
def test_the_language_side_sees_no_markup(source, first, second):
    assert pairs_in(source, Format.MARKDOWN) == [(first, second)]


@pytest.mark.parametrize(
    ("source", "wording", "result"),
    [
        ("It is **cold**. It is *silent*.", "It is cold and silent.", "It is **cold** and *silent*."),
        ("See [the map](a_(b)). It is `x. Y`.", "It is x. Y: see the map.", "It is `x. Y`: see [the map](a_(b))."),
        ("**It is cold. It is dark.** Go.", "It is cold and dark.", "**It is cold and dark.** Go."),
        ("*Go. It is cold.* It is dark.", "It is dark and cold.", "*Go.* It is dark and *cold.*"),
        ("It is *very cold*. It is dark.", "It is very dark and cold.", "It is *very* dark and *cold*."),
        ("It is <a id=x></a>old. It is dry.", "It is [Object]old and dry.", "It is <a id=x></a>old and dry."),
        ("It shut.[^2] It sank.<sup>3</sup>", "It shut[^2] and sank.[3]", "It shut[^2] and sank.<sup>3</sup>"),
    ],
)
def test_emphasis_links_and_notes_travel_with_their_words(source, wording, result):
    is_second_pair = source.startswith("*Go")
    saved = fused(source, wording, Format.MARKDOWN, pair=int(is_second_pair))
    assert saved == result


def test_front_matter_quotations_and_code_hold_no_pairs():
    firsts = [first.split()[1] for first, _ in pairs_in(RICH_MARKDOWN, Format.MARKDOWN)]
    assert firsts == ["vault", "vault", "path", "path", "rope", "tide"]


def test_source_is_highlighted():
    (block,) = opened("## A **b**", Format.MARKDOWN).blocks
    assert (block.kind, block.level) == (Kind.HEADING, 2)
    assert [run.style for run in block.runs] == [Style.MARKUP, Style.PLAIN, Style.MARKUP, Style.BOLD, Style.MARKUP]


def test_typing_restyles_the_lines_that_it_affects():
    article = opened("Title\n\n\ntext\n", Format.MARKDOWN)
    article.replace(at(article, 7), "```")
    article.replace(at(article, 6), "===")
    assert [block.kind for block in article.blocks][:4] == [Kind.HEADING, Kind.OTHER, Kind.CODE, Kind.CODE]
    assert [block.kind for block in article.blocks] == [b.kind for b in opened(article.text, Format.MARKDOWN).blocks]
