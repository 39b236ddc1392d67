"""“Brandt left in May, and in June she joined Norvik.” A name that the join would repeat becomes a pronoun."""

from collections.abc import Iterator
from dataclasses import replace

from core.analysis.agreement import Animacy, Number
from core.analysis.sentence import Word
from core.fusion.correspondence import antecedents
from core.fusion.join import Join
from core.fusion.passage import Passage
from core.fusion.rivalry import could_be_another

_FORMS = {
    "he": {"dobj": "him", "poss": "his"},
    "she": {"dobj": "her", "poss": "her"},
    "it": {"poss": "its"},
    "they": {"dobj": "them", "poss": "their"},
}
_GENDERS = {"he": ("he", "him", "his", "himself"), "she": ("she", "her", "herself")}
_TITLES = {"mr": "he", "sir": "he", "mrs": "she", "ms": "she", "miss": "she"}


def with_pronoun(passage: Passage, join: Join) -> Iterator[Join]:
    """A variant of a join of two whole clauses, for the first sentence's subject."""
    first, second = passage.first.last, passage.second
    if first.subject is None or second.subject is None or join.arc.dependent != second.head.index:
        return
    if first.tag or second.tag or passage.first.tag or not (first.is_statement and second.is_statement):
        return
    for mention in (second.subject, *passage.children(second.subject, "poss"), *passage.children(second.head, "dobj")):
        if not any(m.first == first.subject.index and m.basis != "pronoun" for m in antecedents(passage, mention)):
            continue
        pronoun = _pronoun(passage, first.subject, mention)
        if pronoun is None or could_be_another(passage, first.subject, mention, pronoun):
            return
        if form := pronoun if mention == second.subject else _FORMS[pronoun].get(mention.label):
            yield replace(
                join,
                construction="pronoun",
                explanation=f"{join.explanation} The repeated “{passage.phrase(mention)}” becomes “{form}”.",
                gone=join.gone | passage.indexes(mention) - {mention.index},
                replacements={mention.index: form},
            )
        return


def _pronoun(passage: Passage, noun: Word, mention: Word) -> str | None:
    """A person's pronoun is never guessed from their name: the author must have used it, or a title such as "Ms"."""
    first, second = passage.agreement(noun), passage.agreement(mention)
    if first.number is Number.PLURAL and second.number is Number.PLURAL:
        return "they"
    if Animacy.PERSON not in (first.animacy, second.animacy):
        is_thing = second.animacy in (Animacy.THING, Animacy.PLACE, Animacy.GROUP)
        is_plural = Number.PLURAL in (first.number, second.number)
        return "it" if is_thing and not is_plural else None
    titles = (word.lower.rstrip(".") for name in (noun, mention) for word in passage.children(name, "compound", "nmod"))
    used = {_TITLES[title] for title in titles if title in _TITLES} | {
        pronoun
        for pronoun, forms in _GENDERS.items()
        for word in passage
        if word.lower in forms and passage.same_thing(mention, word) > 0.5
    }
    return used.pop() if len(used) == 1 else None
