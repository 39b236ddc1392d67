"""A sentence with no clause of its own leans on its neighbour: “It rained. Which was a relief.”

A parser that misses a verb also reports a fragment, and a comma would then splice two clauses. So a fragment must
show itself by its first word too.
"""

from collections.abc import Iterator

from core.analysis.sentence import Word
from core.fusion.clause import SUBJECTS, Clause
from core.fusion.connectives import links
from core.fusion.constructions.anchors import name
from core.fusion.correspondence import antecedents
from core.fusion.join import IN_FRONT, Arc, Join
from core.fusion.passage import Passage

_DEPENDENT_CLAUSES = ("relcl", "advcl", "pcomp", "acl")
_PHRASE_OPENERS = frozenset(("a", "an", "one", "especially", "particularly", "mainly", "mostly", "such"))


def joins(passage: Passage) -> Iterator[Join]:
    if is_fragment(passage, 1) and not is_fragment(passage, 0):
        yield from _afterthought(passage)
    elif is_fragment(passage, 0) and passage.second.is_statement:
        yield from _lone_subject(passage) if passage.first.head.pos in ("NOUN", "PROPN") else _opening(passage)


def is_fragment(passage: Passage, side: int) -> bool:
    clause, words = passage.second if side else passage.first, passage.words_of(side)
    opening = words[0]
    if clause.tag:
        return False
    if opening.head == clause.head.index and (opening.label == "mark" or opening.tag in ("WDT", "WP")):
        return clause.is_single and not any(word.text == "," for word in passage.children(clause.head))
    if clause.subject or any(_is_main_verb(passage, word, clause) for word in words):
        return False
    if clause.head.pos in ("NOUN", "PROPN", "NUM"):
        names_someone = side == 0 and any(word.text in ("(", ",") for word in words) and opening.pos == "PROPN"
        verbs = (word for word in passage.children(clause.head, "acl") if word.tag in ("VBN", "VBD"))
        may_be_clause = any(not passage.child(verb, "agent") for verb in verbs)  # "A stamp sold at auction."
        return (opening.lower in _PHRASE_OPENERS and not may_be_clause) or names_someone
    if opening.tag == "IN" and (clause.is_finite or clause.head.tag == "VB"):
        return False  # An order, or an opening phrase that swallowed the subject: "Under French law theft is a crime."
    if side and opening.tag == "IN" and any(word.text == "," for word in words):
        return False  # What follows the comma is too often a clause whose verb was taken for a noun.
    return opening.tag in ("VBG", "VBN", "VBD", "VBZ", "IN", "TO", "CC") or opening.lower in _PHRASE_OPENERS


def _is_main_verb(passage: Passage, word: Word, clause: Clause) -> bool:
    """Any sign of a clause that could stand alone, wherever the parser put it."""
    has_subject = passage.child(word, *SUBJECTS) is not None
    is_stray_verb = word.tag in ("VBD", "VBZ", "VBP", "MD") and not clause.is_finite
    is_inside = any(_is_introduced(passage, above) for above in (word, *passage.ancestors(word)))
    return (has_subject or is_stray_verb) and not is_inside


def _is_introduced(passage: Passage, verb: Word) -> bool:
    """With no "that" or "which", "on the islands you can find deer" may be a main clause as well as a relative."""
    if verb.label == "relcl" and passage.words_of(passage.side(verb))[0].tag == "IN":
        return any(word.tag.startswith("W") for word in passage.subtree(verb)[:2])
    return verb.label in _DEPENDENT_CLAUSES or passage.child(verb, "mark") is not None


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


def _opening(passage: Passage) -> Iterator[Join]:
    first = passage.first
    if not first.is_finite or passage.child(first.head, "mark"):
        yield Join(
            construction="fragment",
            variant="opening phrase",
            explanation="The first sentence cannot stand alone, so it opens the second.",
            arc=Arc(passage.roots[1].index, first.head.index, "modifier"),
            position=IN_FRONT,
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
