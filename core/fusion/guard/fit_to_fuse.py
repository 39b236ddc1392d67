"""Pairs that no construction may join."""

import re

from core.fusion.pair import Pair
from core.text import NOTE_MARK

LONGEST_SENTENCE = 120


def objection(pair: Pair) -> str | None:
    """Needs no parse."""
    sentences = [NOTE_MARK.sub("", text).strip() for text in (pair.first, pair.second)]
    if not all(re.search(r"[^\W\d_]", text) for text in sentences):
        return "One of the two has no words."
    if any(len(text.split()) > LONGEST_SENTENCE or len(text) > 20 * LONGEST_SENTENCE for text in sentences):
        return f"One of the sentences has more than {LONGEST_SENTENCE} words."
    if any(text.rstrip(")] ").endswith(("?", "!")) for text in sentences):
        return "A question or an exclamation needs a sentence of its own."
    if sentences[0].endswith((":", "…", "...")):
        return "The first sentence is left open on purpose."
    if sentences[1].endswith(("--", "–", "—")):
        return "The second sentence breaks off."
    if any(map(_goes_on_after_its_stop, sentences)):
        return "A note, a symbol or markup stands after a full stop, and would be left stranded."
    if _leaves_quotation_open(sentences[0]):
        return "The sentences are part of a quotation, which must stay as it was spoken."
    if any(re.fullmatch(r"[“\"][^“”\"]*[”\"]\.?|‘.*[.?!]’", text) for text in sentences):
        return "One of the sentences is all quotation, and joining it would blur who is speaking."
    if any(re.fullmatch(r"\([^()]*\)\.?", text) for text in sentences):
        return "One of the sentences is an aside in brackets."
    return None


def _leaves_quotation_open(text: str) -> bool:
    return re.search(r"“[^”]*$|(?:^|[\s(])\"(?=\S)[^\"]*$|(?:^|\s)‘(?!.*’(?!\w))", text) is not None


def _goes_on_after_its_stop(text: str) -> bool:
    _, stop, tail = text.rstrip("”’»\"')] ").rpartition(".")
    return bool(stop and tail) and not re.search(r"\w", re.sub(r"\[[^\]]*|</\w+>|&\w+;", "", tail))
