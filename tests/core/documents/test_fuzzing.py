"""Whatever a file holds, it is refused in one line, or it opens, takes edits and saves."""

import contextlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.documents.clean import clean_text, prose_paragraphs
from core.documents.encoding import UnencodableError
from core.documents.export import as_word
from core.documents.pairs import PairFinder
from core.documents.rewording import reworded
from core.documents.source import Format
from core.documents.word.revisions import with_changes_rejected
from core.errors import DovetailError
from tests.core.documents.samples import EARLIER, REVISER, RICH, at, docx, opened, run

seeded = settings(max_examples=100, derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)

PROSE = [
    "The hut is small. ",
    "It is warm.",
    " ",
    "  ",
    "\n",
    "\n\n",
    "\r",
    "\t",
    "“",
    "”",
    "'",
    "e\u0301",
    "\u00ad",
    "🍐",
]
MARKDOWN = [
    "*",
    "**",
    "_",
    "`",
    "```",
    "[",
    "]",
    "](a)",
    "![",
    "\\",
    "# ",
    "- ",
    "> ",
    "|",
    "---",
    "[^1]",
    "$",
    "\ufffc",
]
HTML = [
    "<p>",
    "</p>",
    "<b>",
    "</b>",
    "<li>",
    "<td>",
    "<br>",
    "<pre>",
    "<sup>2</sup>",
    "<a href='",
    "<",
    "&",
    "&amp;",
    "&#0;",
]
HTML += [
    "<!--",
    "-->",
    "<script>",
    "</script>",
    "<q>",
    "</q>",
    "<img>",
    "<h1>",
    "</h1>",
    "<div>",
    "&#x202F;",
    "&fjlig;",
]
markup = st.lists(st.sampled_from(PROSE * 2 + MARKDOWN + HTML) | st.text(max_size=2), max_size=30).map("".join)

LEAVES = [
    run("The hut is small. "),
    run("It is warm. ", "<w:b/>"),
    run("x", "<w:vanish/>"),
    "<w:r/>",
    "<!-- -->",
    "text",
]
LEAVES += [f'<w:r><w:fldChar w:fldCharType="{role}"/></w:r>' for role in ("begin", "separate", "end")]
LEAVES += [f'<w:{name} w:id="1"/>' for name in ("bookmarkStart", "bookmarkEnd", "commentRangeStart", "commentRangeEnd")]
LEAVES += ["<w:r><w:t/><w:tab/><w:br/><w:drawing/><w:footnoteReference/></w:r>", "<w:p/>", "<w:t>Stray.</w:t>"]
LEAVES += [f"<w:pPr><w:rPr><w:del {EARLIER}/></w:rPr></w:pPr>", "<w:sdtPr><w:dataBinding/></w:sdtPr>"]
PARENTS = st.sampled_from(["p", "p", "hyperlink", "ins", "del", "sdt", "sdtContent", "fldSimple", "tbl", "tc", "r"])
elements = st.recursive(
    st.sampled_from(LEAVES),
    lambda inner: st.builds(lambda name, xml: f"<w:{name}>{''.join(xml)}</w:{name}>", PARENTS, st.lists(inner)),
    max_leaves=8,
)
paragraphs = st.lists(elements, max_size=6).map(lambda xml: f"<w:p>{''.join(xml)}</w:p>")


def exercise(data, format):
    """The edited article, or None for a refusal."""
    try:
        article = opened(data, format)
    except DovetailError as error:
        assert "\n" not in str(error)
        return None
    assert article.serialise() == data
    for located in PairFinder(article).pairs(across_paragraphs=True)[:1]:
        article.apply(located, reworded(located, f"{located.second.readable} and {located.first.readable}"))
    middle = len(article.text) // 2
    article.replace(at(article, middle, min(middle + 3, len(article.text))), "zebra\nfoal")
    clean_text(article)
    prose_paragraphs(article)
    with contextlib.suppress(UnencodableError):
        assert article.serialise() != data
    assert opened(as_word(article, REVISER), Format.WORD).blocks
    return article


@pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN, Format.HTML])
@seeded
@given(text=markup)
def test_any_markup_opens_takes_edits_and_saves(format, text):
    exercise(text.encode(), format)


@pytest.mark.parametrize("format", Format)
@seeded
@given(place=st.floats(0, 1), cut=st.integers(0, 40), noise=st.binary(max_size=4))
def test_a_damaged_file_opens_or_is_refused(format, place, cut, noise):
    data = RICH[format]
    start = int(place * len(data))
    exercise(data[:start] + noise + data[start + (cut if cut > 20 else len(noise)) :], format)


@seeded
@given(body=st.lists(paragraphs | elements, max_size=3))
def test_any_nesting_of_word_elements_opens_and_our_changes_can_be_rejected(body):
    data = docx(*body)
    if article := exercise(data, Format.WORD):
        rejected = with_changes_rejected(article.serialise(reviser=REVISER), author=REVISER.name)
        assert opened(rejected, Format.WORD).text == opened(data, Format.WORD).text
