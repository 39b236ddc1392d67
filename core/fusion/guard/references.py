"""Words that point elsewhere must still point to the same thing: in the pair, and in the sentence after it."""

import re

from core.analysis.agreement import PRONOUNS, Animacy, Gender, Number
from core.analysis.sentence import Word
from core.fusion.clause import Clause
from core.fusion.join import Join
from core.fusion.passage import Passage

_LOOKS_BACK = frozenset("also then later too again there this these that those such other subsequently".split())
_POINTS_AT_CLAIM = re.compile(
    r"(?:This|That|However|But|Yet|So|As a result|Therefore|Instead|For example|For instance|In fact|Otherwise)\b"
)
_UNTAGGED_QUOTATION = re.compile(r"[“\"‘][^“”\"]*[”\"’]?")


def objection(passage: Passage, join: Join) -> str | None:
    head, dependent = passage[join.arc.head], passage[join.arc.dependent]
    if passage.side(dependent) == 0:
        return None
    if join.arc.label != "parataxis" and (name := _named_after_its_pronoun(passage)):
        return f"“{passage.phrase(name)}” would read as someone other than the first sentence’s subject."
    is_inside = not passage.ends_sentence(head) or join.arc.label == "attribute"
    if is_inside and (word := _left_hanging(passage, join)):
        return f"“{word.text}” would come before the words that it points back to."
    if is_inside and join.arc.label == "relative" and _is_event(passage.first) and _is_event(passage.second):
        return "The events would be told in the wrong order."
    after = passage.pair.after
    if is_inside and (match := _POINTS_AT_CLAIM.match(after)):
        return f"“{match.group()}” in the next sentence would point to the wrong claim."
    if join.mention is None or join.mention.first != head.index or head == passage.first.subject:
        return None
    if _UNTAGGED_QUOTATION.fullmatch(after) or _could_be_main_subject(passage, after):
        return "The next sentence would seem to be about, or spoken by, someone else."
    return None


def _named_after_its_pronoun(passage: Passage) -> Word | None:
    """ "He took the loans, and Duran gave the money away" has two people in it."""
    pronoun, noun = passage.first.subject, passage.second.subject
    if pronoun is None or noun is None or pronoun.lower not in ("he", "she", "it", "they") or noun.pos == "PRON":
        return None
    is_person = pronoun.lower in ("he", "she") and passage.agreement(noun).animacy is Animacy.PERSON
    is_his = passage.child(noun, "poss") is not None
    return noun if passage.same_thing(pronoun, noun) > (0.1 if is_person and not is_his else 0.4) else None


def _is_event(clause: Clause) -> bool:
    is_background = clause.head.lemma in ("be", "have") or any(word.lemma == "have" for word in clause.auxiliaries)
    return clause.tense == "past" and not (is_background or clause.is_passive or clause.report or clause.tag)


def _left_hanging(passage: Passage, join: Join) -> Word | None:
    end = passage.subtree(passage[join.arc.head])[-1].index
    later = [word for word in passage.words_of(0) if word.index > end and word.pos in ("NOUN", "PROPN", "PRON")]
    for word in passage.words_of(1):
        if word.index in join.gone:
            continue
        if word.lower in _LOOKS_BACK and word.tag not in ("IN", "WDT", "EX"):
            return word
        if word.pos in ("NOUN", "PROPN", "PRON") and any(passage.same_thing(other, word) > 0.3 for other in later):
            return word
    return None


def _could_be_main_subject(passage: Passage, after: str) -> bool:
    """Once the second sentence's subject is demoted, a "He" that followed it falls to the first sentence's."""
    opening = re.match(r"\w*", after)
    pronoun, subject = PRONOUNS.get(opening.group().lower() if opening else ""), passage.first.subject
    if pronoun is None or subject is None or passage.second.subject is None:
        return False
    if passage.same_thing(subject, passage.second.subject) > 0.5:
        return False
    known = passage.agreement(subject)
    if known.number not in (pronoun.number, Number.UNKNOWN) or known.person != pronoun.person:
        return False
    if pronoun.animacy is Animacy.PERSON:
        return known.animacy is Animacy.PERSON and known.gender in (pronoun.gender, Gender.UNKNOWN)
    return pronoun.number is Number.PLURAL or known.animacy is not Animacy.PERSON
