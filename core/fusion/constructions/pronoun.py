"""“Brandt left in May, and in June she joined Norvik.” A name that the join would repeat becomes a pronoun."""

from collections.abc import Iterator
from dataclasses import replace

from core.analysis.agreement import Agreement, Animacy, Number
from core.fusion.constructions.anchors import shared_subject
from core.fusion.join import Join
from core.fusion.passage import Passage

_GENDERS = {"he": ("he", "him", "his", "himself"), "she": ("she", "her", "herself")}


def with_pronoun(passage: Passage, join: Join) -> Iterator[Join]:
    """A variant of a join of two whole clauses."""
    merger = shared_subject(passage)
    if merger is None or merger.basis == "pronoun" or join.arc.dependent != passage.second.head.index:
        return
    mention = passage[merger.second]
    pronoun = _pronoun(passage, passage.agreement(passage[merger.first]), passage.agreement(mention))
    if pronoun is not None:
        yield replace(
            join,
            construction="pronoun",
            explanation=f"{join.explanation} The repeated “{passage.phrase(mention)}” becomes “{pronoun}”.",
            gone=join.gone | passage.indexes(mention) - {mention.index},
            replacements={mention.index: pronoun},
        )


def _pronoun(passage: Passage, first: Agreement, second: Agreement) -> str | None:
    """A person's pronoun is never guessed from their name: the author must have used it."""
    if first.number is Number.PLURAL and second.number is Number.PLURAL:
        return "they"
    if Animacy.PERSON not in (first.animacy, second.animacy):
        is_thing = second.animacy in (Animacy.THING, Animacy.PLACE, Animacy.GROUP)
        return "it" if is_thing and passage.second.verb.tag != "VBP" and passage.second.verb.lower != "were" else None
    subject = passage.second.subject
    used = {
        pronoun
        for pronoun, forms in _GENDERS.items()
        for word in passage
        if word.lower in forms and subject is not None and passage.same_thing(subject, word) > 0.5
    }
    return used.pop() if len(used) == 1 else None
