"""A sentence holds only so many clauses in a row."""

from core.fusion.join import Join
from core.fusion.passage import Passage

_MOST_STRUNG = 4


def objection(passage: Passage, join: Join) -> str | None:
    if join.features.get("level") == "clause" and strung_clauses(passage) > _MOST_STRUNG:
        return "The sentences already string several clauses together, and one more would run on."
    return None


def strung_clauses(passage: Passage) -> int:
    """How many clauses stand side by side in the two sentences, counting each semicolon, colon and lone dash as one."""
    conjoined = sum(
        word.label == "conj" and passage.child(word, "nsubj", "nsubjpass", "expl") is not None for word in passage
    )
    dashes = sum(sum(word.text in ("–", "—") for word in passage.words_of(side)) % 2 for side in (0, 1))
    return 2 + conjoined + dashes + sum(word.text in (";", ":") for word in passage)
