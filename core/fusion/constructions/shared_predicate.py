"""“The oven and the kettle are broken.”"""

from collections.abc import Iterator

from core.analysis.sentence import Word
from core.fusion.clause import Clause
from core.fusion.connectives import links
from core.fusion.constructions.anchors import shared_subject
from core.fusion.correspondence import word_merger
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage

_SINGULAR_WORDS = frozenset(("a", "an", "his", "her", "its", "himself", "herself", "itself", "once", "twice"))
_MUTUAL = frozenset("marry divorce separate meet fight argue agree disagree differ talk collide merge kiss".split())
"""Said of two subjects at once, they are done to each other."""
_PLURAL_TAGS = {"VBZ": "VBP", "VBD": "plural past"}


def joins(passage: Passage) -> Iterator[Join]:
    first, second = passage.first, passage.second
    if first.subject is None or second.subject is None or not (first.is_statement and second.is_statement):
        return
    if first.subject.pos not in ("NOUN", "PROPN") or second.subject.pos not in ("NOUN", "PROPN"):
        return
    if not (first.is_single and second.is_single) or first.opener or first.conjuncts or shared_subject(passage):
        return
    if first.head.lemma in _MUTUAL:
        return
    ours = _predicate(passage, first, frozenset())
    if any(word.lower in _SINGULAR_WORDS or word.tag == "CD" or word.label == "attr" for word in ours):
        return  # Said of both subjects, "bought a car" would be one car.
    additive = frozenset(word.index for word in passage.children(second.head) if word.lower in ("also", "too"))
    for link in links(passage):
        theirs = _predicate(passage, second, link.gone | additive)
        if link.conjunction == "and" and [word.lower for word in ours] == [word.lower for word in theirs]:
            needs_plural = first.verb.tag == "VBZ" or first.verb.lower == "was"
            yield Join(
                construction="shared predicate",
                variant=link.name,
                explanation="Both sentences say the same of their subjects, so it is said once.",
                arc=Arc(first.subject.index, second.subject.index, "conjunct"),
                features={"conjunction": "and", "level": "phrase"},
                set_off=False,
                mergers=(word_merger(first.head, second.head),),
                gone=frozenset(word.index for word in theirs) | link.gone | additive,
                inflections={first.verb.index: _PLURAL_TAGS[first.verb.tag]} if needs_plural else {},
            )


def _predicate(passage: Passage, clause: Clause, gone: frozenset[int]) -> list[Word]:
    apart = gone | (passage.indexes(clause.subject) if clause.subject else frozenset())
    return [word for word in passage.subtree(clause.head) if word.index not in apart and not word.is_punctuation]
