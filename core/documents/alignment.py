"""What became of each character of a Word or HTML file: kept, deleted, or inserted somewhere, word by word."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from core.documents.blocks import Block, Run, Style

_WORD = re.compile(r"\w(?:[\w\u00ad\u0300-\u036f]|['’](?=\w)|(?<=\d)[.,](?=\d))*")
TOKEN = re.compile(rf"{_WORD.pattern}|.", re.DOTALL)


class Fate(Enum):
    KEPT = auto()
    DELETED = auto()
    INSERTED = auto()


@dataclass(frozen=True, slots=True)
class Character:
    """One character of a stretch of blocks. A block's end is a newline, and holds its block."""

    text: str
    origin: int | None
    typed: bool = False
    style: Style = Style.PLAIN
    block: Block | None = None


@dataclass(frozen=True, slots=True)
class Stretch:
    """The blocks that took the place of `old`, a range of the blocks as opened."""

    old: range
    new: tuple[Block, ...]


def changed_stretches(old: Sequence[Block], new: Sequence[Block]) -> Iterator[Stretch]:
    """Block ends never change places, so the surviving ones divide both versions alike."""
    start, pending = 0, []
    for block in new:
        pending.append(block)
        if block.ending is None:
            continue
        same = (block.runs, block.origin) == (old[start].runs, start)
        if len(pending) > 1 or block.ending != start or not same:
            yield Stretch(range(start, block.ending + 1), tuple(pending))
        start, pending = block.ending + 1, []


def align(old: Sequence[Block], new: Sequence[Block], *, start: int) -> list[tuple[Fate, Character]]:
    """Both versions of a stretch that began at `start`, in one sequence. What moved is deleted and inserted."""
    before, after = _characters(old, start), _characters(new, None)
    kept = _whole_words(_unmoved(new, start), before, after)
    kept[len(after) - 1] = len(before) - 1
    aligned: list[tuple[Fate, Character]] = []
    old_at = new_at = 0
    for new_index, old_index in sorted(kept.items()):
        if old_index > old_at or new_index > new_at:
            aligned += _replacement(before[old_at:old_index], after[new_at:new_index])
        character = after[new_index]
        aligned.append((Fate.KEPT, replace(character, origin=start + old_index) if character.block else character))
        old_at, new_at = old_index + 1, new_index + 1
    return aligned


def _characters(blocks: Sequence[Block], start: int | None) -> list[Character]:
    """With a `start`, the blocks are as opened, so that their ends have origins too."""
    characters: list[Character] = []
    for block in blocks:
        for run in block.runs:
            for at, text in enumerate(run.text):
                origin = run.origin if run.typed or run.origin is None else run.origin + at
                characters.append(Character(text, origin, run.typed, run.style))
        characters.append(Character("\n", None if start is None else start + len(characters), block=block))
    return characters


@dataclass(frozen=True, slots=True)
class _Chain:
    """Runs that are still in their old order: the last of them, and the chain before it."""

    old_end: int
    weight: int
    new_start: int = 0
    size: int = 0
    rest: "_Chain | None" = None


def _unmoved(blocks: Sequence[Block], start: int) -> dict[int, int]:
    """New index to old, for the heaviest chain of runs."""
    best, at = [_Chain(0, 0)], 0
    for block in blocks:
        for run in block.runs:
            if not run.typed and run.origin is not None:
                _extend(best, run, old_start=run.origin - start, new_start=at)
            at += len(run.text)
        at += 1
    kept, chain = {}, best[-1]
    while chain.rest:
        kept.update({chain.new_start + n: chain.old_end - chain.size + n for n in range(chain.size)})
        chain = chain.rest
    return kept


def _extend(best: list[_Chain], run: Run, *, old_start: int, new_start: int) -> None:
    """`best` rises in both end and weight. Words move round an anchor or a link, so that it need not be copied."""
    size = len(run.text)
    weight = 100_000 if run.style & Style.ANCHOR else size * (20 if run.style & (Style.LINK | Style.COMMENTED) else 1)
    rest = best[bisect_right(best, old_start, key=lambda chain: chain.old_end) - 1]
    chain = _Chain(old_start + size, rest.weight + weight, new_start, size, rest)
    low = bisect_left(best, chain.old_end, key=lambda other: other.old_end)
    high = bisect_right(best, chain.weight, key=lambda other: other.weight)
    if low <= high:
        best[low:high] = [chain]


def _whole_words(kept: dict[int, int], before: list[Character], after: list[Character]) -> dict[int, int]:
    old_words = {word.span() for word in _WORD.finditer(_text(before))}
    for word in _WORD.finditer(_text(after)):
        first, indexes = kept.get(word.start(), -1), range(*word.span())
        intact = (first, first + len(indexes)) in old_words
        if not intact or any(kept.get(index) != first + step for step, index in enumerate(indexes)):
            for index in indexes:
                kept.pop(index, None)
    return kept


def _replacement(gone: list[Character], come: list[Character]) -> list[tuple[Fate, Character]]:
    """A deletion and an insertion, less what was only typed again at either end."""
    old, new = _tokens(gone), _tokens(come)
    head = _retyped(old, new)
    tail = _retyped(old[head:][::-1], new[head:][::-1])
    parts = (
        (Fate.KEPT, old[:head]),
        (Fate.DELETED, old[head : len(old) - tail]),
        (Fate.INSERTED, new[head : len(new) - tail]),
        (Fate.KEPT, old[len(old) - tail :]),
    )
    return [(fate, character) for fate, tokens in parts for token in tokens for character in token]


def _retyped(old: list[list[Character]], new: list[list[Character]]) -> int:
    count = 0
    for was, now in zip(old, new, strict=False):
        if [(c.text, c.style) for c in was] != [(c.text, c.style) for c in now] or was[0].block:
            break
        moved_here = any(not b.typed and a.origin != b.origin for a, b in zip(was, now, strict=True))
        if moved_here and not now[0].text.isspace():
            break
        count += 1
    return count


def _tokens(characters: list[Character]) -> list[list[Character]]:
    return [characters[token.start() : token.end()] for token in TOKEN.finditer(_text(characters))]


def _text(characters: list[Character]) -> str:
    return "".join([character.text for character in characters])
