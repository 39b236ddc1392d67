"""Cutting a finite clause down to a participle or a bare predicate."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.analysis.sentence import Word
from core.fusion.clause import SUBJECTS, Clause
from core.fusion.join import Arc


@dataclass(frozen=True)
class Reduction:
    form: str
    """-ing, passive, noun, adjective or place."""
    head: Word
    gone: frozenset[int] = frozenset()
    inflections: Mapping[int, str] = field(default_factory=dict)
    moved: tuple[Arc, ...] = ()


def participial(clause: Clause) -> Reduction | None:
    """ "closed" as "closing", "is rising" as "rising", "was built" as "built"; with every conjoined verb likewise."""
    first = _participle(clause)
    if first is None or _has_stray_verb(clause):
        return None
    if first.form == "-ing" and any(word.lower in ("then", "also", "too") for word in clause.adverbs):
        return None
    gone, inflections = set(first.gone), dict(first.inflections)
    for conjunct in clause.conjuncts:
        shares_auxiliary = clause.auxiliaries and not conjunct.auxiliaries and conjunct.head.tag in ("VBN", "VBG")
        if shares_auxiliary:
            continue
        other = _participle(conjunct)
        if other is None or other.form != first.form:
            return None
        gone |= other.gone
        inflections |= other.inflections
    return Reduction(first.form, clause.head, frozenset(gone), inflections)


def verbless(clause: Clause) -> Reduction | None:
    """ "is a judge" as "a judge": the predicate takes over the other dependents of "be"."""
    if clause.head.lemma != "be" or clause.auxiliaries or clause.conjuncts or clause.is_negated:
        return None
    head = clause.predicate or next((word for word in clause.complements if word.label == "prep"), None)
    if head is None or clause.tree.child(clause.head, "ccomp", "xcomp", "expl"):
        return None
    form = "place" if head.label == "prep" else "noun" if head.label == "attr" else "adjective"
    others = (word for word in clause.tree.children(clause.head) if word not in (head, clause.subject))
    moved = tuple(Arc(head.index, word.index, word.label) for word in others)
    return Reduction(form, head, frozenset({clause.head.index}), moved=moved)


def _has_stray_verb(clause: Clause) -> bool:
    """A finite verb that the parser tied on loosely would be left in its tense beside the participle."""
    tree, known = clause.tree, [clause.head, *(conjunct.head for conjunct in clause.conjuncts)]
    for word in tree.subtree(clause.head):
        if word.tag in ("VBD", "VBZ", "VBP") and word not in known and word.label not in ("aux", "auxpass"):
            above = (word, *tree.ancestors(word))
            subordinate = (w for w in above if w.label in ("relcl", "ccomp", "pcomp", "advcl"))
            if not any(tree.child(verb, *SUBJECTS) for verb in subordinate):
                return True
    return False


def _participle(clause: Clause) -> Reduction | None:
    head, auxiliaries = clause.head, clause.auxiliaries
    is_auxiliary = head.lower in ("going", "used", "has", "have", "had") and clause.tree.child(head, "xcomp")
    if clause.is_negated or is_auxiliary or not head.tag.startswith("V"):
        return None
    if not auxiliaries:
        return None if head.lemma == "be" else Reduction("-ing", head, inflections={head.index: "VBG"})
    may_be_has = auxiliaries[0].lower == "'s" and head.tag != "VBG"
    if len(auxiliaries) == 1 and auxiliaries[0].lemma == "be" and not may_be_has and head.tag in ("VBG", "VBN", "VBD"):
        return Reduction("-ing" if head.tag == "VBG" else "passive", head, frozenset({auxiliaries[0].index}))
    return None
