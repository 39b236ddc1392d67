import pytest

from app.files.reading import open_article, read_paragraphs
from core.documents.limits import MOST_LINES, MOST_TEXT, MOST_XML
from core.errors import DovetailError
from tests.core.documents.samples import RICH_WORD, docx, paragraph, zipped


def claiming_size(data, size):
    """A zip file whose last entry says that it unpacks to `size`."""
    entry = data.rindex(b"PK\x01\x02")
    return data[: entry + 24] + size.to_bytes(4, "little") + data[entry + 28 :]


REFUSED = {
    "photo.txt": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary data"),
    "old.doc": (lambda: b"words", ".txt, .md, .html and .docx"),
    "paper.PDF": (lambda: b"%PDF-1.7", ".txt, .md, .html and .docx"),
    "open.odt": (lambda: zipped({"mimetype": "odt"}), ".txt, .md, .html and .docx"),
    "rich.rtf": (lambda: b"{\\rtf1 words}", ".txt, .md, .html and .docx"),
    "renamed.txt": (lambda: b"{\\rtf1 words}", "RTF"),
    "secret.docx": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "password"),
    "cut.docx": (lambda: RICH_WORD[:-30], "damaged"),
    "sheet.docx": (lambda: zipped({"xl/workbook.xml": "<a/>"}), "not a Word document"),
    "bomb.docx": (lambda: claiming_size(zipped({"word/document.xml": "<a/>"}), MOST_XML + 1), "200 MB"),
    "long.docx": (lambda: docx(*[paragraph("a" * (MOST_TEXT // 3))] * 4), "10 MB"),
    "long.txt": (lambda: b"a" * (MOST_TEXT + 1), "10 MB"),
    "long.html": (lambda: b"a" * (MOST_TEXT + 1), "10 MB"),
    "tall.md": (lambda: b"\n" * (MOST_LINES + 1), "lines"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_opened_is_refused_in_one_line_that_names_the_file(tmp_path, name):
    content, cause = REFUSED[name]
    (tmp_path / name).write_bytes(content())
    with pytest.raises(DovetailError, match=f"^Cannot open .*{name}.*{cause}.*$"):
        open_article(tmp_path / name)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(DovetailError, match="no such file"):
        open_article(tmp_path / "gone.txt")
    with pytest.raises(DovetailError, match="is a folder"):
        open_article(tmp_path)


@pytest.mark.parametrize("name", ["empty.txt", "empty.md", "empty.html", "empty.docx", "empty"])
def test_an_empty_file_opens_as_an_empty_article(tmp_path, name):
    (tmp_path / name).touch()
    article = open_article(tmp_path / name)
    assert (article.text, article.serialise()) == ("", b"")


def test_a_word_file_reads_with_its_changes_accepted_or_rejected(tmp_path):
    (path := tmp_path / "a.docx").write_bytes(RICH_WORD)
    assert read_paragraphs(path)[1].startswith("The path is very narrow.")
    assert read_paragraphs(path, rejected=True)[1].startswith("The path is wide.")
    assert "The gate is shut." in read_paragraphs(path, rejected=True)
