"""“The fault was not in the pump but in the valve.”"""

from collections.abc import Iterator

from core.fusion.connectives import connective
from core.fusion.constructions.anchors import shared_subject
from core.fusion.correspondence import word_merger
from core.fusion.join import Arc, Join, Merger
from core.fusion.passage import Passage


def joins(passage: Passage) -> Iterator[Join]:
    first, second = passage.first.last, passage.second
    is_denied = any(passage.child(word, "neg") for word in (first.head, *first.complements[:1]))
    if not is_denied or second.is_negated or first.conjuncts or second.conjuncts:
        return
    found = connective(passage)
    gone = found.indexes if found and found.relation == "replacement" else frozenset[int]()
    if any(word.index not in gone for word in (*second.opener, *second.adverbs)) or not second.is_single:
        return
    merger = shared_subject(passage) or _same_pointer(passage)
    if merger is None or first.head.lemma != second.head.lemma or not (first.complements and second.complements):
        return
    verbs = [[word.lower for word in clause.auxiliaries if word.lemma != "do"] for clause in (first, second)]
    head, *others = second.complements
    if verbs[0] == verbs[1] and first.tense == second.tense and _are_alternatives(passage, head.label, bool(gone)):
        yield Join(
            construction="not X but Y",
            variant="be" if first.head.lemma == "be" else "other verb",
            explanation="The second sentence gives what the first denies, so “not … but” can hold both.",
            arc=Arc(first.head.index, head.index, "conjunct"),
            features={"conjunction": "but", "level": "phrase"},
            set_off=len(passage.words_of(0)) - first.head.index > 8,
            moved=tuple(Arc(head.index, word.index, word.label) for word in others),
            mergers=(merger, word_merger(first.head, second.head)),
            gone=passage.indexes(passage[merger.second], *second.auxiliaries) | {second.head.index} | gone,
        )


def _same_pointer(passage: Passage) -> Merger | None:
    """ "This is not a drill. It is a fire.": the subjects need no antecedent to be the same."""
    ours, theirs = passage.first.last.subject, passage.second.subject
    if ours and theirs and ours.lower in ("it", "this", "that") and theirs.lower in ("it", ours.lower):
        return word_merger(ours, theirs)
    return None


def _are_alternatives(passage: Passage, label: str, is_signalled: bool) -> bool:
    """ "not big but old" needs the author's "instead"; two nouns or two like phrases compete by themselves."""
    ours = passage.first.last.complements[0].label
    return ours == label and (is_signalled or label != "acomp")
