"""“The shop sells maps and lanterns”; “was born in Hull in 1950”. The subject and the verb are said once."""

from collections.abc import Iterator
from dataclasses import replace

from core.analysis.coreference.association import field_of
from core.analysis.sentence import Word
from core.fusion.connectives import Link, links
from core.fusion.constructions.anchors import shared_subject
from core.fusion.correspondence import word_merger
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage

_PREDICATES = ("attr", "acomp")
_MANY_SENSES = frozenset(
    "make take catch leave run get give keep lose break hold pay do draw raise strike miss".split()
)
"""Their objects must be of one field, or the result is "caught a bus and a cold"."""


def joins(passage: Passage) -> Iterator[Join]:
    merger = shared_subject(passage)
    host, second = passage.first.last, passage.second
    if merger is None or not second.is_single or host.conjuncts or second.conjuncts or host.opener:
        return
    verbs, repeated = (*host.auxiliaries, host.head), (*second.auxiliaries, second.head)
    if [w.lower for w in verbs] != [w.lower for w in repeated] or not (host.complements and second.complements):
        return
    said = passage.written(verbs[0], verbs[-1])
    for link in links(passage):
        left = [word for word in (*second.opener, *second.adverbs) if word.index not in link.gone]
        if left or link.conjunction not in ("and", "but", "or") or (host.adverbs and host.head.lemma != "be"):
            continue
        head, *others = theirs = tuple(word for word in second.complements if word.index not in link.gone)
        join = Join(
            construction="shared verb",
            variant=link.name,
            explanation=f"Both sentences have the same subject and “{said}”, so these are said once.",
            arc=Arc(host.head.index, head.index, "conjunct"),
            features={"conjunction": link.conjunction, "level": "phrase"},
            set_off=any(word.text == "," for word in passage.words_of(0)[host.head.index :]),
            moved=tuple(Arc(head.index, word.index, word.label) for word in others),
            mergers=(merger, *map(word_merger, verbs, repeated)),
            gone=passage.indexes(passage[merger.second]) | {word.index for word in repeated} | link.gone,
            cues=(f"{host.complements[0].label} {head.label}",),
        )
        yield from _ways(passage, host.complements, theirs, join, link)


def _ways(passage: Passage, ours: tuple[Word, ...], theirs: tuple[Word, ...], join: Join, link: Link) -> Iterator[Join]:
    if _are_parallel(passage, ours, theirs):
        if link.conjunction != "and" or not passage.child(ours[-1], "conj"):
            yield join
        if link.conjunction == "and" and link.replaces:
            features = {"conjunction": "as well as", "level": "phrase"}
            yield replace(join, variant="as well as", features=features, set_off=True)
    elif link == Link("and") and _answer_different_questions(passage, ours, theirs):
        arc = replace(join.arc, label="modifier")
        yield replace(join, variant="further detail", arc=arc, features={}, set_off=len(ours) > 1)


def _are_parallel(passage: Passage, ours: tuple[Word, ...], theirs: tuple[Word, ...]) -> bool:
    """Neither half may have a modifier that a reader would spread to the other."""
    if ours[0].label in _PREDICATES and theirs[0].label in _PREDICATES:
        return ours[0].label == theirs[0].label and not passage.child(ours[0], "conj")
    if [word.label for word in ours] != [word.label for word in theirs]:
        return False
    if any(word.label not in ("dobj", "prep", "agent") for word in ours):
        return False
    if ours[0].label in ("prep", "agent"):
        return ours[0].lower == theirs[0].lower and _is_time(passage, ours[0]) == _is_time(passage, theirs[0])
    if passage[ours[0].head].lemma in _MANY_SENSES and field_of(passage, ours[0]) != field_of(passage, theirs[0]):
        return False
    has_modifier_before = passage.subtree(ours[0])[0] != ours[0]
    return not has_modifier_before or passage.subtree(theirs[0])[0] != theirs[0] or theirs[0].pos == "PROPN"


def _answer_different_questions(passage: Passage, ours: tuple[Word, ...], theirs: tuple[Word, ...]) -> bool:
    """One says when, or by whom, and the other does not."""
    if any(word.label not in ("prep", "agent") for word in (*ours, *theirs)):
        return False
    kinds = [{"when" if _is_time(passage, word) else word.label for word in words} for words in (ours, theirs)]
    return kinds[0].isdisjoint(kinds[1])


def _is_time(passage: Passage, preposition: Word) -> bool:
    return any(word.entity in ("DATE", "TIME") for word in passage.children(preposition))
