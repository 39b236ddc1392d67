"""What each file format provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from core.documents.blocks import Block
from core.documents.encoding import Encoding
from core.documents.prose import Prose, styled_prose


class Format(Enum):
    TEXT = ".txt"
    MARKDOWN = ".md"
    HTML = ".html"
    WORD = ".docx"

    @property
    def is_source(self) -> bool:
        """Whether each block is a line of the file, shown as it is written."""
        return self in (Format.TEXT, Format.MARKDOWN)


@dataclass(frozen=True, slots=True)
class Reviser:
    """Who signs tracked changes, and when."""

    name: str
    date: datetime


class Source(ABC):
    """A file as it was opened. It never changes: saving writes the difference between its blocks and the edited."""

    format: Format
    data: bytes
    blocks: tuple[Block, ...]
    encoding: Encoding | None = None
    wrap_width: int | None = None
    """The width at which the lines are hard-wrapped, if they are."""

    @abstractmethod
    def write(self, blocks: Sequence[Block], *, encoding: Encoding | None, reviser: Reviser | None) -> bytes:
        """The file with these blocks in place of its own."""

    def restyled(self, blocks: Sequence[Block], start: int, stop: int) -> tuple[int, Sequence[Block]]:
        """After `blocks[start:stop]` were edited: an index, and the blocks from there that cover all new looks."""
        return start, blocks[start:stop]

    def paragraphs(self, blocks: Sequence[Block]) -> Iterator[tuple[Block, ...]]:
        """The blocks that hold text, grouped as a reader sees them."""
        return ((block,) for block in blocks if block.text.strip())

    def prose(self, paragraph: Sequence[Block]) -> Prose:
        return styled_prose(paragraph)
