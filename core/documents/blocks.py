"""The text of an article as the window shows it: blocks of styled runs, and places in them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntFlag, auto
from functools import cached_property
from itertools import accumulate

from core.text import Span

LINE_BREAK = "\u2028"
"""A forced line break inside a block."""

UNTYPABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufdd0\ufdd1\ufff9-\ufffc\ufffe\uffff]")
"""What new text must not hold: characters that XML forbids, or that stand for anchors here or for frames in Qt."""

PLACEHOLDERS = IMAGE, TEXT_BOX, EQUATION, EMBEDDED = "[Image]", "[Text box]", "[Equation]", "[Object]"
"""The labels of anchors that have no text of their own."""


class Kind(Enum):
    PARAGRAPH = auto()
    HEADING = auto()
    LIST_ITEM = auto()
    CELL = auto()
    CAPTION = auto()
    QUOTE = auto()
    CODE = auto()
    OTHER = auto()
    """Text that is not prose: front matter, a table of contents, a menu, a rule."""


class Style(IntFlag):
    PLAIN = 0
    BOLD = auto()
    ITALIC = auto()
    UNDERLINE = auto()
    STRIKE = auto()
    SUPERSCRIPT = auto()
    SUBSCRIPT = auto()
    CODE = auto()
    LINK = auto()
    COMMENTED = auto()
    TAGGED = auto()
    """Inside one of Word's content controls or smart tags."""
    MARKUP = auto()
    """Markdown's own punctuation and addresses."""
    ANCHOR = auto()
    """One `OBJECT` or `NOTE` character that stands for something which cannot be edited."""


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    style: Style = Style.PLAIN
    label: str = ""
    """What an anchor shows ("[Image]", a note's number, a field's result), or where a link leads."""
    origin: int | None = None
    """Where the run began in the text as opened, counting one for each block's end."""
    typed: bool = False
    """Whether the text is new. Its `origin` is then the character whose formatting it takes."""

    def cut(self, start: int, end: int) -> "Run":
        origin = self.origin if self.typed or self.origin is None else self.origin + start
        return Run(self.text[start:end], self.style, self.label, origin, self.typed)

    def retyped(self, text: str) -> "Run":
        """New text in this run's formatting."""
        return Run(text, self.style, self.label, self.origin, typed=True)

    def leads_to(self, other: "Run") -> bool:
        if (self.style, self.label, self.typed) != (other.style, other.label, other.typed):
            return False
        if self.style & Style.ANCHOR:
            return False
        return other.origin == (self.origin if self.typed or self.origin is None else self.origin + len(self.text))


@dataclass(frozen=True, slots=True, kw_only=True)
class Block:
    """A paragraph of a Word or HTML file, or a line of a text or Markdown file."""

    id: int
    """Stays the same while the block is edited."""
    runs: tuple[Run, ...] = ()
    kind: Kind = Kind.PARAGRAPH
    level: int = 0
    """A heading's rank or a list item's depth, from 1."""
    origin: int | None = None
    """The block of the file as opened whose paragraph formatting this one has."""
    ending: int | None = None
    """The block of the file as opened whose paragraph mark or line end this one has."""
    sealed: bool = False
    """Whether the block's end cannot be deleted, as at the edge of a table cell."""
    fixed: bool = False
    """Whether edits pass the block by, because Word fills it in and would overwrite them. Both its edges are sealed."""
    context: str = ""
    """What a Markdown line leaves open for the next: a fence, a comment, a list."""

    @property
    def text(self) -> str:
        return "".join([run.text for run in self.runs])

    def with_runs(self, runs: Iterable[Run]) -> "Block":
        return replace(self, runs=merged(runs))


@dataclass(frozen=True, slots=True)
class Position:
    block: int
    """A block's id."""
    offset: int
    """In code points."""


@dataclass(frozen=True, slots=True)
class Range:
    start: Position
    end: Position


class Places:
    """Turns offsets in some blocks' text, joined by newlines, into positions and runs."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks
        self.starts = [0, *accumulate(len(block.text) + 1 for block in blocks[:-1])]

    @cached_property
    def longest(self) -> int:
        return max(len(block.text) for block in self._blocks)

    @cached_property
    def _runs(self) -> tuple[list[Run], list[int]]:
        runs = [run for block in self._blocks for run in (*block.runs, Run("\n"))]
        return runs, [0, *accumulate(len(run.text) for run in runs)]

    def runs(self, span: Span) -> tuple[Run, ...]:
        runs, starts = self._runs
        first, last = bisect_right(starts, span.start) - 1, bisect_right(starts, span.end)
        return tuple(sliced(runs[first:last], span.start - starts[first], span.end - starts[first]))

    def at(self, offset: int) -> Position:
        index = bisect_right(self.starts, offset) - 1
        return Position(self._blocks[index].id, offset - self.starts[index])


def merged(runs: Iterable[Run]) -> tuple[Run, ...]:
    """The same text in the fewest runs."""
    groups: list[list[Run]] = []
    for run in runs:
        if not run.text:
            continue
        if groups and groups[-1][-1].leads_to(run):
            groups[-1].append(run)
        else:
            groups.append([run])
    return tuple(
        replace(group[0], text="".join(run.text for run in group)) if len(group) > 1 else group[0] for group in groups
    )


def sliced(runs: Iterable[Run], start: int, end: int | None = None) -> Iterator[Run]:
    """The runs that hold the characters from `start` up to `end`."""
    at = 0
    for run in runs:
        if end is not None and at >= end:
            return
        size = len(run.text)
        if at + size > start:
            low, high = max(start - at, 0), size if end is None else min(end - at, size)
            yield run if high - low == size else run.cut(low, high)
        at += size
