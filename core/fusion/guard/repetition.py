"""No verb echoes itself, and a sentence turns only once: no "but … but" or "however … although"."""

from core.fusion.join import Join
from core.fusion.passage import Passage

_TURNS = frozenset(("but", "however", "although", "though", "yet", "whereas"))


def objection(passage: Passage, join: Join) -> str | None:
    first, second = passage.first.last, passage.second
    is_subject_shared = join.mention is not None and passage[join.mention.first] == first.subject
    is_same_verb = first.head.lemma == second.head.lemma != "be"
    if is_subject_shared and is_same_verb and join.arc.label in ("relative", "participle"):
        return f"“{second.head.text}” would be said twice in a row."
    kind = _TURNS if join.conjunction in _TURNS else {join.conjunction} & {"so", "while", "because"}
    for word in passage:
        is_alike = word.lower in kind and word.label in ("cc", "mark", "advmod") and word.index not in join.gone
        if is_alike and (word.lower == join.conjunction or passage.parent(word) in passage.roots):
            return f"“{join.conjunction}” would clash with the “{word.text}” that is already there."
    return None
