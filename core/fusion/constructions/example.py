"""“The farm grows old varieties, such as spelt”; “There are two ways: by sea and by air.”"""

from collections.abc import Iterator

from core.analysis.sentence import Word
from core.fusion.connectives import connective
from core.fusion.constructions.anchors import shared_subject, subject_anchors
from core.fusion.constructions.reduction import verbless
from core.fusion.correspondence import word_merger
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage


def joins(passage: Passage) -> Iterator[Join]:
    yield from _such_as(passage)
    yield from _subject_such_as(passage)
    for anchor in subject_anchors(passage):
        reduced = verbless(anchor.clause)
        if reduced is None or anchor.place != "at the end" or anchor.clause.opener or anchor.clause.adverbs:
            continue
        if passage.child(anchor.noun, "nummod") and passage.child(reduced.head, "conj") and reduced.form == "noun":
            yield Join(
                construction="examples",
                variant="colon",
                explanation=f"{anchor.identity}; a colon leads to the list.",
                arc=Arc(passage.roots[0].index, reduced.head.index, "parataxis"),
                features={"mark": ":"},
                set_off=False,
                moved=reduced.moved,
                mergers=(anchor.merger,),
                gone=anchor.gone | reduced.gone,
            )


def _such_as(passage: Passage) -> Iterator[Join]:
    kinds = [word for word in passage.words_of(0) if word.tag == "NNS" and passage.ends_sentence(word)]
    instance = _instance(passage)
    if instance is None or not kinds:
        return
    if shared_subject(passage) is not None and [kind.label for kind in kinds] != [instance.label]:
        return  # "sells toys for pets, such as…" would give examples of the pets.
    if shared_subject(passage) is None and _could_be_of_another_kind(passage, kinds[-1], instance):
        return
    merger, found = shared_subject(passage), connective(passage)
    same_verb = merger is not None and passage.first.last.head.lemma == passage.second.head.lemma
    yield Join(
        construction="examples",
        variant="such as",
        explanation=f"The second sentence gives examples of the {kinds[-1].text}; “such as” brings them in.",
        arc=Arc(kinds[-1].index, instance.index, "subordinate"),
        features={"conjunction": "such as"},
        mergers=(merger, word_merger(passage.first.last.head, passage.second.head)) if merger and same_verb else (),
        gone=passage.indexes(passage.roots[1]) - passage.indexes(instance) | (found.indexes if found else set()),
    )


def _subject_such_as(passage: Passage) -> Iterator[Join]:
    """ "Some birds, such as swallows, migrate": the second sentence says the same again of an example."""
    first, second, found = passage.first, passage.second, connective(passage)
    if found is None or found.relation != "example" or first.subject is None or second.subject is None:
        return
    ours, theirs = (
        [word for word in passage.subtree(clause.head) if word.index not in apart and not word.is_punctuation]
        for clause, apart in (
            (first, passage.indexes(first.subject)),
            (second, passage.indexes(second.subject) | found.indexes),
        )
    )
    is_same = [word.lemma for word in ours] == [word.lemma for word in theirs] and first.tense == second.tense
    if is_same and first.subject.tag == "NNS" and passage.subtree(first.subject)[-1] == first.subject:
        yield Join(
            construction="examples",
            variant="such as, in the subject",
            explanation=f"The second sentence gives an example of the {first.subject.lower}; “such as” brings it in.",
            arc=Arc(first.subject.index, second.subject.index, "subordinate"),
            features={"conjunction": "such as"},
            mergers=(word_merger(first.head, second.head),),
            gone=frozenset(word.index for word in theirs) | found.indexes,
        )


def _could_be_of_another_kind(passage: Passage, kind: Word, instance: Word) -> bool:
    """ "Several cities have new taxes. Examples include Venice": Venice is no tax."""
    rivals = [word for word in passage.words_of(0) if word.tag == "NNS" and word != kind and word.label != "compound"]
    sort = passage.agreement(instance).animacy
    return passage.agreement(kind).animacy is not sort and any(passage.agreement(w).animacy is sort for w in rivals)


def _instance(passage: Passage) -> Word | None:
    """The phrase that gives the examples, if the rest of the second sentence only says that they are examples."""
    first, second, found = passage.first.last, passage.second, connective(passage)
    signal = found.indexes if found and found.relation == "example" else frozenset[int]()
    if signal and not second.is_finite and second.head.pos in ("NOUN", "PROPN"):
        return second.head
    if second.subject is None or second.conjuncts or second.is_negated or len(second.complements) != 1:
        return None
    if any(word.index not in signal for word in (*second.opener, *second.adverbs)):
        return None
    names_examples = passage.phrase(second.subject).lower() in ("examples", "some examples")
    if names_examples and second.head.lemma in ("be", "include") and not second.auxiliaries:
        return second.complements[0]
    verbs = [[word.lower for word in (*clause.auxiliaries, clause.head)] for clause in (first, second)]
    repeats = verbs[0] == verbs[1] and shared_subject(passage) is not None and not first.is_negated
    if not (signal and repeats):
        return None
    complement = second.complements[0]
    if complement.label == "prep" and complement.lower in (word.lower for word in first.complements[-1:]):
        return passage.child(complement, "pobj")
    return complement if complement.label == "dobj" else None
