"""Makes a parser's heads into a tree whose phrases can be moved whole."""

from collections.abc import Container, Iterator, Sequence

from core.analysis.sentence import NO_HEAD

_CLOSERS = {"(": ")", "[": "]", '"': '"'}


def repaired_heads(words: Sequence[str], parsed: Sequence[int], leaves: Container[int]) -> list[int]:
    """One root, no crossing arcs, nothing under `leaves`, and paired marks inside the phrase that they enclose."""
    heads = list(parsed)
    roots = [index for index, head in enumerate(heads) if head == NO_HEAD]
    for extra in roots[1:]:
        heads[extra] = roots[0]
    for index in range(len(heads)):
        while heads[index] in leaves:
            heads[index] = heads[heads[index]]
    for opening, closing in enclosures(words):
        tops = [index for index in range(opening + 1, closing) if not opening < heads[index] < closing]
        if tops and opening not in heads and closing not in heads and NO_HEAD not in (heads[opening], heads[closing]):
            heads[opening], heads[closing] = tops[0], tops[-1]
    while crossing := [index for index in range(len(heads)) if _crosses(index, heads)]:
        shortest = min(crossing, key=lambda index: abs(index - heads[index]))
        heads[shortest] = heads[heads[shortest]]
    return heads


def enclosures(words: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The indexes of matching brackets and double quotation marks, innermost first."""
    unclosed: list[int] = []
    for index, word in enumerate(words):
        if unclosed and word == _CLOSERS[words[unclosed[-1]]]:
            yield unclosed.pop(), index
        elif word in _CLOSERS:
            unclosed.append(index)


def _crosses(index: int, heads: Sequence[int]) -> bool:
    head = heads[index]
    if head == NO_HEAD:
        return False
    for between in range(min(index, head) + 1, max(index, head)):
        above = between
        while above not in (head, NO_HEAD):
            above = heads[above]
        if above != head:
            return True
    return False
