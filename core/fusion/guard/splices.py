"""Two clauses that could stand alone need more than a comma between them."""

from core.fusion.clause import SUBJECTS, Clause
from core.fusion.join import Join
from core.fusion.passage import Passage


def objection(passage: Passage, join: Join) -> str | None:
    if _hides_a_clause(passage, join):
        return "The second sentence goes on to another clause, which cannot hang on the same noun."
    if join.conjunction or join.arc.label in ("relative", "parataxis") or join.construction == "absolute":
        return None
    top = passage[join.arc.dependent]
    inner = (word for word in passage.children(top, "ccomp", "conj", "parataxis") if not passage.child(word, "mark"))
    for word in (top, *(inner if join.construction == "fragment" else ())):
        subject = passage.child(word, *SUBJECTS)
        has_subject = subject is not None and subject.index not in join.gone and subject.tag not in ("WDT", "WP")
        if has_subject and Clause(passage, word).is_finite and not passage.child(word, "mark"):
            return "That would be a comma splice."
    return None


def _hides_a_clause(passage: Passage, join: Join) -> bool:
    """ "It is poor and the state taxes farms": where a verb can be a noun, the parser may miss the second clause."""
    predicate = passage.second.predicate
    if predicate is None or predicate.pos != "ADJ" or join.mention is None or join.arc.head != join.mention.first:
        return False
    following = passage.words[predicate.index + 1 : predicate.index + 3]
    return [word.lower for word in following[:1]] == ["and"] and following[-1].pos in ("DET", "PRON")
