"""When the first sentence offers a pronoun both its subject and something else.

The resolver learned from texts that keep to one subject, so it is too sure of the subject in "The museum bought a
sketch. It is tiny". Here the subject must earn its merger, and its rival can win.
"""

from core.analysis.agreement import Animacy, Gender, Number
from core.analysis.animacy import slot
from core.analysis.coreference.association import association
from core.analysis.sentence import Word
from core.fusion.clause import Clause
from core.fusion.passage import Passage
from core.fusion.vocabulary import ATTITUDE_VERBS

_OWNING = ("have", "contain", "include", "house")
_LEAD_TO_WIN = 2.0
_LEAD_TO_WIN_AS_AN_OBJECT = 0.5
_LEAD_TO_CONTEST_AN_AGENT = 1.5
_LEAD_TO_CONTEST = -1.0
"""Leads are in the logs of `association`: how much better the rival suits the pronoun's place than the subject does."""
_LEAST_CHANCE_TO_WIN = 0.2


def is_contested(passage: Passage, word: Word, pronoun: Word) -> bool:
    """Whether `word` is the subject, and a reader could as well take `pronoun` for something else."""
    first = passage.first.last
    if word != first.subject or word.tag == "PRP" or _repeats_the_verb(passage, pronoun):
        return False
    if pronoun.lower in ("he", "she"):
        objects = () if first.is_passive else passage.children(first.head, "dobj", "dative")
        return any(_could_be(passage, other, pronoun) for other in objects)
    reported = Clause(passage, first.report).subject if first.report else None
    if reported and reported.tag != "PRP" and _could_be(passage, reported, pronoun):
        return (
            passage.second.head.lemma not in ATTITUDE_VERBS
            and _lead(passage, reported, word, pronoun) > _LEAD_TO_CONTEST
        )
    thing = _rival_thing(passage, pronoun)
    if thing is None:
        return False
    acts = pronoun.label == "nsubj" and passage[pronoun.head].lemma != "be" and first.head.lemma not in _OWNING
    return _lead(passage, thing, word, pronoun) > (_LEAD_TO_CONTEST_AN_AGENT if acts else _LEAD_TO_CONTEST)


def outranks_the_subject(passage: Passage, word: Word, pronoun: Word) -> bool:
    """ "The village has a bridge. It was built in 1880": bridges are built far more often than villages are."""
    subject = passage.first.last.subject
    if subject is None or subject.tag == "PRP" or passage.earlier or word != _rival_thing(passage, pronoun):
        return False
    others = (other for other in passage.subtree(word) if other != word and other.label == "pobj")
    if not passage.ends_sentence(word) or any(_could_be(passage, other, pronoun) for other in others):
        return False
    is_possible = passage.same_thing(word, pronoun) > _LEAST_CHANCE_TO_WIN
    needed = _LEAD_TO_WIN_AS_AN_OBJECT if pronoun.label == "dobj" else _LEAD_TO_WIN
    return is_possible and _lead(passage, word, subject, pronoun) > needed


def _rival_thing(passage: Passage, pronoun: Word) -> Word | None:
    """An object that is being introduced or, for a pronoun that is an object too, any object."""
    thing = None if passage.first.last.is_passive else passage.child(passage.first.last.head, "dobj")
    if thing is None or pronoun.lower not in ("it", "its") or not _could_be(passage, thing, pronoun):
        return None
    is_new = any(article.lower in ("a", "an") for article in passage.children(thing, "det"))
    return thing if is_new or pronoun.label == "dobj" else None


def _could_be(passage: Passage, word: Word, pronoun: Word) -> bool:
    ours, theirs = passage.agreement(pronoun), passage.agreement(word)
    if {ours.number, theirs.number} == {Number.SINGULAR, Number.PLURAL} or word.pos not in ("NOUN", "PROPN"):
        return False
    if ours.animacy is Animacy.PERSON:
        return theirs.animacy is Animacy.PERSON and theirs.gender in (ours.gender, Gender.UNKNOWN)
    return ours.number is Number.PLURAL or theirs.animacy not in (Animacy.PERSON, Animacy.TIME)


def _repeats_the_verb(passage: Passage, pronoun: Word) -> bool:
    """ "The park has a lake. It also has a café." """
    return pronoun == passage.second.subject and passage.first.last.head.lemma == passage.second.head.lemma


def _lead(passage: Passage, rival: Word, subject: Word, pronoun: Word) -> float:
    filled = slot(passage, pronoun)
    return association(passage, rival, filled) - association(passage, subject, filled)
