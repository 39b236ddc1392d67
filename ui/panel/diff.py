"""A candidate as a word-level difference from its two sentences, read off its pieces."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal

from core.candidate import Candidate, Copied, Inserted
from core.fusion.pair import Pair
from core.text import NOTE, OBJECT, Span
from ui.controls import escaped
from ui.theme import Theme

_CONTEXT_WORDS = 6
_LEAST_ELIDED = 4


@dataclass(frozen=True, slots=True)
class Segment:
    change: Literal["kept", "added", "removed", "moved"]
    text: str


def diff(pair: Pair, candidate: Candidate, labels: Sequence[str] = ()) -> list[Segment]:
    """The candidate's text in order, with each lost stretch of the source struck out beside its old neighbour.

    `labels` spell out the pair's notes and objects, in order.
    """
    source = list(f"{pair.first} {pair.second}")
    for place, label in zip([at for at, each in enumerate(source) if each in (NOTE, OBJECT)], labels, strict=False):
        source[place] = label
    origins = [
        None if isinstance(piece, Inserted) else piece.span.shifted(piece.sentence * (len(pair.first) + 1))
        for piece in candidate.pieces
    ]
    used = [origin for origin in origins if origin is not None]
    in_order = _in_order(used)
    lost_after: defaultdict[int, str] = defaultdict(str)
    for gap in _gaps(used, len(source)):
        if (lost := "".join(source[gap.start : gap.end])).strip():
            lost_after[max((each.end for each in in_order if each.end <= gap.start), default=0)] += lost
    segments = [Segment("removed", lost_after.pop(0, ""))]
    for piece, origin in zip(candidate.pieces, origins, strict=True):
        if origin is None:
            segments.append(Segment("added" if piece.text.strip() else "kept", piece.text))
            continue
        old = "".join(source[origin.start : origin.end])
        if isinstance(piece, Copied):
            segments.append(Segment("kept" if origin in in_order else "moved", old))
        else:
            only_case = piece.text.casefold() == old.casefold()
            segments += [Segment("removed", "" if only_case else old), Segment("added", piece.text)]
        segments.append(Segment("removed", lost_after.pop(origin.end, "")))
    return _tidied(_merged(segments))


def abridged(segments: list[Segment]) -> list[Segment]:
    """Without the far ends of a long opening and a long close that did not change."""
    if len(segments) < 2:
        return segments
    first, *middle, last = segments
    opening, close = first.text.split(" "), last.text.split(" ")
    if first.change == "kept" and len(opening) >= _CONTEXT_WORDS + _LEAST_ELIDED:
        first = replace(first, text=" ".join(["…", *opening[-_CONTEXT_WORDS:]]))
    if last.change == "kept" and len(close) >= _CONTEXT_WORDS + _LEAST_ELIDED:
        last = replace(last, text=" ".join([*close[:_CONTEXT_WORDS], "…"]))
    return [first, *middle, last]


def diff_html(segments: list[Segment], theme: Theme) -> str:
    """Removals are struck through, additions bold and underlined, and moves italic: colour is not needed."""
    styles = {
        "kept": "",
        "added": f"color:{theme.added}; background:{theme.added_wash}; font-weight:600; text-decoration:underline",
        "removed": f"color:{theme.removed}; text-decoration:line-through",
        "moved": f"background:{theme.wash}; font-style:italic",
    }
    parts = []
    for segment, following in pairwise([*segments, Segment("kept", "")]):
        lead, core, trail = re.split(r"(\S.*\S|\S|$)", segment.text, maxsplit=1, flags=re.DOTALL)
        if segment.change == "removed":
            trail = " " if following.text[:1].isalnum() else ""
        parts.append(f'{lead}<span style="{styles[segment.change]}">{escaped(core)}</span>{trail}')
    return "".join(parts)


def _in_order(origins: list[Span]) -> set[Span]:
    """The pieces, as many characters as possible, that keep the source's order. The others have moved."""
    chains: list[tuple[int, list[Span]]] = []
    for origin in origins:
        size, chain = max((each for each in chains if each[1][-1].end <= origin.start), default=(0, []))
        chains.append((size + len(origin), [*chain, origin]))
    return set(max(chains, default=(0, []))[1])


def _gaps(origins: list[Span], length: int) -> Iterator[Span]:
    reached = 0
    for origin in sorted(origins):
        if origin.start > reached:
            yield Span(reached, origin.start)
        reached = max(reached, origin.end)
    if reached < length:
        yield Span(reached, length)


def _merged(segments: list[Segment]) -> list[Segment]:
    runs = groupby((segment for segment in segments if segment.text), key=lambda segment: segment.change)
    return [Segment(change, "".join(segment.text for segment in run)) for change, run in runs]


def _tidied(segments: list[Segment]) -> list[Segment]:
    """What is taken out and put straight back is no change to a reader, and nor is a space between new words."""
    result: list[Segment] = []
    for segment in segments:
        if segment.change == "added" and result[-1:] == [Segment("removed", segment.text)]:
            result[-1] = Segment("kept", segment.text)
        elif len(result) > 1 and result[-1].text.isspace() and result[-2].change == segment.change != "removed":
            result[-1] = Segment(segment.change, result[-1].text + segment.text)
        else:
            result.append(segment)
    return _merged(result)
