"""Describes phrases, and pairs of them, as numbers. The shipped weights must be retrained after any change here."""

import math
from collections.abc import Sequence

from core.analysis.agreement import Gender, Number, is_empty_it
from core.analysis.animacy import KNOWN, Animacy, Shares, noun_shares, slot_shares
from core.analysis.coreference.matching import NameMatch, are_equated, name_match
from core.analysis.coreference.mention import Form, Phrase
from core.analysis.sentence import NO_HEAD, Word
from core.analysis.similarity import is_kind_of

Features = tuple[float, ...]

CHAINED = 5
"""The first so many features of a pair are also given for the best placed mention in the candidate's chain."""

_PERSON, _GROUP, _ANIMAL = (KNOWN.index(kind) for kind in (Animacy.PERSON, Animacy.GROUP, Animacy.ANIMAL))
_USUAL_SHARES = (0.38, 0.08, 0.01, 0.09, 0.02, 0.42)
"""Roughly how the animacies divide among subjects."""
_FORMS = tuple(Form)
_MATCHES = tuple(NameMatch)
_SPEAKERS = frozenset({"i", "we", "you"})
_SAYING = frozenset("say tell add explain write state note argue claim announce report believe think warn ask".split())
_STAND_INS = frozenset(
    "company firm group band club team party organisation organization agency charity school university city town "
    "village country island county district region site building station song single album film movie book novel "
    "series show episode game project programme program scheme study report species ship man woman couple".split()
)
"""Nouns that writers use so as not to repeat a name."""
_OBJECTS = ("dobj", "dative")
_GENDERS = {"he": Gender.MASCULINE, "she": Gender.FEMININE, "it": Gender.NEUTER}


def phrase_features(phrase: Phrase) -> Features:
    """Its form, its role, and how prominent it is."""
    sentence, word, role = phrase.sentence, phrase.word, phrase.carrier.label
    pronoun = phrase.key if phrase.form is Form.PRONOUN else ""
    governor = sentence.parent(phrase.carrier) or word
    preposition = governor.lower if role == "pobj" else ""
    return (
        *[phrase.form is form for form in _FORMS],
        pronoun in ("he", "she"),
        pronoun == "it",
        pronoun == "they",
        pronoun in _SPEAKERS,
        is_empty_it(sentence, word),
        phrase.agreement.number is Number.PLURAL,
        phrase.coordinated,
        phrase.mention.alone or word.label == "conj",
        *phrase.shares,
        word.lemma.lower() in _STAND_INS and not phrase.modifiers,
        phrase.is_subject,
        _is_main_subject(phrase),
        phrase.is_subject and governor.lemma in _SAYING,
        phrase.is_subject and governor.label == "ccomp",
        role in _OBJECTS,
        role == "nsubjpass",
        phrase.is_subject and governor.lemma == "be",
        phrase.is_subject and sentence.child(governor, "dobj") is not None,
        any(child.lower in ("also", "then", "later") for child in sentence.children(governor, "advmod")),
        role == "poss",
        role == "attr",
        role in ("compound", "nmod", "amod", "npadvmod"),
        word.label == "appos",
        preposition != "",
        preposition == "of",
        preposition in ("by", "as"),
        preposition in ("in", "at", "on", "from", "near"),
        role != "ROOT" and sentence[governor.head].label in ("nsubj", "nsubjpass"),
        sentence.root.pos not in ("VERB", "AUX"),
        sentence.child(word, "relcl", "acl") is not None,
        sentence.child(word, "prep") is not None,
        word.pos not in ("NOUN", "PROPN", "PRON"),
        word.index < sentence.root.index,
        phrase.quoted,
        math.log1p(len(phrase.modifiers)),
        math.log1p(len(phrase.ancestors)) - 1,
        math.log1p(word.index) / 2 - 1,
        sentence.subtree(phrase.carrier)[-1].index >= len(sentence) - 2,
    )


def pronoun_pairs(earlier: Sequence[Phrase], pronoun: Phrase) -> dict[int, Features]:
    """Features for each phrase that the pronoun could stand for, by its place in `earlier`."""
    wanted = _odds(_expected_shares(pronoun), pronoun.key)
    pairs: dict[int, Features] = {}
    impersonal = pronoun.key in ("it", "they")
    rivals = subjects = 0.0
    for index in reversed(range(len(earlier))):
        phrase = earlier[index]
        fit = _pronoun_fit(phrase, pronoun)
        if fit == 0:
            continue
        same = phrase.form is Form.PRONOUN and phrase.key == pronoun.key
        pairs[index] = (
            same,
            phrase.agreement.gender is _GENDERS.get(pronoun.key),
            *_placement(phrase, pronoun),
            fit,
            math.log(fit),
            _suitability(phrase.shares, wanted),
            pronoun.is_subject and _is_main_subject(phrase) and phrase.sentence is not pronoun.sentence,
            pronoun.word.label == "poss" and _commands(phrase, pronoun),
            (shift := pronoun.is_subject and impersonal and _is_new_object(phrase, pronoun)),
            shift and _undergoes(pronoun),
            _undergoes(pronoun) != _undergoes(phrase) and impersonal,
            math.log1p(rivals),
            math.log1p(subjects),
            pronoun.word.lower.endswith(("self", "selves")) and _commands(phrase, pronoun),
            same and phrase.word.lower == pronoun.word.lower,
        )
        rivals += fit
        subjects += fit * phrase.is_subject
    return pairs


def noun_pairs(earlier: Sequence[Phrase], noun: Phrase) -> dict[int, Features]:
    """Features for each phrase that a name or description could take up again."""
    pairs: dict[int, Features] = {}
    open_ended = noun.form in (Form.DEFINITE, Form.DEMONSTRATIVE) or (noun.form is Form.NAME and noun.is_subject)
    # GUM links generic repeats, but "A man was hurt. A man was arrested." must never become one man.
    introduces = noun.form in (Form.INDEFINITE, Form.QUANTIFIED)
    rivals = 0.0
    for index in reversed(range(len(earlier))):
        phrase = earlier[index]
        match = name_match(phrase, noun)
        repeats = phrase.key == noun.key and phrase.form is not Form.PRONOUN
        equated = are_equated(phrase, noun)
        kinship = _kinship(phrase, noun) if open_ended and not repeats else 0.0
        if not (equated or (not introduces and (match or repeats or kinship))):
            continue
        new = noun.modifiers - phrase.modifiers
        pairs[index] = (
            match is not None,
            repeats and not new,
            *_placement(phrase, noun),
            *[match is kind for kind in _MATCHES],
            repeats,
            repeats and bool(new) and not phrase.modifiers <= noun.modifiers,
            repeats and phrase.modifiers == noun.modifiers and bool(noun.modifiers),
            math.log1p(len(new)),
            not noun.modifiers.isdisjoint(phrase.modifiers),
            noun.key in phrase.modifiers or phrase.key in noun.modifiers,
            equated,
            equated and noun.word.label == "appos" and (phrase.name is None) != (noun.name is None),
            kinship,
            kind := bool(kinship) and _is_kind(phrase, noun),
            kind and not new,
            2 * kinship * (not new and phrase.form is Form.NAME and noun.form is not Form.NAME),
            2 * kinship * (not new and noun.is_subject and _is_main_subject(phrase)),
            2 * (equated and noun.word.label == "attr"),
            _overlap(phrase.shares, noun.shares),
            phrase.agreement.number is noun.agreement.number,
            math.log1p(rivals),
        )
        rivals += kinship or 1.0
    return pairs


def _placement(earlier: Phrase, later: Phrase) -> Features:
    distance = later.mention.sentence - earlier.mention.sentence
    beside = distance == 0
    first, second = earlier.sentence.parent(earlier.carrier), later.sentence.parent(later.carrier)
    return (
        distance <= 1 and _is_main_subject(earlier),
        beside and _are_coarguments(earlier, later),
        beside and _commands(earlier, later),
        beside,
        distance == 1,
        distance > 2,
        math.log1p(later.offset - earlier.offset) / 2 - 1,
        beside and earlier.word.index in later.ancestors,
        beside and later.word.index in earlier.ancestors,
        beside and _commands(earlier, later) and _nearest_subject(later) is earlier.carrier,
        earlier.carrier.label == later.carrier.label,
        first is not None and second is not None and first is not second and first.lemma == second.lemma,
        earlier.quoted != later.quoted,
    )


def _pronoun_fit(phrase: Phrase, pronoun: Phrase) -> float:
    """From 0 to 1: how well the two agree."""
    if phrase.form is Form.PRONOUN:
        if phrase.key == pronoun.key:
            return 1.0
        return 0.05 if {phrase.key, pronoun.key} in ({"it", "they"}, {"i", "he"}, {"i", "she"}, {"we", "they"}) else 0.0
    shares, plural = phrase.shares, phrase.agreement.number is Number.PLURAL
    unknown = max(0.0, 1 - sum(shares))
    if pronoun.key in _SPEAKERS:
        speaks = pronoun.quoted and not phrase.quoted and phrase.is_subject and pronoun.key != "you"
        return 0.1 * (shares[_PERSON] + shares[_GROUP]) * speaks
    if pronoun.key == "they":
        return 1.0 if plural else 0.3 if phrase.word.tag == "NNS" else 0.5 * shares[_GROUP] + 0.05 * shares[_PERSON]
    if plural and (phrase.coordinated or phrase.word.tag == "NNS"):
        return 0.03 * (pronoun.key == "it")
    if pronoun.key == "it":
        return 1.02 - shares[_PERSON]
    fit = shares[_PERSON] + 0.3 * shares[_ANIMAL] + 0.5 * unknown + 0.05 * _is_capitalised(phrase.word)
    opposite = Gender.FEMININE if pronoun.key == "he" else Gender.MASCULINE
    return 0.0 if phrase.agreement.gender is opposite else fit


def _is_capitalised(word: Word) -> bool:
    """The parser may have missed a name."""
    return word.text[0].isupper() and (word.index > 0 or word.label.startswith("nsubj") or word.pos == "PROPN")


def _expected_shares(pronoun: Phrase) -> Shares:
    """What the pronoun's own sentence says that it is: "it is a village", "it employs"."""
    for index in sorted(pronoun.described):
        if any(shares := noun_shares(pronoun.sentence[index].lemma.lower())):
            return shares
    return slot_shares(pronoun.sentence, pronoun.word)


def _odds(expected: Shares, pronoun: str) -> Shares:
    """How much likelier than usual each animacy is, among those that the pronoun can stand for."""
    unsure = 1 - 0.95 * sum(expected)
    odds = [share / usual + unsure for share, usual in zip(expected, _USUAL_SHARES, strict=True)]
    possible = [index for index in range(len(KNOWN)) if pronoun != "it" or index != _PERSON]
    mean = sum(odds[index] * _USUAL_SHARES[index] for index in possible) / sum(_USUAL_SHARES[i] for i in possible)
    return tuple(odd / mean if index in possible else 1.0 for index, odd in enumerate(odds))


def _suitability(shares: Shares, odds: Shares) -> float:
    return math.log(_overlap(shares, odds) + max(0.0, 1 - sum(shares)))


def _kinship(phrase: Phrase, noun: Phrase) -> float:
    """Above 0 if a differently worded phrase is of the right sort: "Leeds" for "the city"."""
    numbers = {phrase.agreement.number, noun.agreement.number}
    either = noun.agreement.animacy is Animacy.GROUP or (phrase.word.tag == "NNPS" and not phrase.coordinated)
    if numbers == {Number.SINGULAR, Number.PLURAL} and not either:
        return 0.0
    if phrase.form is Form.PRONOUN:
        return _pronoun_fit(noun, phrase) if phrase.key not in _SPEAKERS else 0.0
    if phrase.word is noun.word or (phrase.form is Form.NAME and noun.form is Form.NAME):
        return 0.0
    alike = _overlap(phrase.shares, noun.shares)
    prominent = phrase.is_subject and noun.is_subject and phrase.sentence is not noun.sentence
    if prominent or noun.form is Form.DEMONSTRATIVE or _is_kind(phrase, noun):
        return alike + 0.05
    return alike if alike > 0.25 and (phrase.form is Form.NAME or noun.agreement.animacy is not Animacy.THING) else 0.0


def _is_kind(phrase: Phrase, noun: Phrase) -> bool:
    return is_kind_of(phrase.key, noun.key) or (phrase.name is not None and is_kind_of(phrase.name.text, noun.key))


def _is_main_subject(phrase: Phrase) -> bool:
    if not phrase.is_subject:
        return False
    verb = phrase.sentence[phrase.carrier.head]
    return verb.head == NO_HEAD or (verb.label == "conj" and phrase.sentence[verb.head].head == NO_HEAD)


def _is_new_object(earlier: Phrase, later: Phrase) -> bool:
    """As in "The town has a mill. It ...", where the next sentence often turns to the mill."""
    new = earlier.form is Form.INDEFINITE or (earlier.form is Form.BARE and earlier.word.tag == "NNS")
    return new and earlier.carrier.label in ("dobj", "pobj") and later.mention.sentence == earlier.mention.sentence + 1


def _undergoes(phrase: Phrase) -> bool:
    """Whether it is acted on or described, and does not act."""
    return phrase.carrier.label != "nsubj" or phrase.sentence[phrase.carrier.head].lemma == "be"


def _commands(earlier: Phrase, later: Phrase) -> bool:
    """Whether `later` lies in the predicate of which `earlier` is the subject."""
    return (
        earlier.is_subject and earlier.carrier.head in later.ancestors and earlier.carrier.index not in later.ancestors
    )


def _are_coarguments(earlier: Phrase, later: Phrase) -> bool:
    """In "Ada saw her" and "Ada wrote to her", "her" is not Ada."""
    if later.carrier.label in ("poss", "attr") or earlier.carrier is later.carrier or earlier.carrier.label == "poss":
        return False
    verb = later.sentence[later.carrier.head].head if later.carrier.label == "pobj" else later.carrier.head
    return earlier.carrier.head == verb


def _nearest_subject(phrase: Phrase) -> Word | None:
    subjects = (phrase.sentence.child(phrase.sentence[index], "nsubj", "nsubjpass") for index in phrase.ancestors)
    return next(
        (word for word in subjects if word and word is not phrase.carrier and not word.tag.startswith("W")), None
    )


def _overlap(first: Shares, second: Shares) -> float:
    return sum(map(float.__mul__, first, second))
