"""“She moved to Lisbon, where she opened a clinic.”"""

from collections.abc import Iterator

from core.analysis.agreement import Animacy
from core.analysis.sentence import Word
from core.fusion.connectives import connective
from core.fusion.constructions.anchors import name, shared_subject
from core.fusion.correspondence import antecedents
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage

_PLACE_PREPOSITIONS = ("in", "at", "to", "into", "inside", "near", "on")
_GOING_AND_STAYING = frozenset(
    "move go return travel attend study enter join enrol enroll arrive live settle work transfer emigrate relocate "
    "flee reach visit educate stay come head graduate trade sign loan".split()
)
_SAME_TIME = ("that year", "in that year", "that day", "on that day", "at that time", "at this time", "at that point")


def joins(passage: Passage) -> Iterator[Join]:
    second = passage.second
    if not second.is_statement or second.tag or connective(passage):
        return
    adjuncts = [*second.opener, *second.complements]
    for word in adjuncts:
        adjuncts += passage.children(word) if word.label in ("xcomp", "acomp") else ()
    for place in _final_nouns(passage):
        pointers = [word for word in adjuncts if _points_to(passage, word, place)]
        if not (_is_place(passage, place) or _is_twice_a_setting(passage, place, pointers)):
            continue
        for pointer in pointers:
            yield _join(passage, place, "place", pointer)
        if not pointers and _stays_at(passage, place):
            yield _join(passage, place, "place", None)
    for word in second.opener:
        if passage.phrase(word).lower() in _SAME_TIME:
            dates = (noun for noun in _final_nouns(passage) if noun.entity in ("DATE", "TIME"))
            yield from (_join(passage, date, "time", word) for date in dates)


def _final_nouns(passage: Passage) -> Iterator[Word]:
    for word in passage.words_of(0):
        if word.label in ("pobj", "dobj") and word.tag != "PRP" and passage.ends_sentence(word):
            yield word


def _is_place(passage: Passage, noun: Word) -> bool:
    animacy = passage.agreement(noun).animacy
    preposition = passage[noun.head].lower
    if noun.label == "pobj" and preposition not in _PLACE_PREPOSITIONS:
        return False
    return animacy in (Animacy.PLACE, Animacy.GROUP) or (preposition == "at" and noun.pos == "PROPN")


def _is_twice_a_setting(passage: Passage, noun: Word, pointers: list[Word]) -> bool:
    """ "…in the cellar. Monks stored cheese in the cellar": the author has said twice that it is a place."""
    is_thing = passage.agreement(noun).animacy is Animacy.THING and passage[noun.head].lower in ("in", "at", "into")
    return is_thing and any(pointer.lower in (passage[noun.head].lower, "there") for pointer in pointers)


def _points_to(passage: Passage, adjunct: Word, place: Word) -> bool:
    if passage.phrase(adjunct).lower() in ("there", "here", "while there"):
        return True
    noun = passage.child(adjunct, "pobj") if adjunct.lower in ("in", "at") else None
    return noun is not None and any(merger.first == place.index for merger in antecedents(passage, noun))


def _stays_at(passage: Passage, place: Word) -> bool:
    """Someone goes to a place and then does something, and no other place or time is named for it."""
    verb = next((word for word in passage.ancestors(place) if word.pos == "VERB"), None)
    if verb is None or verb.lemma not in _GOING_AND_STAYING or shared_subject(passage) is None:
        return False
    second = passage.second
    elsewhere = any(word.entity in ("GPE", "LOC", "FAC") for word in passage.words_of(1))
    later = any(word.lower in ("later", "then", "afterwards", "subsequently") for word in second.adverbs)
    moves_on = second.head.lemma in _GOING_AND_STAYING - {"study", "work", "live", "graduate"}
    return second.tense == passage.first.tense and not (elsewhere or later or moves_on or second.opener)


def _join(passage: Passage, noun: Word, gap: str, pointer: Word | None) -> Join:
    if pointer is None:
        explanation = f"The second sentence tells what happened at that place: {name(passage, noun)}."
    else:
        explanation = f"“{passage.phrase(pointer)}” points to {name(passage, noun)}."
    return Join(
        construction="where or when",
        variant=gap if pointer else "place understood",
        explanation=explanation,
        arc=Arc(noun.index, passage.second.head.index, "relative"),
        features={"gap": gap, "antecedent": "thing"},
        gone=passage.indexes(pointer) if pointer else frozenset(),
    )
