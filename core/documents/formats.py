"""Opening bytes as an article."""

from core.documents.article import Article
from core.documents.html_page import HtmlSource
from core.documents.markdown import MarkdownSource
from core.documents.plain_text import TextSource
from core.documents.source import Format

_SOURCES = {Format.TEXT: TextSource, Format.MARKDOWN: MarkdownSource, Format.HTML: HtmlSource}


def read_article(data: bytes, format: Format = Format.TEXT, *, encoding: str | None = None) -> Article:
    """Raises DovetailError for what is not such a file. `encoding` overrules the file's own."""
    return Article(_SOURCES[format](data, encoding=encoding))
