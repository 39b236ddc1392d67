"""Opening bytes as an article."""

import pkgutil

from core.documents.article import Article
from core.documents.source import Format

# A format's module is imported only when a file needs it, so that the window opens sooner.
_SOURCES = {
    Format.TEXT: "core.documents.plain_text:TextSource",
    Format.MARKDOWN: "core.documents.markdown:MarkdownSource",
    Format.HTML: "core.documents.html_page:HtmlSource",
    Format.WORD: "core.documents.word.document:WordSource",
}


def read_article(data: bytes, format: Format = Format.TEXT, *, encoding: str | None = None) -> Article:
    """Raises DovetailError for what is not such a file. `encoding` overrules a text file's own."""
    source = pkgutil.resolve_name(_SOURCES[format])
    return Article(source(data) if format is Format.WORD else source(data, encoding=encoding))
