"""Sentences and pairs, with their places in an article."""

from dataclasses import dataclass

from core.documents.blocks import Block, Places, Range
from core.documents.prose import Prose
from core.fusion.pair import Pair
from core.text import Span


@dataclass(frozen=True, slots=True)
class Attachment:
    """A link, a comment or a content control on some of a sentence's words."""

    span: Span
    target: str
    """Where a link leads. Empty for the others."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class LocatedSentence:
    text: str
    range: Range
    paragraph: tuple[Block, ...]
    places: Places
    prose: Prose
    span: Span
    """Where `text` lies in `prose`."""
    attachments: tuple[Attachment, ...] = ()
    obstacle: str = ""
    """Why the sentence is never fused, in an editor's words."""

    @property
    def readable(self) -> str:
        """The text with code, fields and note marks spelled out."""
        return self.prose.readable(self.span)


@dataclass(frozen=True, slots=True, eq=False)
class LocatedPair:
    """Good for as long as its paragraphs are not edited: see `Article.holds`."""

    pair: Pair
    first: LocatedSentence
    second: LocatedSentence

    @classmethod
    def of_one(cls, sentence: LocatedSentence) -> "LocatedPair":
        """A sentence on its own, to be reworded or split as a pair is fused."""
        return cls(Pair(sentence.text, ""), sentence, sentence)

    @property
    def sentences(self) -> tuple[LocatedSentence, ...]:
        return (self.first,) if self.first is self.second else (self.first, self.second)

    @property
    def range(self) -> Range:
        return Range(self.first.range.start, self.second.range.end)

    @property
    def crosses_paragraphs(self) -> bool:
        return self.first.paragraph is not self.second.paragraph

    def overlaps(self, other: "LocatedPair") -> bool:
        return bool({self.first.range, self.second.range} & {other.first.range, other.second.range})
