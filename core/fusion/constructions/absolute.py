"""“Rents rose across the city, with the centre rising fastest.”"""

from collections.abc import Iterator

from core.analysis.agreement import Animacy
from core.analysis.sentence import Word
from core.fusion.connectives import connective
from core.fusion.constructions.anchors import shared_subject
from core.fusion.constructions.reduction import Reduction, participial, verbless
from core.fusion.correspondence import antecedents
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage

_LONGEST_SUBJECT = 9
_PARTS = frozenset("each some many most several all both other others rest remainder majority first last only".split())


def joins(passage: Passage) -> Iterator[Join]:
    second = passage.second
    subject = second.subject
    if subject is None or not (second.is_statement and second.is_single) or second.opener or connective(passage):
        return
    if not passage.first.is_statement or passage.first.last.tense != second.tense:
        return
    if subject.label == "expl":
        owner = passage.first.subject
        if owner and passage.first.is_single and passage.agreement(owner).animacy in (Animacy.PLACE, Animacy.GROUP):
            yield from _possession(passage, "there is")
    elif shared_subject(passage):
        if second.head.lemma == "have" and passage.child(second.head, "dobj"):
            yield from _possession(passage, "has")
    elif subject.tag != "PRP" and len(passage.subtree(subject)) <= _LONGEST_SUBJECT and _elaborates(passage, subject):
        reduced = participial(second)
        if reduced is None and (bare := verbless(second)) and bare.form == "noun":
            yield _circumstance(passage, Reduction("being", second.head, inflections={second.head.index: "VBG"}))
        elif reduced is not None:
            yield _circumstance(passage, reduced)
        yield from _bare(passage, subject)


def _elaborates(passage: Passage, subject: Word) -> bool:
    """ "With" makes the second sentence a detail of the first, so its subject must be part of what that names."""
    if passage.second.report or subject.pos == "PROPN" or passage.first.last.is_negated:
        return False
    words = passage.subtree(subject)
    named = {word.lemma for word in passage.words_of(0) if word.pos == "NOUN"}
    is_part = any(word.lower in _PARTS or word.tag in ("PRP$", "JJS", "CD") for word in words)
    is_same = any(passage.same_thing(word, subject) > 0.3 for word in passage.words_of(0) if word.pos == "NOUN")
    return is_part or (not is_same and subject.lemma in named)


def _bare(passage: Passage, subject: Word) -> Iterator[Join]:
    """ "She read it, her voice shaking": the state of something that belongs to the first subject needs no "with"."""
    second, owner, host = passage.second, passage.child(subject, "poss"), passage.first.last
    if owner is None or owner.tag != "PRP$" or host.subject is None or host.head.lemma in ("be", "have"):
        return
    if second.verb.lemma != "be" or host.is_passive or passage.child(second.head, "agent"):
        return
    is_named_before = any(word.lemma == subject.lemma for word in passage.words_of(0))
    if is_named_before or any(word.entity in ("DATE", "TIME") for word in passage.words_of(1)):
        return
    reduced = participial(second) or verbless(second)
    if reduced and reduced.form != "noun" and any(m.first == host.subject.index for m in antecedents(passage, owner)):
        moved = (*reduced.moved, Arc(reduced.head.index, subject.index, subject.label)) if reduced.moved else ()
        yield Join(
            construction="absolute",
            variant="bare",
            explanation="The second sentence gives a circumstance of the first, so it needs no verb of its own.",
            arc=Arc(host.head.index, reduced.head.index, "modifier"),
            moved=moved,
            gone=reduced.gone,
        )


def _possession(passage: Passage, variant: str) -> Iterator[Join]:
    """ "It has two halls" and "There are two halls" as "with two halls"."""
    second = passage.second
    thing = passage.child(second.head, "dobj", "attr")
    if thing is None or second.subject is None or second.auxiliaries or second.conjuncts or second.adverbs:
        return
    merger = shared_subject(passage)
    others = (word for word in passage.children(second.head) if word not in (thing, second.subject))
    yield Join(
        construction="absolute",
        variant=variant,
        explanation="The second sentence only says what there is, so “with” can carry it.",
        arc=Arc(passage.first.last.head.index, thing.index, "absolute"),
        moved=tuple(Arc(thing.index, word.index, word.label) for word in others),
        mergers=(merger,) if merger else (),
        gone=passage.indexes(second.subject) | {second.head.index},
    )


def _circumstance(passage: Passage, reduced: Reduction) -> Join:
    return Join(
        construction="absolute",
        variant=reduced.form,
        explanation="The second sentence gives a circumstance of the first, so “with” can carry it.",
        arc=Arc(passage.first.last.head.index, reduced.head.index, "absolute"),
        gone=reduced.gone,
        inflections=reduced.inflections,
    )
