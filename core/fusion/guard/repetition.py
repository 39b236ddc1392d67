"""No verb echoes itself, and a sentence turns only once: no "but … but" or "however … although"."""

from core.fusion.join import Join
from core.fusion.passage import Passage

_TURNS = frozenset(("but", "however", "although", "though", "yet", "whereas"))


def objection(passage: Passage, join: Join) -> str | None:
    first, second = passage.first.last.head, passage.second.head
    if join.mention and first.lemma == second.lemma != "be" and join.arc.label in ("relative", "participle"):
        if passage[join.mention.first] == passage.first.last.subject:
            return f"“{second.text}” would be said twice in a row."
    kind = _TURNS if join.conjunction in _TURNS else {join.conjunction} & {"so", "while", "because"}
    for word in passage:
        if word.lower in kind and word.index not in join.gone and word.label in ("cc", "mark", "advmod"):
            if word.head in (root.index for root in passage.roots) or word.lower == join.conjunction:
                return f"“{join.conjunction}” would clash with the “{word.text}” that is already there."
    return None
