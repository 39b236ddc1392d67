"""No name, number, negation, hedge, source, note or protected span is lost, and no word is invented."""

import re

from core.analysis.sentence import Word
from core.candidate import Inserted
from core.fusion.arguments import qualifies_claim
from core.fusion.draft import Draft
from core.fusion.vocabulary import HEDGES, NEGATIONS
from core.text import NOTE_MARK, OBJECT

_FUNCTION_WORDS = frozenset(
    "and but or so yet while whereas although though because such as well that who whom whose which where when with "
    "he she it they him her them his its their".split()
)


def objection(draft: Draft) -> str | None:
    passage, tree = draft.passage, draft.tree
    added = (word for piece in draft.pieces if isinstance(piece, Inserted) for word in re.findall(r"\w+", piece.text))
    if invented := next((word for word in added if word.lower() not in _FUNCTION_WORDS), None):
        return f"“{invented}” is not the author’s word."
    for word in tree.pruned:
        if word.head in tree.written and qualifies_claim(passage, word):
            return f"Without “{passage.phrase(word)}” the sentence would claim something else."
    said = {passage[index].lower for index in tree.written - draft.join.replacements.keys()}
    for word in passage:
        if _is_fact(word) and word.lower not in said and word not in tree.pruned:
            return f"“{passage.written(word)}” would be lost."
    lost_objects = passage.text.count(OBJECT) - draft.text.count(OBJECT)
    if lost_objects != sum(OBJECT in passage.written(word) for word in tree.pruned):
        return "A protected span would be lost."
    if not tree.pruned and _notes(draft.text) != _notes(passage.text):
        return "A note would be lost."
    return None


def _is_fact(word: Word) -> bool:
    is_name = word.text[0].isupper() and (word.span.start > 0 or word.pos == "PROPN") and word.pos != "PRON"
    is_number = word.tag == "CD" or any(map(str.isdigit, word.text))
    return is_name or is_number or word.lower in NEGATIONS | HEDGES


def _notes(text: str) -> list[str]:
    return sorted("".join(NOTE_MARK.findall(text)))
