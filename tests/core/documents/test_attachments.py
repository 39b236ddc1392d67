import pytest

from core.documents.attachments import loses_link
from core.documents.blocks import Style
from core.documents.pairs import PairFinder
from core.documents.rewording import reworded
from core.documents.source import Format
from tests.core.documents.samples import comment, docx, fuse, fused, link, opened, paragraph, run

FUSED = "The hut is small and warm."


@pytest.mark.parametrize(
    ("format", "linked"),
    [(Format.MARKDOWN, "[hut](a)"), (Format.MARKDOWN, '<a href="a">hut</a>'), (Format.HTML, "<a href=a>hut</a>")],
)
def test_a_link_on_words_that_are_said_once_stays_on_them(format, linked):
    assert fused(f"The hut is small. The {linked} is warm.", FUSED, format) == FUSED.replace("hut", linked)


@pytest.mark.parametrize(
    ("hut", "style"),
    [
        (link(run("hut")), Style.LINK),
        (comment(1, run("hut")), Style.COMMENTED),
        (f"<w:sdt><w:sdtContent>{run('hut')}</w:sdtContent></w:sdt>", Style.TAGGED),
    ],
)
def test_in_word_so_does_a_comment_or_a_content_control(hut, style):
    article = opened(docx(paragraph("The hut is small. The ", hut, " is warm.")), Format.WORD)
    fuse(article, FUSED)
    saved = opened(article.serialise(), Format.WORD)
    assert (saved.text, [each.text for each in saved.blocks[0].runs if each.style & style]) == (FUSED, ["hut"])


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("The hut is small. [It](a) is warm.", True),
        ("The hut is small. [It][a] is warm.", True),
        ("The [hut](a) is small. The [hut](b) is warm.", True),
        ("The [hut](a) is small. The [hut](a) is warm.", False),
        ("The hut is small. [The hut](a) is [warm](b).", False),
    ],
)
def test_a_link_with_no_words_left_to_stand_on_is_lost(text, lost):
    [located] = PairFinder(opened(text, Format.MARKDOWN)).pairs()
    assert loses_link(located, reworded(located, FUSED)) is lost
