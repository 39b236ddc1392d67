"""Positions in text, and the two characters that stand for what is not text."""

import re
from dataclasses import dataclass

OBJECT = "\ufffc"
"""Stands in prose for something opaque that reads as a noun: inline code, a field, an image."""

NOTE = "\ufffb"
"""Stands in prose for something opaque that hangs on the word before it: a footnote or comment mark."""

NOTE_MARK = re.compile(
    rf"(?:{NOTE}|\[\^[^\]\s]+\]|(?<=\S)\[(?:\d{{1,3}}(?:[,–-] ?\d{{1,3}})*|[a-z]|citation needed)\])+"
)
"""A run of note marks, opaque or typed out."""


@dataclass(frozen=True, slots=True, order=True)
class Span:
    """A half-open range of code points."""

    start: int
    end: int

    def __len__(self) -> int:
        return self.end - self.start

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def shifted(self, by: int) -> "Span":
        return Span(self.start + by, self.end + by)
