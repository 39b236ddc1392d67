"""The number, person, gender and animacy of a noun phrase."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import lru_cache

from core.analysis.animacy import Animacy, Shares, animacy_shares, descriptions, likeliest, portion_of
from core.analysis.empty_it import is_empty_it
from core.analysis.lexicon import lexicon
from core.analysis.names import FEMALE_TITLES, MALE_TITLES, bearers, first_name_genders, is_name, name_of
from core.analysis.sentence import Sentence, Word

__all__ = ["Agreement", "Animacy", "Gender", "Number", "Person", "agreement", "is_empty_it"]


class Number(StrEnum):
    SINGULAR = "singular"
    PLURAL = "plural"
    UNKNOWN = "unknown"


class Person(Enum):
    FIRST = 1
    SECOND = 2
    THIRD = 3
    UNKNOWN = 0


class Gender(StrEnum):
    MASCULINE = "masculine"
    FEMININE = "feminine"
    NEUTER = "neuter"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Agreement:
    number: Number
    person: Person
    gender: Gender
    animacy: Animacy


PRONOUNS = {
    form: Agreement(*features)
    for forms, features in {
        "i me my mine myself": (Number.SINGULAR, Person.FIRST, Gender.UNKNOWN, Animacy.PERSON),
        "we us our ours ourselves": (Number.PLURAL, Person.FIRST, Gender.UNKNOWN, Animacy.PERSON),
        "you your yours yourself yourselves": (Number.UNKNOWN, Person.SECOND, Gender.UNKNOWN, Animacy.PERSON),
        "he him his himself": (Number.SINGULAR, Person.THIRD, Gender.MASCULINE, Animacy.PERSON),
        "she her hers herself": (Number.SINGULAR, Person.THIRD, Gender.FEMININE, Animacy.PERSON),
        "it its itself": (Number.SINGULAR, Person.THIRD, Gender.NEUTER, Animacy.THING),
        "they them their theirs themselves": (Number.PLURAL, Person.THIRD, Gender.UNKNOWN, Animacy.UNKNOWN),
    }.items()
    for form in forms.split()
}

_PLURALS = frozenset("these those both many several few others people police cattle".split())
_SINGULARS = frozenset("this that one 1 each either neither another".split())
_FRACTIONS = frozenset("some most all none any half third quarter percent % cent majority lot rest".split())
_VERB_NUMBERS = {"was": Number.SINGULAR, "were": Number.PLURAL}
_TAG_NUMBERS = {"VBZ": Number.SINGULAR, "VBP": Number.PLURAL}
_GENDERS = {"m": Gender.MASCULINE, "f": Gender.FEMININE}


def agreement(sentence: Sentence, word: Word, *, alone: bool = False) -> Agreement:
    """The features of the phrase that `word` heads: of all of "Ada and Ben", unless the first is wanted `alone`."""
    return agreement_given(sentence, word, animacy_shares(sentence, word), alone=alone)


def agreement_given(sentence: Sentence, word: Word, shares: Shares, *, alone: bool) -> Agreement:
    """`agreement`, for a caller that already has the word's animacy shares."""
    animacy = likeliest(shares)
    own = PRONOUNS[word.lower] if is_pronoun(word) else None
    if not alone and is_coordinated(sentence, word) and _verb_number(sentence, word) is not Number.SINGULAR:
        return Agreement(Number.PLURAL, _joint_person(sentence, word), Gender.UNKNOWN, animacy)
    if own:
        return own
    nominal = word.pos in ("NOUN", "PROPN", "PRON", "NUM") or word.label.startswith("nsubj")
    number = _number(sentence, word, alone=alone)
    return Agreement(number, Person.THIRD if nominal else Person.UNKNOWN, _gender(sentence, word, animacy), animacy)


def is_pronoun(word: Word) -> bool:
    """A personal pronoun in any case, and not "US", "a mine" or the numeral in "World War I"."""
    return word.tag in ("PRP", "PRP$") and word.lower in PRONOUNS


def is_coordinated(sentence: Sentence, word: Word) -> bool:
    """Whether `word` is the first of several things joined by "and". "A singer and actor" is one thing."""
    members = _conjuncts(sentence, word)
    if len(members) == 1 or word.label == "conj" or word.pos in ("VERB", "AUX"):
        return False
    if not any(child.lower in ("and", "&") for member in members for child in sentence.children(member, "cc")):
        return False
    if all(member.tag == "NN" for member in members) and word.label in ("attr", "appos", "oprd"):
        return False
    one_name = word.entity in ("ORG", "WORK_OF_ART") and sentence[members[1].index - 1].entity == word.entity
    return not (one_name and all(w.entity for w in sentence.words[word.index : members[-1].index]))


def _conjuncts(sentence: Sentence, word: Word) -> list[Word]:
    members = [word]
    for member in members:
        members.extend(sentence.children(member, "conj"))
    return members


def _joint_person(sentence: Sentence, word: Word) -> Person:
    persons = [PRONOUNS[member.lower].person for member in _conjuncts(sentence, word) if is_pronoun(member)]
    return min(persons, key=lambda person: person.value, default=Person.THIRD)


def _number(sentence: Sentence, word: Word, *, alone: bool) -> Number:
    shown = Number.UNKNOWN if alone and sentence.child(word, "conj") else _verb_number(sentence, word)
    if shown is not Number.UNKNOWN:
        return shown
    if word.lower in _FRACTIONS and (whole := portion_of(sentence, word)):
        return agreement(sentence, whole).number
    if word.tag == "NNPS" and word.entity in ("GPE", "WORK_OF_ART"):
        return Number.SINGULAR
    if word.lower in _PLURALS or word.tag in ("NNS", "NNPS"):
        return Number.PLURAL
    if word.lower in _SINGULARS or word.tag in ("NN", "NNP", "VBG") or word.entity in ("DATE", "TIME"):
        return Number.SINGULAR
    return Number.PLURAL if word.tag == "CD" and word.entity == "CARDINAL" else Number.UNKNOWN


def _verb_number(sentence: Sentence, word: Word) -> Number:
    """The author's own verb outranks the noun: "the United States is", "the band are"."""
    verb = sentence.parent(word)
    if verb is None or word.label not in ("nsubj", "nsubjpass"):
        return Number.UNKNOWN
    finite = sentence.child(verb, "aux", "auxpass") or verb
    return _VERB_NUMBERS.get(finite.lower) or _TAG_NUMBERS.get(finite.tag, Number.UNKNOWN)


def _gender(sentence: Sentence, word: Word, animacy: Animacy) -> Gender:
    if animacy in (Animacy.UNKNOWN, Animacy.ANIMAL):
        return Gender.UNKNOWN
    if animacy is not Animacy.PERSON:
        return Gender.NEUTER
    phrases = (word, *descriptions(sentence, word))
    stated = [_stated_gender(sentence, phrase) for phrase in phrases]
    guessed = [_first_name_gender(sentence, phrase) for phrase in phrases if is_name(phrase)]
    if is_name(word) and name_of(sentence, word).has_title and stated[0] is not Gender.UNKNOWN:
        return stated[0]
    shown = {*stated, *guessed} - {Gender.UNKNOWN}
    return shown.pop() if len(shown) == 1 else Gender.UNKNOWN


def _stated_gender(sentence: Sentence, word: Word) -> Gender:
    if is_pronoun(word):
        return Gender.UNKNOWN if word.lower == "it" else PRONOUNS[word.lower].gender
    if not is_name(word):
        return _noun_gender(word.lemma.lower())
    name = name_of(sentence, word)
    for title in name.titles or (name.text.lower(),) * bool(sentence.child(word, "det", "prep")):
        if title in MALE_TITLES or title in FEMALE_TITLES:
            return Gender.MASCULINE if title in MALE_TITLES else Gender.FEMININE
    return _noun_gender(name.titles[-1]) if name.titles else Gender.UNKNOWN


def _first_name_gender(sentence: Sentence, word: Word) -> Gender:
    name = name_of(sentence, word)
    genders = first_name_genders(name.parts[0])
    surname = len(name.parts) == 1 and (name.has_title or bearers(name.text) > 1)
    return _GENDERS[genders[0]] if len(genders) == 1 and not surname else Gender.UNKNOWN


@lru_cache(maxsize=2048)
def _noun_gender(noun: str) -> Gender:
    fields = lexicon("noun_classes").fields(noun)
    return _GENDERS.get(fields[-1], Gender.UNKNOWN) if fields else Gender.UNKNOWN
