"""A paragraph as the language side sees it, and the way back from there to the blocks."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate
from operator import or_

from core.documents.blocks import LINE_BREAK, Block, Style
from core.text import NOTE, OBJECT, Span

BARRIER = "\n"
"""In prose, a break that no sentence or pair crosses: a forced line break, a tab, the edge of a Markdown cell."""

_UNSEEN = "\u00ad\u200b\u2060\ufeff"
_ACCENTS = "\u0300-\u036f"
_IRREGULAR = re.compile(
    rf"[ \t\n\f][ \t\n\f{_UNSEEN}]+|[\t\n\f{LINE_BREAK}]|[^\s{_ACCENTS}{_UNSEEN}][{_ACCENTS}{_UNSEEN}]+"
    r"|(?P<note>(?<=[.,;:!?”’\"])[¹²³⁰⁴-⁹†‡]+)"
)
_NOTE_NUMBER = re.compile(r"[\[(]?(?:\d{1,3}(?:[,–-] ?\d{1,3})*|[*†‡]+)[\])]?")


@dataclass(frozen=True, slots=True)
class Wrapper:
    """Markdown around some words: where its opening and its closing punctuation lie."""

    opening: Span
    closing: Span
    style: Style
    target: str = ""
    reference: str = ""
    """For a link whose address is defined elsewhere, the name that it is defined under."""


@dataclass(frozen=True, slots=True)
class Segment:
    """Prose, and the span of the paragraph's own text that it stands for."""

    text: str
    span: Span
    wrappers: tuple[Wrapper, ...] = ()
    label: str = ""
    """How to show an `OBJECT` or a `NOTE` to a person."""
    style: Style = Style.PLAIN

    @property
    def full_style(self) -> Style:
        return reduce(or_, (wrapper.style for wrapper in self.wrappers), self.style)

    @property
    def shown(self) -> str:
        return self.label or self.text.replace(NOTE, "")

    def cut(self, start: int, end: int) -> "Segment":
        """Part of the segment. Where prose and source differ in length, the last character takes up the rest."""
        stop = self.span.end if end == len(self.text) else min(self.span.start + end, self.span.end)
        span = Span(min(self.span.start + start, stop), stop)
        return Segment(self.text[start:end], span, self.wrappers, self.label, self.style)


class Prose:
    """Text without markup, with single spaces and composed accents. Spans count in the blocks joined by newlines."""

    def __init__(self, segments: Iterable[Segment]) -> None:
        self.segments = tuple(part for segment in segments for part in _regular(segment) if part.text)
        self.text = "".join([segment.text for segment in self.segments])
        self._starts = [0, *accumulate(len(segment.text) for segment in self.segments)]

    def within(self, span: Span) -> Iterator[Segment]:
        index = bisect_right(self._starts, span.start) - 1
        while span and index < len(self.segments) and (start := self._starts[index]) < span.end:
            segment = self.segments[index]
            yield segment.cut(max(span.start - start, 0), min(span.end - start, len(segment.text)))
            index += 1

    def source(self, span: Span) -> Span:
        """Where some prose lies in the paragraph's own text."""
        segments = list(self.within(span))
        return Span(segments[0].span.start, segments[-1].span.end)

    def readable(self, span: Span) -> str:
        """Some prose with each placeholder spelled out."""
        return "".join([segment.shown for segment in self.within(span)])


def styled_prose(paragraph: Sequence[Block]) -> Prose:
    """The prose of blocks whose formatting lies in their runs, not in their text."""
    return Prose(_styled_segments(paragraph))


def _styled_segments(paragraph: Sequence[Block]) -> Iterator[Segment]:
    start, pending, before = 0, "", ""
    for number, block in enumerate(paragraph):
        pending += "\n" if number else ""
        for run in block.runs:
            stand_in = _stand_in(run.text, run.style, before)
            before = run.text[-3:]
            if not stand_in:
                pending += run.text
                continue
            end = start + len(pending)
            yield Segment(pending, Span(start, end))
            label = run.label if run.style & Style.ANCHOR else run.text
            start, pending = end + len(run.text), ""
            yield Segment(stand_in, Span(end, start), label=f"[{label.strip('[]')}]" if stand_in == NOTE else label)
    yield Segment(pending, Span(start, start + len(pending)))


def _stand_in(text: str, style: Style, before: str) -> str:
    if not style:
        return ""
    if style & Style.ANCHOR:
        return text
    if style & Style.CODE and text == text.strip():
        return OBJECT
    is_power = re.search(r"(?:\d|(?<![^\W\d])[^\W\d]{1,2})$", before)
    return NOTE if style & Style.SUPERSCRIPT and not is_power and _NOTE_NUMBER.fullmatch(text) else ""


def _regular(segment: Segment) -> Iterator[Segment]:
    at, is_barrier = 0, segment.text == BARRIER and Style.MARKUP in segment.style
    if len(segment.text) == len(segment.span) and not segment.label and not is_barrier:
        for match in _IRREGULAR.finditer(segment.text):
            yield segment.cut(at, match.start())
            part = segment.cut(*match.span())
            yield replace(part, text=NOTE, label=match[0]) if match["note"] else replace(part, text=_plain(match[0]))
            at = match.end()
    yield segment.cut(at, len(segment.text)) if at else segment


def _plain(text: str) -> str:
    if text[0].isspace():
        return BARRIER if text in (LINE_BREAK, "\t") else " "
    return unicodedata.normalize("NFC", re.sub(f"[{_UNSEEN}]", "", text))
