"""“In cities, rents rose 8%, while in rural areas they fell 2%.”"""

from collections.abc import Iterator

from core.analysis.sentence import Word
from core.analysis.similarity import are_antonyms
from core.fusion.connectives import connective
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage

_CHANCE_OF_ONE_SUBJECT = 0.1
_OTHERS = frozenset(("other", "others", "another", "rest", "latter", "second", "remainder", "remaining"))


def joins(passage: Passage) -> Iterator[Join]:
    first, second = passage.first.last, passage.second
    if not (first.is_statement and second.is_statement) or first.tense != second.tense or connective(passage):
        return
    if cues := tuple(_parallels(passage)):
        yield Join(
            construction="while",
            variant="while",
            explanation="The sentences set two things side by side; “while” shows the comparison.",
            arc=Arc(passage.roots[0].index, passage.roots[1].index, "subordinate"),
            features={"conjunction": "while"},
            cues=cues,
        )


def _are_told_apart(passage: Passage, one: Word, other: Word) -> bool:
    """ "Bread prices" and "milk prices"."""
    ours, theirs = ({word.lower for word in passage.children(noun, "compound", "amod")} for noun in (one, other))
    return one.lemma == other.lemma and one.pos == "NOUN" and bool(ours and theirs) and ours.isdisjoint(theirs)


def _parallels(passage: Passage) -> Iterator[str]:
    first, second = passage.first.last, passage.second
    if first.subject is None or second.subject is None:
        return
    openers = [[word.lower for word in clause.opener if word.label == "prep"] for clause in (first, second)]
    dated = any(word.entity == "DATE" for head in second.opener for word in passage.subtree(head))
    same_frame = bool(openers[0]) and openers[0] == openers[1] and not dated
    are_opposites = are_antonyms(first.subject.lemma, second.subject.lemma)
    could_be_one = passage.same_thing(first.subject, second.subject) > _CHANCE_OF_ONE_SUBJECT
    could_be_one = could_be_one and not (are_opposites or _are_told_apart(passage, first.subject, second.subject))
    if same_frame:
        yield "same frame"
    elif could_be_one or {first.subject.tag, second.subject.tag} & {"PRP", "EX"} or dated:
        return
    if first.head.lemma == second.head.lemma != "be":
        yield "same verb"
    elif first.predicate and second.predicate and first.predicate.pos == second.predicate.pos in ("ADJ", "NUM"):
        yield "like predicates"
    if are_antonyms(first.head.lemma, second.head.lemma):
        yield "opposite verbs"
    if any(word.lower in _OTHERS for word in (second.subject, *passage.children(second.subject))):
        yield "the others"
    if (not could_be_one and first.subject.lemma == second.subject.lemma) or are_opposites:
        yield "like subjects"
