"""What the fuser is asked, and what it answers. Plain data that crosses between processes."""

from dataclasses import dataclass

from core.candidate import Candidate
from core.errors import DovetailError


@dataclass(frozen=True, slots=True)
class Pair:
    """Two neighbouring sentences, with up to three sentences before them and the one after."""

    first: str
    second: str
    before: tuple[str, ...] = ()
    after: str = ""

    @classmethod
    def typed(cls, first: str, second: str) -> "Pair":
        """A pair that did not come from an article, and so has not been checked."""
        for name, text in (("first", first), ("second", second)):
            if not text.strip():
                raise DovetailError(f"The {name} sentence is empty.")
            if any("\ud800" <= character <= "\udfff" or character == "\0" for character in text):
                raise DovetailError(f"The {name} sentence is not valid text. Give it as UTF-8.")
        return cls(first.strip(), second.strip())


@dataclass(frozen=True, slots=True, kw_only=True)
class Marks:
    """The editor's instructions: phrases of the pair to keep or to drop, and a word budget."""

    keep: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    max_words: int | None = None

    def __bool__(self) -> bool:
        return bool(self.keep or self.drop) or self.max_words is not None


@dataclass(frozen=True, slots=True, kw_only=True)
class Fusion:
    pair: Pair
    candidates: tuple[Candidate, ...] = ()
    """Best first. Each has passed the guard."""
    confidence: float = 0.0
    """The gate's estimate that the first candidate is better than two sentences."""
    suggest: bool = False
    """Whether the pair is worth offering unasked."""
    reason: str = ""
    """Why there is no candidate, in an editor's words."""
