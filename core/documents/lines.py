"""Which line ends in a text file end a paragraph, and which only wrap it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from core.documents.blocks import Block

BULLET = re.compile(r"\s*(?:[-*+•‣◦▪–]|\(?(?:\d{1,3}|[a-z])[.)])\s+")
_FINISHED = re.compile(r"[.!?…:][\"'”’)\]*_]*(?:\[[^\]]{1,20}\])*\s*$")
_RULE = re.compile(r"\s*([-=*_~#] ?)\1{2,}\s*")
_WIDEST = 132
_SAMPLE = 5000


def wrap_width(lines: Sequence[str]) -> int | None:
    """The width of hard-wrapped text, which shows itself by lines that stop in the middle of a sentence."""
    lines = [line.rstrip() for line in lines[:_SAMPLE]]
    broken = [line for line, following in pairwise(lines) if _stops_midway(line, following)]
    too_long = sum(len(line) > _WIDEST for line in lines)
    breaks = sum(bool(line and following) for line, following in pairwise(lines))
    if len(broken) <= too_long or 5 * len(broken) < breaks:
        return None
    return max(40, *(len(line) for line in broken))


def text_paragraphs(blocks: Sequence[Block], width: int | None) -> Iterator[tuple[Block, ...]]:
    chunks = [list(chunk) for filled, chunk in groupby(blocks, lambda block: bool(block.text.strip())) if filled]
    for chunk in chunks:
        paragraph = [chunk[0]]
        for block in chunk[1:]:
            line, following = paragraph[-1].text.rstrip(), block.text
            if not _runs_on(line, following, width, opens=len(paragraph) == 1, spaced=len(chunks) > 1):
                yield tuple(paragraph)
                paragraph = []
            paragraph.append(block)
        yield tuple(paragraph)


def _stops_midway(line: str, following: str) -> bool:
    if not following.strip() or not 0 < len(line) <= _WIDEST or _FINISHED.search(line) or BULLET.match(following):
        return False
    if following.lstrip()[0].islower():
        return True
    # Before a capital, only a line that already holds a sentence or ends on a small word cannot be a title.
    return bool(re.search(r"[a-z]{3}[.!?] +[A-Z]|(?:,| (?:the|an?|of|and|to|in|by|with|for|from|at))$", line))


def _runs_on(line: str, following: str, width: int | None, *, opens: bool, spaced: bool) -> bool:
    if _stops_midway(line, following):
        return True
    if width is None or len(line) > _WIDEST or BULLET.match(following):
        return False
    if _RULE.fullmatch(line) or _RULE.fullmatch(following):
        return False
    full = len(line) + 1 + len(following.split(maxsplit=1)[0]) > 0.85 * width
    if not _FINISHED.search(line):
        return full or not opens or following.lstrip()[0].islower()
    indented = following[0].isspace() and not line[0].isspace() and not BULLET.match(line)
    return not indented and (full or spaced)
