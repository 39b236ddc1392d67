"""A candidate as a word-level difference from its two sentences, read off its pieces."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Literal

from core.candidate import Candidate, Copied, Inflected, Inserted
from core.fusion.pair import Pair
from core.text import Span
from ui.controls import escaped
from ui.theme import Theme


@dataclass(frozen=True, slots=True)
class Segment:
    change: Literal["kept", "added", "removed"]
    text: str


def diff(pair: Pair, candidate: Candidate) -> list[Segment]:
    """The candidate's text in order, with each lost stretch of the source struck out beside its old neighbour."""
    source = f"{pair.first} {pair.second}"
    origins = [
        None if isinstance(piece, Inserted) else piece.span.shifted(piece.sentence * (len(pair.first) + 1))
        for piece in candidate.pieces
    ]
    lost = [gap for gap in _gaps(origins, len(source)) if gap.of(source).strip()]
    after = {gap.start: gap.of(source) for gap in lost}
    segments = [Segment("removed", after.pop(0, ""))]
    for piece, origin in zip(candidate.pieces, origins, strict=True):
        if origin is None:
            segments.append(Segment("added", piece.text))
            continue
        if isinstance(piece, Inflected) and piece.text.casefold() != origin.of(source).casefold():
            segments += [Segment("removed", origin.of(source)), Segment("added", piece.text)]
        else:
            segments.append(Segment("kept" if isinstance(piece, Copied) else "added", piece.text))
        segments.append(Segment("removed", after.pop(origin.end, "")))
    return _cancelled(_merged(segments))


def diff_html(segments: list[Segment], theme: Theme) -> str:
    """Removals are struck through and additions are bold and underlined, so that colour is not needed."""
    styles = {
        "kept": "",
        "added": f"color:{theme.added}; background:{theme.added_wash}; font-weight:600; text-decoration:underline",
        "removed": f"color:{theme.removed}; text-decoration:line-through",
    }
    parts = []
    for segment, following in pairwise([*segments, Segment("kept", "")]):
        lead, core, trail = re.split(r"(\S.*\S|\S|$)", segment.text, maxsplit=1, flags=re.DOTALL)
        if segment.change == "removed":
            trail = " " if following.text[:1].isalnum() else ""
        parts.append(f'{lead}<span style="{styles[segment.change]}">{escaped(core)}</span>{trail}')
    return "".join(parts)


def _gaps(origins: list[Span | None], length: int) -> Iterator[Span]:
    reached = 0
    for origin in sorted(origin for origin in origins if origin is not None):
        if origin.start > reached:
            yield Span(reached, origin.start)
        reached = max(reached, origin.end)
    if reached < length:
        yield Span(reached, length)


def _merged(segments: list[Segment]) -> list[Segment]:
    runs = groupby((segment for segment in segments if segment.text), key=lambda segment: segment.change)
    return [Segment(change, "".join(segment.text for segment in run)) for change, run in runs]


def _cancelled(segments: list[Segment]) -> list[Segment]:
    """What is taken out and put straight back, such as the last full stop, is no change to a reader."""
    result: list[Segment] = []
    for segment in segments:
        if segment.change == "added" and result and result[-1] == Segment("removed", segment.text):
            result[-1] = Segment("kept", segment.text)
        else:
            result.append(segment)
    return _merged(result)
