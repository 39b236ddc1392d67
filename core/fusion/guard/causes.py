"""Only the author says that one thing caused another."""

import re
from collections import Counter

from core.fusion.connectives import connective
from core.fusion.draft import Draft

_CAUSAL = re.compile(r"\b(?:so|because|since|therefore|thus|after|following|causing)\b", re.IGNORECASE)


def objection(draft: Draft) -> str | None:
    added = _causal_words(draft.text) - _causal_words(draft.passage.text)
    found = connective(draft.passage)
    if found and found.relation == "result":
        del added["so"]
    inflected = {draft.passage[index].lemma for index in draft.join.inflections}
    if "cause" in inflected:
        del added["causing"]
    return f"“{next(iter(added))}” would suggest a cause that the author did not state." if added else None


def _causal_words(text: str) -> Counter[str]:
    return Counter(word.lower() for word in _CAUSAL.findall(text))
