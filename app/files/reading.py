"""Opening a file as an article, or refusing it in one line."""

import stat
from pathlib import Path

from core.documents.article import Article
from core.documents.clean import prose_paragraphs
from core.documents.formats import read_article
from core.documents.limits import MOST_TEXT, MOST_UNPACKED
from core.documents.source import Format
from core.errors import DovetailError

SUFFIXES = {
    **dict.fromkeys((".txt", ".text"), Format.TEXT),
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd"), Format.MARKDOWN),
    **dict.fromkeys((".html", ".htm", ".xhtml"), Format.HTML),
    ".docx": Format.WORD,
}
FOREIGN_SUFFIXES = frozenset((".doc", ".docm", ".dot", ".dotx", ".epub", ".odt", ".pages", ".pdf", ".rtf"))

_FOREIGN_STARTS = {b"%PDF-": "PDF", b"{\\rtf": "RTF"}
_WHAT_WORKS = "Dovetail opens .txt, .md, .html and .docx files; save it as one of those."


def format_of(path: Path) -> Format:
    """A file with an unknown suffix, or none, is taken for plain text."""
    return SUFFIXES.get(path.suffix.lower(), Format.TEXT)


def open_article(path: Path, *, encoding: str | None = None) -> Article:
    try:
        return read_article(_read(path), format_of(path), encoding=encoding)
    except DovetailError as error:
        raise DovetailError(f"Cannot open {path}. {error}") from error


def read_paragraphs(path: Path, *, rejected: bool = False) -> list[str]:
    """A file's running text. A Word file reads as if its tracked changes were all accepted, or all `rejected`."""
    article = open_article(path)
    if rejected and article.format is Format.WORD and article.source.data:
        from core.documents.word.revisions import with_changes_rejected

        article = read_article(with_changes_rejected(article.source.data), Format.WORD)
    return prose_paragraphs(article)


def _read(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise DovetailError("It is a folder; name a file in it.")
        if not stat.S_ISREG(status.st_mode):
            raise DovetailError("It is not an ordinary file; save the text in one first.")
        if path.suffix.lower() in FOREIGN_SUFFIXES:
            raise DovetailError(f"It is a {path.suffix.lower()} file. {_WHAT_WORKS}")
        if status.st_size > MOST_UNPACKED and format_of(path) is Format.WORD:
            raise DovetailError(f"It is larger than {MOST_UNPACKED // 10**9} GB; split it into smaller files.")
        with path.open("rb") as file:
            data = file.read(-1 if format_of(path) is Format.WORD else MOST_TEXT + 1)
    except FileNotFoundError:
        raise DovetailError("There is no such file; check its name and folder.") from None
    except OSError as error:
        raise DovetailError(f"{error.strerror}; check its name and permissions.") from error
    for start, name in _FOREIGN_STARTS.items():
        if data.startswith(start):
            raise DovetailError(f"It is really a file in {name}. {_WHAT_WORKS}")
    return data
