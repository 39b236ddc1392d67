"""Proposals as JSON, for the store and for review files. Reading checks everything, and raises DovetailError."""

from dataclasses import replace
from typing import TypeVar

from core.candidate import Candidate, Copied, Inflected, Inserted, Piece
from core.errors import DovetailError
from core.fusion.pair import Pair
from core.learning.exchange import from_row, to_row
from core.review.proposal import Proposal
from core.text import Span

T = TypeVar("T")

_SHARED_WITH_DECISIONS = "first second before after fused construction keep drop max_words model who article id at"
_SOURCED: dict[str, type[Copied | Inflected]] = {"copied": Copied, "inflected": Inflected}


def proposal_row(proposal: Proposal) -> dict[str, object]:
    candidate = proposal.candidate
    shared = to_row(replace(proposal.acceptance(who=proposal.who), id=proposal.id, at=proposal.at))
    return {name: shared[name] for name in _SHARED_WITH_DECISIONS.split()} | {
        "original": proposal.original,
        "wording": proposal.wording,
        "labels": list(proposal.labels),
        "explanation": candidate.explanation,
        "dropped": list(candidate.dropped),
        "touches_claim": candidate.touches_claim,
        "pieces": [_piece_row(piece) for piece in candidate.pieces],
    }


def proposal_from(row: object) -> Proposal:
    shared = from_row(row)
    candidate = Candidate(
        pieces=tuple(_piece_from(piece, shared.pair) for piece in member(row, "pieces", list)),
        construction=shared.construction,
        explanation=member(row, "explanation", str),
        dropped=_texts(row, "dropped"),
        touches_claim=member(row, "touches_claim", bool),
    )
    if candidate.text != shared.fused:
        raise DovetailError("a fused sentence is not made of its pieces")
    return Proposal(
        pair=shared.pair,
        candidate=candidate,
        original=member(row, "original", str),
        wording=member(row, "wording", str),
        labels=_texts(row, "labels"),
        marks=shared.marks,
        model=shared.model,
        who=shared.who,
        article=shared.article,
        id=shared.id,
        at=shared.at,
    )


def member(row: object, name: str, kind: type[T]) -> T:
    return _checked(name, row.get(name) if isinstance(row, dict) else None, kind)


def _texts(row: object, name: str) -> tuple[str, ...]:
    return tuple(_checked(name, text, str) for text in member(row, name, list))


def _checked(name: str, value: object, kind: type[T]) -> T:
    half_a_character = isinstance(value, str) and value.encode(errors="replace").decode() != value
    if not isinstance(value, kind) or half_a_character:
        raise DovetailError(f"“{name}” is missing or has the wrong form")
    return value


def _piece_row(piece: Piece) -> dict[str, object]:
    row: dict[str, object] = {"kind": type(piece).__name__.lower(), "text": piece.text}
    if isinstance(piece, Inserted):
        return row
    return row | {"sentence": piece.sentence, "start": piece.span.start, "end": piece.span.end}


def _piece_from(row: object, pair: Pair) -> Piece:
    kind, text = member(row, "kind", str), member(row, "text", str)
    if kind == "inserted":
        return Inserted(text)
    sentence, span = member(row, "sentence", int), Span(member(row, "start", int), member(row, "end", int))
    source = {0: pair.first, 1: pair.second}.get(sentence, "")
    inside = source and 0 <= span.start <= span.end <= len(source)
    if kind not in _SOURCED or not inside or (kind == "copied" and span.of(source) != text):
        raise DovetailError("a piece of a fused sentence is not in its two sentences")
    return _SOURCED[kind](sentence, span, text)
