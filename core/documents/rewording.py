"""Between a candidate and the text that an editor reads and rewords."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from core.candidate import Candidate, Copied, Inflected, Inserted, Piece
from core.documents.located import LocatedPair
from core.errors import DovetailError
from core.fusion.pair import Pair
from core.text import Span

_TOKEN = r"\w+|\s+|."


@dataclass(frozen=True, slots=True)
class _Token:
    shown: str
    piece: Copied


def readable(located: LocatedPair, candidate: Candidate) -> str:
    """The candidate's text with code, fields and note marks spelled out."""
    sentences = (located.first, located.second)
    return "".join(
        sentences[piece.sentence].prose.readable(piece.span.shifted(sentences[piece.sentence].span.start))
        if isinstance(piece, Copied)
        else piece.text
        for piece in candidate.pieces
    )


def reworded(located: LocatedPair, text: str) -> Candidate:
    """An editor's own wording, traced back to the pair so that formatting and placeholders follow their words."""
    if not text.strip():
        raise DovetailError("The new wording is empty; type a sentence, or cancel.")
    source = list(_tokens(located))
    labels = sorted(
        {token.shown for token in source if token.shown not in ("", token.piece.text)}, key=len, reverse=True
    )
    pattern = "|".join([*(rf"{re.escape(label)}(?!(?<=\w)\w)" for label in labels), _TOKEN])
    words = re.findall(pattern, re.sub(r"[ \t\r\n\u2028\u2029]+", " ", text.strip()))
    return Candidate(pieces=_pieces(source, words), construction="edited", explanation="Your own wording.")


def retraced(pair: Pair, fused: str) -> tuple[Piece, ...]:
    """The pieces of a fusion of which only the text was kept."""
    source = [
        _Token(match[0], Copied(number, Span(*match.span()), match[0]))
        for number, sentence in enumerate((pair.first, pair.second))
        for match in re.finditer(_TOKEN, sentence)
    ]
    return _pieces(source, re.findall(_TOKEN, fused))


def _pieces(source: list[_Token], words: list[str]) -> tuple[Piece, ...]:
    traced = _trace(source, words)
    return tuple(_piece(word, traced.get(index)) for index, word in enumerate(words))


def _tokens(located: LocatedPair) -> Iterator[_Token]:
    for number, sentence in enumerate(located.sentences):
        for match in re.finditer(_TOKEN, sentence.text):
            span = Span(*match.span())
            yield _Token(sentence.prose.readable(span.shifted(sentence.span.start)), Copied(number, span, match[0]))


def _trace(source: list[_Token], words: list[str]) -> dict[int, _Token]:
    """Match the longest shared stretch, then the longest of what is left, in any order."""
    old: list[object] = [token.shown.lower() for token in source]
    new: list[object] = [word.lower() for word in words]
    traced = {}
    while (match := SequenceMatcher(None, old, new, autojunk=False).find_longest_match()).size:
        has_content = any(word.strip() for word in words[match.b : match.b + match.size])
        for step in range(match.size):
            if has_content:
                traced[match.b + step] = source[match.a + step]
            old[match.a + step], new[match.b + step] = object(), object()
    return traced


def _piece(word: str, token: _Token | None) -> Piece:
    if token is None:
        return Inserted(word)
    if token.shown == word or token.shown != token.piece.text:
        return token.piece
    return Inflected(token.piece.sentence, token.piece.span, word)
