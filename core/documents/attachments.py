"""Links, comments and content controls on words that a fusion says only once."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core.candidate import Candidate, Inflected, Inserted, Piece
from core.documents.blocks import Places, Style
from core.documents.located import Attachment, LocatedPair
from core.documents.prose import Prose
from core.text import Span

ATTACHING = Style.LINK | Style.COMMENTED | Style.TAGGED


def attachments_in(span: Span, prose: Prose, places: Places) -> tuple[Attachment, ...]:
    """Those of the sentence at `span` of `prose`."""
    found: list[Attachment] = []
    start = 0
    for segment in prose.within(span):
        at, end = start, start + len(segment.text)
        for run in places.runs(segment.span):
            words = Span(at, at := min(at + len(run.text), end))
            if not (words and run.style & ATTACHING) or run.style & Style.ANCHOR:
                continue
            target = run.label or "".join(wrapper.target or wrapper.reference for wrapper in segment.wrappers)
            if found and (found[-1].span.end, found[-1].target) == (words.start, target):
                words = Span(found.pop().span.start, words.end)
            found.append(Attachment(words, target))
        start = end
    return tuple(found)


def carrying_attachments(located: LocatedPair, candidate: Candidate) -> Candidate:
    """The same wording, but where words are said once, the copy that has something attached is the one used."""
    for number, attachment in list(_lost(located, candidate)):
        words = attachment.span.of(located.sentences[number].text)
        for match in re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", candidate.text, re.IGNORECASE):
            twin = Span(*match.span())
            if not any(_attached(located, piece) for piece in _within(candidate, twin)):
                before = _within(candidate, Span(0, twin.start))
                after = _within(candidate, Span(twin.end, len(candidate.text)))
                candidate = replace(candidate, pieces=(*before, Inflected(number, attachment.span, match[0]), *after))
                break
    return candidate


def loses_link(located: LocatedPair, candidate: Candidate) -> bool:
    """Whether the pair leads somewhere that the fused sentence would not."""
    targets = {each.target for sentence in located.sentences for each in sentence.attachments} - {""}
    if not targets:
        return False
    pieces = carrying_attachments(located, candidate).pieces
    return not targets <= {each.target for piece in pieces for each in _attached(located, piece)}


def _lost(located: LocatedPair, candidate: Candidate) -> Iterator[tuple[int, Attachment]]:
    for number, sentence in enumerate(located.sentences):
        for attachment in sentence.attachments:
            own = (piece for piece in candidate.pieces if not isinstance(piece, Inserted) and piece.sentence == number)
            if not any(piece.text.strip() and piece.span.overlaps(attachment.span) for piece in own):
                yield number, attachment


def _attached(located: LocatedPair, piece: Piece) -> list[Attachment]:
    if isinstance(piece, Inserted) or not piece.text.strip():
        return []
    return [each for each in located.sentences[piece.sentence].attachments if each.span.overlaps(piece.span)]


def _within(candidate: Candidate, span: Span) -> Iterator[Piece]:
    """The pieces that write `span` of the candidate's text."""
    at = 0
    for piece in candidate.pieces:
        start, end = max(span.start - at, 0), min(span.end - at, len(piece.text))
        at += len(piece.text)
        if start >= end:
            continue
        if isinstance(piece, Inserted) or len(piece.span) != len(piece.text):
            yield replace(piece, text=piece.text[start:end])
        else:
            yield replace(piece, span=Span(start, end).shifted(piece.span.start), text=piece.text[start:end])
