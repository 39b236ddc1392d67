"""Agreement and case: which form each word of a logical form takes in its place."""

from core.realizer.morphology import inflect
from core.realizer.place import Place
from core.realizer.pronouns import PARADIGMS, Case
from core.realizer.verb_group import Agreement

_PERSONS = {"I": Agreement(1), "we": Agreement(1, True), "you": Agreement(2), "they": Agreement(3, True)}
_PLURAL = frozenset({"these", "those", "both", "many", "few", "several", "others"})
_PARTITIVE = frozenset(
    {"some", "most", "all", "any", "half", "lot", "none", "more", "rest", "majority", "third", "quarter", "percent"}
)
_DEGREE_TAGS = {"comparative": "R", "superlative": "S"}


def inflected(lemma: str, place: Place, *, british: bool) -> str:
    """The form of any word but a verb."""
    if place.form.category == "PRON" and lemma in PARADIGMS:
        return PARADIGMS[lemma][_case(place)]
    if place.features.get("number") == "plural":
        return inflect(lemma, "NNS", british=british)
    if degree := _DEGREE_TAGS.get(place.features.get("degree", "")):
        return inflect(lemma, ("RB" if place.form.category == "ADV" else "JJ") + degree, british=british)
    return lemma


def agreement(clause: Place) -> Agreement:
    """The person and number of the clause's subject, which a conjunct may share with the clause before it."""
    subject = clause.subject
    if subject is None:
        return agreement(clause.governor) if clause.governor and clause.governor.is_clause else Agreement()
    if subject.form.lemma in ("there", "what", "who") and (predicate := clause.arguments.get("predicate")):
        return Agreement(plural=_agreement_of(predicate).plural)
    return _agreement_of(subject)


def _agreement_of(noun: Place) -> Agreement:
    lemma = noun.form.lemma
    if noun.is_gap and noun.clause and noun.clause.governor:
        return _agreement_of(noun.clause.governor)
    if noun.is_clause:
        return Agreement()
    if any(conjunct.features.get("coordinator") == "and" for conjunct in noun.conjuncts):
        return Agreement(plural=True)
    if noun.form.category == "PRON" and lemma in _PERSONS:
        return _PERSONS[lemma]
    is_share = lemma in _PARTITIVE or lemma.endswith("%")
    if is_share or (lemma == "number" and noun.features.get("definiteness") == "indefinite"):
        of = next((child.child("object") for child in noun.children if child.form.lemma == "of"), None)
        if of:
            return Agreement(plural=_agreement_of(of).plural)
    if noun.form.category == "NUM":
        return Agreement(plural=lemma not in ("one", "1") and noun.word != "<year>" and lemma[:1].isalnum())
    return Agreement(plural="number" in noun.features or lemma in _PLURAL or lemma in ("some", "most"))


def _case(pronoun: Place) -> Case:
    while pronoun.role == "conjunct" and pronoun.governor:
        pronoun = pronoun.governor
    if pronoun.role == "possessor":
        return Case.GENITIVE
    clause = pronoun.governor
    if clause is None or (clause.subject is pronoun and (clause.is_finite or clause.governor is None)):
        return Case.NOMINATIVE
    return Case.ACCUSATIVE
