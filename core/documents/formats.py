"""Opening bytes as an article."""

from collections.abc import Callable

from core.documents.article import Article
from core.documents.html_page import HtmlSource
from core.documents.markdown import MarkdownSource
from core.documents.plain_text import TextSource
from core.documents.source import Format, Source
from core.documents.word.document import WordSource

_SOURCES: dict[Format, Callable[[bytes, str | None], Source]] = {
    Format.TEXT: lambda data, encoding: TextSource(data, encoding=encoding),
    Format.MARKDOWN: lambda data, encoding: MarkdownSource(data, encoding=encoding),
    Format.HTML: lambda data, encoding: HtmlSource(data, encoding=encoding),
    Format.WORD: lambda data, _: WordSource(data),
}


def read_article(data: bytes, format: Format = Format.TEXT, *, encoding: str | None = None) -> Article:
    """Raises DovetailError for what is not such a file. `encoding` overrules the file's own."""
    return Article(_SOURCES[format](data, encoding))
