import pytest

from core.documents.encoding import Encoding, UnencodableError
from core.documents.formats import read_article
from core.errors import DovetailError
from tests.core.documents.samples import fuse, fused, opened, retype

TEXT = "Café{0}{0}The hut is 9\u00a0km off. The hut is “warm”.{0}Bring boots."


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_is_saved_as_it_came(codec, ending):
    original = TEXT.format(ending)
    article = opened(original.encode(codec))
    fuse(article, "The hut is 9\u00a0km off and “warm”.")
    retype(article, " boots", "\nboots")
    assert article.serialise() == original.replace(". The hut is", " and").replace(" boots", f"{ending}boots").encode(
        codec
    )
    assert article.encoding.guessed == (codec in ("cp1252", "utf-16-be"))


def test_mixed_line_ends_and_bytes_that_windows_leaves_undefined_survive():
    article = opened(b"a\r\nb\x81\nc\rd")
    retype(article, "c", "C")
    assert article.serialise() == b"a\r\nb\x81\nC\rd"


def test_a_character_outside_the_encoding_offers_utf8():
    article = opened("Café".encode("cp1252"))
    retype(article, "C", "Č")
    with pytest.raises(UnencodableError, match=r"“Č”.*Windows-1252.*UTF-8"):
        article.serialise()
    article.encoding = Encoding()
    assert article.serialise() == "Čafé".encode()


def test_a_guessed_encoding_can_be_overruled():
    data = "Café".encode("mac-roman")
    assert read_article(data, encoding="mac-roman").text == "Café" != read_article(data).text
    with pytest.raises(DovetailError, match="not utf-8"):
        read_article(data, encoding="utf-8")


def test_only_the_lines_of_an_edit_are_wrapped_again():
    before = "Snow fell on the pass all night, and\nby dawn it lay deep. "
    before += "The hut is small\nand dark. The hut is warm enough for\n"
    after = "two. Bring\nboots and a spare pair of dry socks.\n"
    assert fused(before + after, "The hut is small and dark but warm enough for two.", pair=1) == (
        "Snow fell on the pass all night, and\nby dawn it lay deep. The hut is small\nand dark but warm enough for\n"
        + after
    )


def test_a_line_that_grows_is_broken_at_the_files_width():
    text = "The hut on the pass is small and dark.\nThe hut is warm enough for two people in\nwinter."
    wording = "The hut on the pass is small and dark but warm enough for two people in winter."
    assert fused(text, wording) == wording.replace("dark ", "dark\n").replace("in w", "in\nw")


def test_a_fusion_across_paragraphs_joins_them_and_leaves_a_dateline_alone():
    text = "LONDON (Reuters) - Shares fell.\n\nThey closed at 412p.[2]\n\nTrade was thin.\n"
    assert fused(text, "Shares fell and closed at 412p.[2]") == text.replace(".\n\nThey", " and")


def test_an_empty_file_is_an_empty_article():
    assert [block.text for block in opened("").blocks] == [""]
