"""Markdown, edited as source: a text file whose lines are highlighted, and whose prose is read without its markup."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.documents.blocks import Block, Kind, Run, Style, merged
from core.documents.lines import wrap_width
from core.documents.markdown_inline import inline_segments
from core.documents.markdown_lines import RUNNING, START, classify, marker_length
from core.documents.plain_text import TextSource
from core.documents.prose import Prose, Segment
from core.documents.source import Format
from core.text import Span

_LONGEST_HIGHLIGHTED = 10_000


class MarkdownSource(TextSource):
    format = Format.MARKDOWN

    def __init__(self, data: bytes, *, encoding: str | None = None) -> None:
        super().__init__(data, encoding=encoding)
        self.blocks = tuple(self.restyled(self.blocks, 0, len(self.blocks))[1])
        running = [block.text if block.context in RUNNING else "" for block in self.blocks]
        self.wrap_width = wrap_width(running)

    def restyled(self, blocks: Sequence[Block], start: int, stop: int) -> tuple[int, Sequence[Block]]:
        first = max(start - 1, 0)
        context, styled = blocks[first - 1].context if first else START, []
        for index in range(first, len(blocks)):
            block = blocks[index]
            line = classify(block.text, context, blocks[index + 1].text if index + 1 < len(blocks) else "")
            context = line.context
            if start <= index < stop or (line.kind, line.level, context) != (block.kind, block.level, block.context):
                runs = _highlighted(block.text, line.kind)
                styled.append(replace(block, runs=runs, kind=line.kind, level=line.level, context=context))
            elif index < start:
                first = start
            else:
                break
        return first, styled

    def paragraphs(self, blocks: Sequence[Block]) -> Iterator[tuple[Block, ...]]:
        filled = [bool(block.text.strip()) for block in blocks]
        a_line_each = self.wrap_width is None and all(filled[: filled.count(True)])
        paragraph: list[Block] = []
        for block, has_text in zip(blocks, filled, strict=True):
            if paragraph and (a_line_each or not has_text or not _continues(paragraph[-1], block)):
                yield tuple(paragraph)
                paragraph = []
            if has_text:
                paragraph.append(block)
        if paragraph:
            yield tuple(paragraph)

    def prose(self, paragraph: Sequence[Block]) -> Prose:
        return Prose(_segments("\n".join([block.text for block in paragraph]), paragraph[0].kind))


def _continues(line: Block, following: Block) -> bool:
    return line.context in RUNNING and line.kind is following.kind and not marker_length(following.text, line.kind)


def _segments(text: str, kind: Kind) -> Iterator[Segment]:
    if kind in (Kind.CODE, Kind.OTHER):
        return iter([Segment(text, Span(0, len(text)), style=Style.CODE if kind is Kind.CODE else Style.MARKUP)])
    return inline_segments(text, start=marker_length(text, kind), in_table=kind is Kind.CELL)


def _highlighted(text: str, kind: Kind) -> tuple[Run, ...]:
    if len(text) > _LONGEST_HIGHLIGHTED:
        return (Run(text),)
    runs, at = [], 0
    for segment in _segments(text, kind):
        runs += [Run(text[at : segment.span.start], Style.MARKUP), Run(segment.span.of(text), segment.full_style)]
        at = segment.span.end
    return merged(runs)
