from core.documents.blocks import Kind, Style
from core.documents.clean import clean_text, prose_paragraphs
from core.documents.export import as_word
from core.documents.source import Format
from tests.core.documents.samples import REVISER, RICH, at, fuse, opened, parts_of

SOURCE = "---\na: b\n---\n# Huts\n\nIt is **very\ncold**. It has [a map](m.html) ![x](x.png).\n\n- `a*b`\n- two\n"


def test_clean_text_has_no_markup_placeholders_or_wrapped_lines():
    article = opened(SOURCE, Format.MARKDOWN)
    assert clean_text(article) == "Huts\n\nIt is very cold. It has a map .\n\na*b\ntwo"
    assert clean_text(article, at(article, SOURCE.index("cold"), SOURCE.index(" map"))) == "cold. It has a"


def test_prose_paragraphs_leave_out_headings_and_note_anchors():
    paragraphs = prose_paragraphs(opened(RICH[Format.WORD], Format.WORD))
    assert paragraphs[0] == "The vault is cold. The vault is silent. It has a map inside."
    assert paragraphs[2] == "The gate is shut. The keeper is in Orvane. He is asleep."


def test_an_export_keeps_headings_lists_emphasis_and_links():
    blocks = opened(as_word(opened(SOURCE, Format.MARKDOWN), None), Format.WORD).blocks
    assert [block.kind for block in blocks[:2] + blocks[3:]] == [Kind.HEADING, Kind.PARAGRAPH, Kind.LIST_ITEM]
    styled = [(run.text, bool(run.style & Style.BOLD), run.label) for run in blocks[1].runs if run.style]
    assert styled == [("very cold", True, ""), ("a map", False, "m.html")]


def test_an_export_tracks_only_the_words_that_changed_and_text_stays_text():
    article = opened("=1+1 <b>x</b>\nThe hut is small. The hut is warm.")
    fuse(article, "The hut is small but warm.")
    exported = as_word(article, REVISER)
    xml = parts_of(exported)["word/document.xml"].decode()
    assert opened(exported, Format.WORD).text == article.text
    assert (xml.count("<w:del "), xml.count("<w:ins ")) == (1, 1)
    assert ">The hut is small</w:t>" in xml


def test_an_export_keeps_the_address_of_every_kind_of_markdown_link():
    text = 'See [a](https://e.org/1), [b][Map], [map][] and <a href="https://e.org/3">d</a>.\n\n'
    text += '[map]: <https://e.org/2> "Title"\n'
    exported = opened(as_word(opened(text, Format.MARKDOWN), None), Format.WORD)
    assert [run.label for run in exported.blocks[0].runs if run.label] == [f"https://e.org/{n}" for n in (1, 2, 2, 3)]
