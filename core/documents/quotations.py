"""Where a paragraph quotes somebody."""

import re
from dataclasses import dataclass

from core.text import Span

_MARK = re.compile(r"[\"“”„«»]|(?<!\w)['‘’]|['’](?!\w)")
_ELISION = re.compile(r"(?:\d\d(?:s|\b)|em\b|tis\b|twas\b|til\b|cause\b|n\b)(?![^'‘’]{0,60}[.,!?]['’](?!\w))", re.I)
_LOOKAHEAD = 1500


@dataclass(frozen=True, slots=True, kw_only=True)
class Quotations:
    spans: tuple[Span, ...]
    """The outermost quotations, with their marks, in order."""
    begun_earlier: bool
    """Whether a quotation closes here that did not open here."""
    left_open: bool


def find_quotations(text: str) -> Quotations:
    """A quotation that never closes runs to the paragraph's end, and one that never opened, from its start."""
    spans: list[Span] = []
    start, family, begun_earlier = 0, "", False
    for mark in _MARK.finditer(text):
        at, kind = mark.start(), "single" if mark[0] in "'‘’" else "double"
        if not family and _opens(text, at):
            start, family = at, kind
        elif family == kind and _closes(text, at):
            spans.append(Span(start, at + 1))
            family = ""
        elif not family and _surely_closes(text, at):
            begun_earlier = begun_earlier or not spans
            spans.append(Span(spans.pop().start if spans else 0, at + 1))
    if family:
        spans.append(Span(start, len(text) + 1))
    return Quotations(spans=tuple(spans), begun_earlier=begun_earlier, left_open=bool(family))


def _opens(text: str, at: int) -> bool:
    if text[at] in "“„«":
        return True
    begins_word = (at == 0 or text[at - 1].isspace() or text[at - 1] in "([—–-:/") and text[at + 1 : at + 2].strip()
    return bool(begins_word) and text[at] not in "’»" and (text[at] in '"”' or not _ELISION.match(text, at + 1))


def _closes(text: str, at: int) -> bool:
    if text[at] in "”»":
        return True
    if text[at] in "„«‘" or text[at - 1].isspace() or (text[at] == "“" and text[at + 1 : at + 2].isalnum()):
        return False
    if text[at] in "'’" and text.endswith(("s", "in"), 0, at):
        return not _closes_later(text, at)
    return True


def _closes_later(text: str, at: int) -> bool:
    """Whether this may be the apostrophe of "the girls' team", because a better closing mark follows."""
    for mark in _MARK.finditer(text, at + 1, at + _LOOKAHEAD):
        if mark[0] in "'‘’" and _opens(text, mark.start()):
            return False
        if mark[0] in "'’" and not text[mark.start() - 1].isspace() and text[mark.start() - 1] != "s":
            return True
    return False


def _surely_closes(text: str, at: int) -> bool:
    """Not an apostrophe, nor a sign for inches."""
    if at == 0 or text[at + 1 : at + 2].isalnum():
        return False
    return text[at - 1] in ".,!?…" or (text[at] in '"”»' and not text[at - 1].isdigit())
