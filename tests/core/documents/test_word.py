import pytest
from lxml import etree

from core.documents.blocks import Style
from core.documents.source import Format
from core.documents.word.revisions import with_changes_rejected
from core.documents.word.xml import STRICT, TRANSITIONAL, attribute, descendants, name_of
from core.errors import DovetailError
from tests.core.documents.samples import (
    EARLIER,
    REVISER,
    bookmark,
    comment,
    docx,
    field,
    footnote,
    fuse,
    link,
    opened,
    pairs_in,
    paragraph,
    parts_of,
    retype,
    run,
    table,
)

SIGNS = {"ins": "+", "del": "-", "hyperlink": "link", "sdt": "control", "smartTag": "tag"}
MARKS = {"b": "*", "i": "_", "bookmarkStart": "⟦", "bookmarkEnd": "⟧", "commentRangeStart": "«", "commentRangeEnd": "»"}
MARKS |= {"footnoteReference": "†", "drawing": "▣", "softHyphen": "¬", "fldChar": "|", "pPr": ""}


def sketch(element):
    """The body in a short notation: +(inserted), -(deleted), *bold, _italic, ⟦bookmark⟧, «comment», ¶."""
    name, inside = name_of(element), (element.text or "") + "".join(map(sketch, element))
    if name == "p":
        return inside + "".join(SIGNS[name_of(mark)] for mark in element.findall("{*}pPr/{*}rPr/*")) + "¶"
    return f"{SIGNS[name]}({inside})" if name in SIGNS else MARKS.get(name, inside)


def body(article, reviser=REVISER):
    return etree.fromstring(parts_of(article.serialise(reviser=reviser))["word/document.xml"])


def fused(wording, *content, **options):
    article = opened(docx(paragraph(*content), **options), Format.WORD)
    fuse(article, wording)
    return article


@pytest.mark.parametrize("namespace", [TRANSITIONAL, STRICT])
def test_emphasis_and_bookmarks_survive_and_new_words_are_plain(namespace):
    content = "The va", "ult is ", run("cold", "<w:b/>"), ". The vault is ", bookmark(1, run("silent", "<w:i/>")), "."
    article = fused("The vault is cold and silent.", *content, namespace=namespace)
    assert sketch(body(article, None)) == "The vault is *cold and ⟦_silent⟧.¶"
    assert sketch(body(article)) == "The vault is *cold-(. The vault is)+( and) ⟦_silent⟧.¶"
    signatures = {(attribute(e, "author"), attribute(e, "date")) for e in descendants(body(article), "ins", "del")}
    assert signatures == {("Desk <Editor>", "2030-01-02T03:04:05Z")}


def test_bookmarks_comments_and_links_follow_words_that_move():
    content = "The long grey vault is cold. It is ", bookmark(1, run("old")), ", ", comment(2, link(run("dry"))), "."
    article = fused("Old, dry, the long grey vault is cold.", *content)
    assert sketch(body(article, None)) == "⟦Old⟧, «link(dry)», the long grey vault is cold.¶"


def test_words_move_round_a_note_so_that_it_stands_once():
    article = fused("It sank[1] after the long winter.", "The long winter came. It sank.", footnote(2))
    assert sketch(body(article)).count("†") == 1
    assert sketch(body(article, None)) == "It sank† after the long winter.¶"


def test_a_wording_with_control_characters_can_still_be_saved():
    assert sketch(body(fused("It is old\x00 and\x0b dry.", "It is old. It is dry."), None)) == "It is old and dry.¶"


def test_moved_text_is_never_tracked_into_a_copy_of_its_content_control():
    control = f"<w:sdt><w:sdtPr/><w:sdtContent>{run('Now')}</w:sdtContent></w:sdt>"
    article = fused("Now the long path is steep.", "It was flat, but the long path is steep. ", control, " it is.")
    assert sketch(body(article)).count("control") == 1


def test_a_change_of_one_letter_is_tracked_as_a_whole_word():
    article = opened(docx(paragraph("It closed early.")), Format.WORD)
    retype(article, "ed", "ing")
    assert sketch(body(article)) == "It -(closed)+(closing) early.¶"


def test_an_earlier_change_reads_as_accepted_and_keeps_its_author():
    earlier = f"<w:del {EARLIER}><w:r><w:delText>wide</w:delText></w:r></w:del><w:ins {EARLIER}>{run('narrow')}</w:ins>"
    article = fused("The path is narrow and steep.", "The path is ", earlier, ". The path is steep.")
    assert sketch(body(article)) == "The path is -(wide)+(narrow)-(. The path is)+( and) steep.¶"
    assert [attribute(e, "date")[:4] for e in descendants(body(article), "ins", "del")] == [
        "2020",
        "2020",
        "2030",
        "2030",
    ]
    saved = article.serialise(reviser=REVISER)
    assert opened(with_changes_rejected(saved, author=REVISER.name), Format.WORD).text == article.source.blocks[0].text
    assert opened(with_changes_rejected(saved), Format.WORD).text == "The path is wide. The path is steep."


def test_deleting_somebody_elses_insertion_nests_inside_it():
    article = opened(docx(paragraph(f"<w:ins {EARLIER}>{run('a very old path')}</w:ins>")), Format.WORD)
    retype(article, "very", "quite")
    assert sketch(body(article)) == "+(a -(very))+(quite)+( old path)¶"


def test_fields_controls_pictures_and_soft_hyphens_survive_an_edit_in_their_paragraph():
    article = fused(
        "The keeper of Orvane is on page 4 and asleep[Text box].",
        f"<w:sdt><w:sdtPr/><w:sdtContent>{run('The keeper')}</w:sdtContent></w:sdt>",
        " of ",
        f"<w:smartTag>{run('Orvane')}</w:smartTag>",
        " is on page ",
        field("PAGE", "4"),
        "<w:r><w:t>. He is a</w:t><w:softHyphen/><w:t>sleep</w:t></w:r>",
        f"<w:r><w:drawing><w:txbxContent>{paragraph('Aside. Note.')}</w:txbxContent></w:drawing></w:r>",
        ".",
    )
    assert sketch(body(article, None)) == "control(The keeper) of tag(Orvane) is on page |PAGE|4| and a¬sleep▣.¶"
    assert [r.label for r in article.blocks[0].runs if r.style & Style.ANCHOR] == ["4", "[Text box]"]


def test_new_and_joined_paragraphs_are_tracked():
    article = opened(docx(paragraph("One two"), paragraph("Three"), paragraph("Four")), Format.WORD)
    retype(article, " ", "\n")
    retype(article, "\nFour", " Four")
    assert sketch(body(article)) == "One-( )+¶two¶Three-¶+( )Four¶"
    assert sketch(body(article, None)) == "One¶two¶Three Four¶"


def test_no_pair_lies_in_a_heading_or_quotation_or_crosses_a_table():
    both = "It is far. It is low."
    data = docx(
        paragraph(both, style="Heading2"),
        paragraph(both, style="Quote"),
        paragraph("It is dry."),
        table("It is old.", "It is new."),
        paragraph("It is wet.", run(" It is hidden.", "<w:vanish/>")),
    )
    assert pairs_in(data, Format.WORD, across_paragraphs=True) == []


def test_entities_are_never_expanded(tmp_path):
    (tmp_path / "other.txt").write_text("other words")
    for definition in ('"other words"', f'SYSTEM "{(tmp_path / "other.txt").as_uri()}"'):
        with pytest.raises(DovetailError, match="damaged"):
            opened(docx(paragraph("&e;"), prolog=f"<!DOCTYPE d [<!ENTITY e {definition}>]>"), Format.WORD)


def test_a_plain_text_control_gets_a_line_break_for_a_new_paragraph():
    control = f"<w:sdt><w:sdtPr><w:text/></w:sdtPr><w:sdtContent>{paragraph('One two')}</w:sdtContent></w:sdt>"
    article = opened(docx(control), Format.WORD)
    retype(article, " ", "\n")
    assert opened(article.serialise(), Format.WORD).text == "One\u2028two"


def test_a_paragraph_that_word_fills_in_is_passed_by():
    control = f"<w:sdt><w:sdtPr><w:dataBinding/></w:sdtPr><w:sdtContent>{paragraph('Title')}</w:sdtContent></w:sdt>"
    article = opened(docx(paragraph("One"), control, paragraph("Two")), Format.WORD)
    retype(article, "\ufffc", "Other")
    assert not article.modified
    retype(article, article.text, "New")
    assert sketch(body(article, None)) == "New¶control(Title¶)¶"
