"""From ordered words to a finished sentence: punctuation, a/an, the capital, note marks and spaces."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from core.candidate import Copied, Inflected, Inserted, Piece
from core.realizer.morphology import indefinite_article
from core.text import NOTE_MARK, Span

_PAUSES = frozenset(",;:")
_DASHES = frozenset(("–", "—", "--"))
_CLOSING_QUOTES = frozenset("”\"’'")


@dataclass(frozen=True, slots=True)
class Source:
    """One of the author's sentences. Its full stop is not among the words to be finished."""

    text: str
    stop: Span | None

    def stop_is_inside(self, piece: Piece) -> bool:
        """Whether `piece` is the quotation mark that closed over the full stop."""
        if self.stop is None or isinstance(piece, Inserted):
            return False
        return piece.span.start == self.stop.end and piece.text in _CLOSING_QUOTES | {")"}


def finish(words: Sequence[Piece], sources: Sequence[Source]) -> tuple[Piece, ...]:
    pieces = _without_stray_commas(words)
    pieces = _with_articles_agreeing(pieces)
    pieces = _capitalised(pieces, sources)
    pieces = _with_stop(pieces, sources)
    pieces = _with_notes(pieces, sources)
    return _coalesced(_spaced(pieces, sources))


def _without_stray_commas(words: Sequence[Piece]) -> list[Piece]:
    pieces: list[Piece] = []
    for piece in words:
        if piece.text == "," and (not pieces or pieces[-1].text in _PAUSES | _DASHES | {"("} or _closes_comma(pieces)):
            continue
        if pieces and pieces[-1].text == "," and piece.text in _PAUSES | _DASHES | {")"}:
            pieces.pop()
        pieces.append(piece)
    while pieces and pieces[-1].text in {",", ";"} | _DASHES:
        pieces.pop()
    return pieces


def _closes_comma(pieces: Sequence[Piece]) -> bool:
    return len(pieces) > 1 and pieces[-1].text in _CLOSING_QUOTES and pieces[-2].text == ","


def _with_articles_agreeing(pieces: Sequence[Piece]) -> list[Piece]:
    agreed = list(pieces)
    for index, (piece, following) in enumerate(pairwise(pieces)):
        if isinstance(piece, Inserted) or piece.text.lower() not in ("a", "an") or _follows(piece, following):
            continue
        if following.text[0].isalnum() and (article := indefinite_article(following.text)) != piece.text.lower():
            agreed[index] = Inflected(piece.sentence, piece.span, piece.text[0] + article[1:])
    return agreed


def _follows(piece: Piece, following: Piece) -> bool:
    if isinstance(piece, Inserted) or isinstance(following, Inserted):
        return False
    return piece.sentence == following.sentence and 0 <= following.span.start - piece.span.end <= 1


def _capitalised(pieces: list[Piece], sources: Sequence[Source]) -> list[Piece]:
    first = pieces[0]
    if not first.text.islower() or (isinstance(first, Copied) and first.span.start == 0):
        return pieces
    text = first.text[0].upper() + first.text[1:]
    if isinstance(first, Inserted):
        return [Inserted(text), *pieces[1:]]
    kind = Copied if text == first.span.of(sources[first.sentence].text) else Inflected
    return [kind(first.sentence, first.span, text), *pieces[1:]]


def _with_stop(words: Sequence[Piece], sources: Sequence[Source]) -> list[Piece]:
    """End the sentence. A comma or stop goes inside a closing quotation mark where the author's stop did."""
    pieces = [*words, *_stop(words, sources)]
    for index, (piece, following) in enumerate(pairwise(list(pieces))):
        goes_inside = following.text == "." or (following.text == "," and piece.text != ")")
        if goes_inside and not isinstance(piece, Inserted) and sources[piece.sentence].stop_is_inside(piece):
            pieces[index : index + 2] = following, piece
    return pieces


def _stop(words: Sequence[Piece], sources: Sequence[Source]) -> list[Piece]:
    last = words[-1]
    ends_already = next((piece.text for piece in reversed(words) if piece.text not in _CLOSING_QUOTES), "")[-1:]
    if ends_already in (".", "?", "!", "…", ":"):
        return []
    if not isinstance(last, Inserted):
        source = sources[last.sentence]
        if source.stop is not None:
            return [Copied(last.sentence, source.stop, source.stop.of(source.text))]
        if last.sentence == 1 and last.span.end == len(source.text):
            return []
    return [Inserted(".")]


def _with_notes(words: Sequence[Piece], sources: Sequence[Source]) -> list[Piece]:
    """Put each note mark after the word that it followed, or after all that is left of the sentence that it ended."""
    pieces = list(words)
    for number, source in enumerate(sources):
        for mark in NOTE_MARK.finditer(source.text):
            note = Copied(number, Span(*mark.span()), mark.group())
            host = _host(note, pieces, source.text)
            if host is None:
                continue
            followed_punctuation = source.text[: mark.start()].rstrip()[-1:] in _PAUSES | _CLOSING_QUOTES | {"."}
            if followed_punctuation and host + 1 < len(pieces) and pieces[host + 1].text in _PAUSES | {"."}:
                host += 1
            pieces.insert(host + 1, note)
    return pieces


def _host(note: Copied, pieces: Sequence[Piece], text: str) -> int | None:
    ends = {
        index: piece.span.end
        for index, piece in enumerate(pieces)
        if not isinstance(piece, Inserted) and piece.sentence == note.sentence and piece.span.start < note.span.start
    }
    if not ends:
        return None
    if not any(map(str.isalnum, text[note.span.end :])):
        return max(ends)
    nearest = max(ends, key=ends.__getitem__)
    lost_word = any(map(str.isalnum, text[ends[nearest] : note.span.start]))
    return None if lost_word or ends[nearest] > note.span.start else nearest


def _spaced(pieces: Sequence[Piece], sources: Sequence[Source]) -> list[Piece]:
    spaced = [pieces[0]]
    for left, right in pairwise(pieces):
        if (gap := _authors_gap(left, right, sources)) is not None:
            spaced.append(gap)
        elif not _clings_left(right, sources) and not _clings_right(left, sources):
            spaced.append(Inserted(" "))
        spaced.append(right)
    return [piece for piece in spaced if piece.text]


def _authors_gap(left: Piece, right: Piece, sources: Sequence[Source]) -> Copied | None:
    if isinstance(left, Inserted) or isinstance(right, Inserted):
        return None
    if left.sentence != right.sentence or left.span.end > right.span.start:
        return None
    span = Span(left.span.end, right.span.start)
    gap = span.of(sources[left.sentence].text)
    return None if any(c.isprintable() and not c.isspace() for c in gap) else Copied(left.sentence, span, gap)


def _clings_left(piece: Piece, sources: Sequence[Source]) -> bool:
    if piece.text in _PAUSES | {".", ")"}:
        return True
    if isinstance(piece, Inserted) or piece.span.start == 0 or piece.text[0].isalnum():
        return False
    return not sources[piece.sentence].text[piece.span.start - 1].isspace()


def _clings_right(piece: Piece, sources: Sequence[Source]) -> bool:
    if isinstance(piece, Inserted) or piece.text not in {"(", "[", "“", "‘", '"'} | _DASHES:
        return False
    return sources[piece.sentence].text[piece.span.end : piece.span.end + 1].isalnum()


def _coalesced(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    joined: list[Piece] = []
    for piece in pieces:
        match joined[-1:], piece:
            case [Inserted() as last], Inserted():
                joined[-1] = Inserted(last.text + piece.text)
            case [Copied() as last], Copied() if (last.sentence, last.span.end) == (piece.sentence, piece.span.start):
                joined[-1] = replace(last, span=Span(last.span.start, piece.span.end), text=last.text + piece.text)
            case _:
                joined.append(piece)
    return tuple(joined)
