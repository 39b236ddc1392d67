"""A sentence can turn only once: no "but … but", "so … so" or "however … although"."""

from core.fusion.join import Join
from core.fusion.passage import Passage

_TURNS = frozenset(("but", "however", "although", "though", "yet", "whereas"))


def objection(passage: Passage, join: Join) -> str | None:
    kind = _TURNS if join.conjunction in _TURNS else {join.conjunction} & {"so", "while", "because"}
    for word in passage:
        if word.lower in kind and word.index not in join.gone and word.label in ("cc", "mark", "advmod"):
            if word.head in (root.index for root in passage.roots) or word.lower == join.conjunction:
                return f"“{join.conjunction}” would clash with the “{word.text}” that is already there."
    return None
