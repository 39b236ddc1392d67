"""Two clauses that could stand alone need more than a comma between them."""

from core.fusion.clause import SUBJECTS, Clause
from core.fusion.join import Join
from core.fusion.passage import Passage


def objection(passage: Passage, join: Join) -> str | None:
    if join.conjunction or join.arc.label in ("relative", "parataxis", "absolute"):
        return None
    top = passage[join.arc.dependent]
    inner = (word for word in passage.children(top, "ccomp", "conj", "parataxis") if not passage.child(word, "mark"))
    for word in (top, *(inner if join.construction == "fragment" else ())):
        subject = passage.child(word, *SUBJECTS)
        has_subject = subject is not None and subject.index not in join.gone and subject.tag not in ("WDT", "WP")
        if has_subject and Clause(passage, word).is_finite and not passage.child(word, "mark"):
            return "That would be a comma splice."
    return None
