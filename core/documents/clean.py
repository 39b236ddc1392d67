"""An article's words without markup, wrapped lines or placeholders."""

from collections.abc import Iterator, Sequence

from core.documents.article import Article
from core.documents.blocks import PLACEHOLDERS, Block, Kind, Places, Range
from core.documents.prose import BARRIER, Prose
from core.documents.source import Format, Source
from core.text import NOTE, Span


def clean_text(article: Article, where: Range | None = None) -> str:
    """The article, or part of it, for a publishing system: one line a paragraph, and a blank line between them."""
    starts = Places(article.blocks).starts
    wanted = Span(0, starts[-1] + len(article.blocks[-1].text))
    if where:
        wanted = Span(*(starts[article.index_of(edge.block)] + edge.offset for edge in (where.start, where.end)))
    text, previous = [], None
    for paragraph in published(article.source, article.blocks):
        part, kind = wanted.shifted(-starts[article.index_of(paragraph[0].id)]), paragraph[0].kind
        if part.end <= 0 or part.start >= sum(len(block.text) + 1 for block in paragraph):
            continue
        if kind is Kind.CODE and article.format.is_source:
            line = paragraph[0].text[max(part.start, 0) : part.end]
        else:
            line = _words(article.source.prose(paragraph), part, "\t" if kind is Kind.CELL else "\n")
        if line:
            text += ["\n" if kind is previous and kind in (Kind.LIST_ITEM, Kind.CELL, Kind.CODE) else "\n\n", line]
            previous = kind
    return "".join(text[1:])


def prose_paragraphs(article: Article) -> list[str]:
    """The running text as the language side reads it, but with code and fields spelled out, and no note anchors."""
    paragraphs = []
    for paragraph in article.source.paragraphs(article.blocks):
        if paragraph[0].kind not in (Kind.HEADING, Kind.CODE, Kind.OTHER):
            segments = article.source.prose(paragraph).segments
            text = "".join([part.shown for part in segments if part.text != NOTE and part.label not in PLACEHOLDERS])
            paragraphs += [line.strip() for line in text.split(BARRIER) if line.strip()]
    return paragraphs


def published(source: Source, blocks: Sequence[Block]) -> Iterator[tuple[Block, ...]]:
    """The paragraphs that a reader sees: not Markdown's front matter, fences, rules or link definitions."""
    for paragraph in source.paragraphs(blocks):
        first = paragraph[0]
        is_fence = first.kind is Kind.CODE and first.text.lstrip().startswith(("```", "~~~"))
        is_table_or_figure = first.context == "html"
        if source.format is not Format.MARKDOWN or is_table_or_figure or not (is_fence or first.kind is Kind.OTHER):
            yield paragraph


def _words(prose: Prose, wanted: Span, barrier: str) -> str:
    parts = []
    for segment in prose.segments:
        if segment.span.overlaps(wanted) and segment.label not in PLACEHOLDERS:
            inside = wanted.shifted(-segment.span.start)
            is_literal = len(segment.text) == len(segment.span) and not segment.label
            parts.append(segment.shown[max(inside.start, 0) : inside.end] if is_literal else segment.shown)
    return barrier.join(line.strip(" ") for line in "".join(parts).split(BARRIER)).strip()
