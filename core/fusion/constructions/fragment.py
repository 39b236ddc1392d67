"""A sentence with no clause of its own leans on its neighbour: “It rained. Which was a relief.”"""

from collections.abc import Iterator

from core.fusion.clause import SUBJECTS
from core.fusion.connectives import links
from core.fusion.constructions.anchors import name
from core.fusion.correspondence import antecedents
from core.fusion.join import IN_FRONT, Arc, Join
from core.fusion.passage import Passage


def joins(passage: Passage) -> Iterator[Join]:
    first, second = passage.first, passage.second
    if _leans_back(passage):
        yield from _afterthought(passage)
    elif not first.is_finite and not first.tag and second.is_statement and second.subject is not None:
        if first.head.pos in ("NOUN", "PROPN"):
            yield from _lone_subject(passage)
        elif first.head.pos in ("ADP", "SCONJ") or first.head.tag in ("VBN", "VBG"):
            yield Join(
                construction="fragment",
                variant="opening phrase",
                explanation="The first sentence has no main verb, so it can open the second.",
                arc=Arc(passage.roots[1].index, first.head.index, "modifier"),
                position=IN_FRONT,
            )


def _leans_back(passage: Passage) -> bool:
    second, opening = passage.second, passage.words_of(1)[0]
    is_dependent = opening.tag in ("WDT", "WP", "WP$") and opening.head == second.head.index
    is_marked = passage.child(second.head, "mark") == opening
    lacks_subject = passage.child(second.head, *SUBJECTS) is None and second.verb.tag != "VB"
    return not second.tag and (is_dependent or is_marked or lacks_subject)


def _afterthought(passage: Passage) -> Iterator[Join]:
    second = passage.second
    link = next(links(passage), None)
    lacks_subject = second.is_finite and passage.child(second.head, *SUBJECTS) is None
    if link is not None and link.coordinates and (link.replaces or lacks_subject):
        role, features, gone = "conjunct", {"conjunction": link.conjunction, "level": "predicate"}, link.gone
    elif lacks_subject:
        return
    else:
        role, features, gone = "modifier", {}, frozenset()
    yield Join(
        construction="fragment",
        variant=f"afterthought, {role}",
        explanation="The second sentence cannot stand alone, so it finishes the first.",
        arc=Arc(passage.roots[0].index, second.head.index, role),
        features=features,
        gone=gone,
        cues=(passage.words_of(1)[0].tag,),
    )


def _lone_subject(passage: Passage) -> Iterator[Join]:
    """ "Ada Voss (1901–1980), a painter. She was born in Kiel." """
    noun, second = passage.first.head, passage.second
    if second.subject is None or second.opener:
        return
    for merger in antecedents(passage, second.subject):
        if merger.first == noun.index:
            yield Join(
                construction="fragment",
                variant="lone subject",
                explanation=f"The first sentence only names {name(passage, noun)}, the subject of the second.",
                arc=Arc(second.head.index, noun.index, "modifier"),
                set_off=any(word.text == "," for word in passage.children(noun)),
                position=IN_FRONT,
                mergers=(merger,),
                gone=passage.indexes(second.subject),
            )
