"""“The port closed, which delayed shipments”, or “…, delaying shipments”: "This" is the whole first sentence."""

from collections.abc import Iterator
from functools import partial

from core.analysis.agreement import Animacy
from core.analysis.sentence import Word
from core.fusion.connectives import connective
from core.fusion.constructions.reduction import participial, verbless
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage

_EVENT_NOUNS = frozenset(
    "move decision fact action change process result situation event development act step approach arrangement "
    "practice effect success feature method".split()
)
_TIMES = (
    ("after", "this"),
    ("after", "that"),
    ("following", "this"),
    ("before", "this"),
    ("during", "this", "time"),
    ("during", "that", "time"),
    ("at", "this", "point"),
    ("at", "that", "point"),
    ("by", "this", "time"),
    ("in", "this", "case"),
    ("in", "that", "case"),
)


def joins(passage: Passage) -> Iterator[Join]:
    second = passage.second
    if second.subject is not None and second.can_lose_subject and second.is_single and not connective(passage):
        yield from _as_subject(passage, second.subject)
        yield from _as_time(passage)


def _as_time(passage: Passage) -> Iterator[Join]:
    """ "After this, …" as ", after which …"."""
    for phrase in map(passage.subtree, passage.second.opener[:1]):
        if tuple(word.lower for word in phrase) in _TIMES and passage.first.is_finite:
            comma = passage[phrase[-1].index + 1]
            yield Join(
                construction="which clause",
                variant="after which",
                explanation=f"“{passage.written(phrase[0], phrase[-1])}” points back to the first sentence.",
                arc=Arc(passage.roots[0].index, passage.second.head.index, "relative"),
                features={"gap": "filled", "antecedent": "thing"},
                gone=frozenset({comma.index} if comma.text == "," else ()),
                replacements={phrase[1].index: "which"},
            )


def _identifies(passage: Passage, predicate: Word) -> bool:
    """ "This is The Tower" and "This is the time when…" point at a thing or a moment, not at a claim."""
    is_concrete = passage.agreement(predicate).animacy in (Animacy.PERSON, Animacy.PLACE, Animacy.GROUP, Animacy.ANIMAL)
    return (
        predicate.pos == "PROPN"
        or (is_concrete and predicate.pos == "NOUN")
        or passage.subtree(predicate)[0].lower in ("the", "all")
    )


def _as_subject(passage: Passage, pointer: Word) -> Iterator[Join]:
    second = passage.second
    words = [word.lower for word in passage.subtree(pointer)]
    names_event = len(words) == 2 and words[0] == "this" and words[1] in _EVENT_NOUNS
    if not (words in (["this"], ["that"]) or names_event) or not passage.first.is_finite:
        return
    points_ahead = second.head.lemma == "be" and passage[second.head.index + 1].lower == "what"
    if points_ahead or (second.predicate is not None and _identifies(passage, second.predicate)):
        return
    root, subject = passage.roots[0].index, passage.indexes(pointer)
    explanation = f"“{passage.phrase(pointer)}” is what the first sentence says."
    join = partial(Join, explanation=explanation, cues=(words[-1],))
    yield join(
        construction="which clause",
        variant="which",
        arc=Arc(root, second.head.index, "relative"),
        features={"gap": "clause", "antecedent": "thing"},
        gone=subject,
    )
    reduced = participial(second) or verbless(second)
    if reduced and not second.opener and reduced.form != "adjective":
        is_verb = reduced.form in ("-ing", "passive")
        yield join(
            construction="participle" if is_verb else "apposition",
            variant=f"comment, {reduced.form}",
            arc=Arc(root, reduced.head.index, "participle" if is_verb else "apposition"),
            gone=subject | reduced.gone,
            inflections=reduced.inflections,
            moved=reduced.moved,
        )
