import pytest

from core.documents.blocks import Kind
from core.documents.source import Format
from core.text import NOTE
from tests.core.documents.samples import RICH_HTML, fused, opened, pairs_in, retype


def test_headings_lists_cells_and_placeholders_are_shown():
    blocks = opened(RICH_HTML, Format.HTML).blocks
    assert [blocks[n].kind for n in (0, 1, 4, 6)] == [Kind.HEADING, Kind.PARAGRAPH, Kind.LIST_ITEM, Kind.CELL]
    assert [run.label for run in blocks[3].runs if run.label] == ["[Image]"]
    assert pairs_in(RICH_HTML, Format.HTML)[0] == (f"The vault is cold.{NOTE}", "The vault is silent.")


def test_tags_notes_and_the_spelling_of_entities_follow_their_words():
    page = "<P CLASS=x>It is <B>cold</B>.<sup>2</sup>\n It is <a href='m'>9&#x202F;km</a> off&hellip;</P>"
    assert fused(page, "It is 9\u202fkm off and cold.[2]", Format.HTML) == (
        "<P CLASS=x>It is <a href='m'>9&#x202F;km</a> off and <B>cold</B>.<sup>2</sup></P>"
    )


@pytest.mark.parametrize(
    ("page", "old", "new", "result"),
    [
        ("<p>a</p>", "a", "<b>x</b> & é", "<p>&lt;b&gt;x&lt;/b&gt; &amp; &#233;</p>"),
        ("\n <p id=a class=b><i>a b</i></p>", " ", "\n", "\n <p id=a class=b><i>a</i></p>\n <p class=b><i>b</i></p>"),
        ("<h2>a</h2>\n<p>b</p>", "\n", " ", "<h2>a b</h2>"),
        ("<h2>a</h2>\n<p>b</p>", "a\n", "", "<p>b</p>"),
        ("<ul><li>a b<li>c</ul>", " ", "\n", "<ul><li>a<li>b<li>c</ul>"),
        ("<td>a b</td>", " ", "\n", "<td>a<br />b</td>"),
        ("<body></body>", "", "a", "<body><p>a</p></body>"),
    ],
)
def test_typing_splitting_and_joining_write_sound_markup(page, old, new, result):
    article = opened(page, Format.HTML)
    retype(article, old, new)
    assert article.serialise().decode() == result


def test_the_declared_encoding_is_used_and_what_it_lacks_becomes_an_entity():
    article = opened("<meta charset=windows-1251><p>Да</p>".encode("cp1251"), Format.HTML)
    retype(article, "а", "аé")
    assert article.serialise() == "<meta charset=windows-1251><p>Да&#233;</p>".encode("cp1251")
