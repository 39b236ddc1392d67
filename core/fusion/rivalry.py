"""When the first sentence offers a pronoun both its subject and something else.

The resolver learned from texts that keep to one subject, so it is too sure of the subject in "The museum bought a
sketch. It is tiny". Here the subject must earn its merger, and its rival can win.
"""

from collections.abc import Iterator

from core.analysis.agreement import PRONOUNS, Agreement, Animacy, Gender, Number
from core.analysis.animacy import slot
from core.analysis.coreference.association import association
from core.analysis.sentence import Word
from core.fusion.clause import Clause
from core.fusion.passage import Passage
from core.fusion.vocabulary import ATTITUDE_VERBS

_AGENTS = (Animacy.PERSON, Animacy.GROUP)
_WILLING = ATTITUDE_VERBS | {"want", "plan", "aim", "intend", "try", "refuse", "employ"}
_LINKING = ("be", "become", "remain")
_CONTINUING = ("also", "then")
_LEAD_TO_WIN = 2.0
_LEAD_TO_WIN_AS_AN_OBJECT = 0.5
_LEAD_TO_CONTEST_AN_AGENT = 1.5
_LEAD_TO_CONTEST = -0.7
"""Leads are in the logs of `association`: how much better the rival suits the pronoun's place than the subject does."""
_LEAST_CHANCE_TO_WIN = 0.2


def is_contested(passage: Passage, word: Word, pronoun: Word) -> bool:
    """Whether `word` is the subject, and a reader could as well take `pronoun` for something else."""
    first = passage.first.last
    if word != first.subject or word.tag == "PRP" or _repeats_the_verb(passage, pronoun):
        return False
    if pronoun.lower in ("he", "she"):
        speaks = passage.second.head.lemma in ATTITUDE_VERBS and passage.agreement(word).gender is not Gender.UNKNOWN
        objects = () if first.is_passive or speaks else passage.children(first.head, "dobj", "dative")
        return any(_could_be(passage, other, pronoun) for other in objects)
    reported = Clause(passage, first.report).subject if first.report else None
    if reported and reported.tag != "PRP" and _could_be(passage, reported, pronoun):
        return (
            passage.second.head.lemma not in ATTITUDE_VERBS
            and _lead(passage, reported, word, pronoun) > _LEAD_TO_CONTEST
        )
    if pronoun == passage.second.subject and any(adverb.lower in _CONTINUING for adverb in passage.second.adverbs):
        return False
    return any(
        _lead(passage, rival, word, pronoun) > _lead_to_contest(passage, rival, word, pronoun)
        for rival in _rivals(passage, pronoun)
    )


def outranks_the_subject(passage: Passage, word: Word, pronoun: Word) -> bool:
    """ "The village has a bridge. It was built in 1880": bridges are built far more often than villages are."""
    subject = passage.first.last.subject
    if subject is None or subject.tag == "PRP" or passage.earlier or word not in _rivals(passage, pronoun):
        return False
    if word.label != "dobj" or not (_is_new(passage, word) or pronoun.label == "dobj"):
        return False
    others = (other for other in passage.subtree(word) if other != word and other.label == "pobj")
    if not passage.ends_sentence(word) or any(_could_be(passage, other, pronoun) for other in others):
        return False
    is_possible = passage.same_thing(word, pronoun) > _LEAST_CHANCE_TO_WIN
    needed = _LEAD_TO_WIN_AS_AN_OBJECT if pronoun.label == "dobj" else _LEAD_TO_WIN
    return is_possible and _lead(passage, word, subject, pronoun) > needed


def could_be_another(passage: Passage, subject: Word, mention: Word, pronoun: str) -> bool:
    """Whether a pronoun that we wrote for `mention` could be taken for another person, group or plural before it."""
    others = (w for w in passage.words[: mention.index] if w.label in ("dobj", "dative", "nsubj") and w != subject)
    return any(
        _agrees(passage, other, PRONOUNS[pronoun])
        and (pronoun != "it" or passage.agreement(other).animacy is passage.agreement(subject).animacy)
        for other in others
    )


def _rivals(passage: Passage, pronoun: Word) -> Iterator[Word]:
    """The object of an active verb, or failing that a common noun after "to", "about", "at" or "into"."""
    first = passage.first.last
    if first.is_passive or first.head.lemma in _LINKING or pronoun.lower not in ("it", "its", "they", "their", "them"):
        return
    prepositions = [word for word in first.complements if word.lower in ("to", "about", "at", "into")]
    nouns = [noun for word in prepositions for noun in passage.children(word, "pobj") if noun.pos == "NOUN"]
    yield from (noun for noun in (*passage.children(first.head, "dobj"), *nouns) if _could_be(passage, noun, pronoun))


def _lead_to_contest(passage: Passage, rival: Word, subject: Word, pronoun: Word) -> float:
    """A firm or a person keeps a verb of action against a thing, unless that thing is only now being introduced."""
    verb = passage[pronoun.head]
    is_action = pronoun.label == "nsubj" and verb.lemma != "be"
    can_act, rival_can_act = (passage.agreement(word).animacy in _AGENTS for word in (subject, rival))
    is_a_stop = rival.pos == "PROPN" and not (can_act or rival_can_act)
    if is_action and is_a_stop:
        return _LEAD_TO_WIN  # "The ferry left Oban. It reached Mull."
    if is_action and not rival_can_act and (verb.lemma in _WILLING or (can_act and not _is_new(passage, rival))):
        return _LEAD_TO_CONTEST_AN_AGENT
    return _LEAD_TO_CONTEST


def _is_new(passage: Passage, noun: Word) -> bool:
    determiners = passage.children(noun, "det", "poss")
    return noun.pos == "NOUN" and all(word.lower in ("a", "an", "some") for word in determiners)


def _could_be(passage: Passage, word: Word, pronoun: Word) -> bool:
    return _agrees(passage, word, passage.agreement(pronoun))


def _agrees(passage: Passage, word: Word, ours: Agreement) -> bool:
    theirs = passage.agreement(word)
    if {ours.number, theirs.number} == {Number.SINGULAR, Number.PLURAL} or word.pos not in ("NOUN", "PROPN"):
        return False
    if ours.animacy is Animacy.PERSON:
        return theirs.animacy is Animacy.PERSON and theirs.gender in (ours.gender, Gender.UNKNOWN)
    return ours.number is Number.PLURAL or theirs.animacy not in (Animacy.PERSON, Animacy.TIME)


def _repeats_the_verb(passage: Passage, pronoun: Word) -> bool:
    """ "The park has a lake. It has a café"; "The children were singing carols. They were ringing bells." """
    first, second = passage.first.last, passage.second
    both_go_on = first.head.tag == second.head.tag == "VBG" and first.verb.lower == second.verb.lower
    is_parallel = both_go_on and passage.child(second.head, "dobj") is not None
    return pronoun == second.subject and (first.head.lemma == second.head.lemma or is_parallel)


def _lead(passage: Passage, rival: Word, subject: Word, pronoun: Word) -> float:
    filled = slot(passage, pronoun)
    return association(passage, rival, filled) - association(passage, subject, filled)
