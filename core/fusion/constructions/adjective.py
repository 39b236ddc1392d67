"""“We hired an honest guide.” A predicate adjective moves before its noun."""

from collections.abc import Iterator

from core.analysis.sentence import Word
from core.fusion.constructions.anchors import Anchor, is_indefinite, subject_anchors
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage

_PREDICATE_ONLY = frozenset(
    "afraid alive alone asleep awake aware ashamed alike ablaze afloat ill well glad sorry sure ready fine present "
    "late responsible certain right wrong due open closed dead over able unable same different true possible".split()
)
"""Adjectives that cannot stand before a noun, or mean something else there."""


def joins(passage: Passage) -> Iterator[Join]:
    for anchor in subject_anchors(passage):
        clause, adjective = anchor.clause, anchor.clause.predicate
        if adjective is None or adjective.tag != "JJ" or adjective.lower in _PREDICATE_ONLY:
            continue
        is_all_it_says = clause.complements == (adjective,) and not (clause.opener or clause.adverbs)
        if (
            is_all_it_says
            and _is_short(passage, adjective)
            and not clause.auxiliaries
            and not clause.conjuncts
            and _has_room(anchor)
        ):
            compounds = passage.children(anchor.noun, "compound", "nmod")
            front = min(word.index for word in (*compounds, anchor.noun))
            yield Join(
                construction="adjective",
                variant=anchor.place,
                explanation=f"{anchor.identity}; “{passage.phrase(adjective)}” moves in front of the noun.",
                arc=Arc(anchor.noun.index, adjective.index, "attribute"),
                set_off=False,
                position=front - anchor.noun.index - 0.5,
                mergers=(anchor.merger,),
                gone=anchor.gone | {clause.head.index},
            )


def _is_short(passage: Passage, adjective: Word) -> bool:
    """ "very old" and "steep and narrow" can stand before a noun; "proud of it" cannot."""
    return all(
        (word.label == "advmod" and word.index < adjective.index)
        or (word.label == "cc" and word.lower == "and")
        or (
            word.label == "conj"
            and word.tag == "JJ"
            and word.lower not in _PREDICATE_ONLY
            and not passage.children(word)
        )
        for word in passage.children(adjective)
    )


def _has_room(anchor: Anchor) -> bool:
    passage, noun = anchor.passage, anchor.noun
    crowded = passage.child(noun, "amod", "conj")
    in_step = passage.first.tense == passage.second.tense or anchor.clause.tense == "present"
    return is_indefinite(passage, noun) and anchor.place != "first inside" and in_step and not crowded
