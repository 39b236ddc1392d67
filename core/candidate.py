"""A fused sentence, as the pieces that it is built from."""

from dataclasses import dataclass

from core.text import Span


@dataclass(frozen=True, slots=True)
class Copied:
    """The author's characters, untouched: `span` of the first (0) or the second (1) sentence."""

    sentence: int
    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Inflected:
    """One of the author's words in another form or case: "closed" as "closing", "The" as "the"."""

    sentence: int
    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Inserted:
    """Function words, punctuation or space that neither sentence had at this place."""

    text: str


Piece = Copied | Inflected | Inserted


@dataclass(frozen=True, slots=True, kw_only=True)
class Candidate:
    pieces: tuple[Piece, ...]
    construction: str
    explanation: str
    dropped: tuple[str, ...] = ()
    """Content that went because of the editor's marks or budget."""
    touches_claim: bool = False
    """Whether the pair holds an attribution or a hedge, so that a person should look before it is accepted."""

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)
