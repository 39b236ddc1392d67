"""Auxiliaries as features, and features as auxiliaries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from core.analysis.sentence import Word
from core.realizer.morphology import inflect

_MODALS = {"ca": "can", "wo": "will", "'ll": "will", "'d": "would", "sha": "shall"}
_AUXILIARIES = {
    **dict.fromkeys(("be", "am", "is", "are", "was", "were", "been", "being", "'m", "'re", "'s"), "be"),
    **dict.fromkeys(("get", "gets", "got", "gotten", "getting"), "be"),
    **dict.fromkeys(("have", "has", "had", "having", "'ve", "'d"), "have"),
    **dict.fromkeys(("do", "does", "did"), "do"),
}
_FIRST_VERB = {
    "VBD": ("tense", "past"),
    "VBZ": ("tense", "present"),
    "VBP": ("tense", "present"),
    "VBG": ("form", "gerund"),
    "VBN": ("form", "participle"),
}
_NON_FINITE_TAGS = {"gerund": "VBG", "participle": "VBN"}


@dataclass(frozen=True, slots=True)
class Agreement:
    person: int = 3
    plural: bool = False


def is_auxiliary(word: Word) -> bool:
    return word.label in ("aux", "auxpass") and (word.tag == "MD" or word.lower in _AUXILIARIES)


def is_finite(features: Mapping[str, str]) -> bool:
    return "tense" in features or "modal" in features


def verb_features(verb: Word, auxiliaries: Sequence[Word]) -> dict[str, str]:
    """Tense or modal or non-finite form; perfect, progressive, voice and emphasis."""
    chain = [*auxiliaries, verb]
    if auxiliaries and chain[0].lower == "'d" and chain[1].tag in ("VBN", "VBD"):
        chain[0] = replace(chain[0], tag="VBD")  # It is "had", though the tagger often takes it for "would".
    features = dict([_FIRST_VERB.get(chain[0].tag, ("form", "infinitive"))])
    for auxiliary, following in pairwise(chain):
        kind = _AUXILIARIES.get(auxiliary.lower)
        if auxiliary.tag == "MD":
            continue
        if kind == "have" or (auxiliary.lower == "'s" and following.lower in ("been", "got")):
            features["perfect"] = "yes"
        elif kind == "do":
            features["emphatic"] = "yes"
        elif following.tag == "VBG":
            features["progressive"] = "yes"
        else:
            features["voice"] = "passive"
    if modal := next((word.lower for word in chain if word.tag == "MD" and word is not verb), None):
        features = {key: value for key, value in features.items() if key not in ("tense", "form")}
        features["modal"] = _MODALS.get(modal, modal)
    return features


def lemma_of(verb: Word) -> str:
    return _MODALS.get(verb.lower, verb.lower) if verb.tag == "MD" else verb.lemma.lower()


def verb_group(
    lemma: str, features: Mapping[str, str], agreement: Agreement, *, inverted: bool = False, british: bool = False
) -> list[str]:
    """The auxiliaries and the main verb, each in the form that the one before it demands."""
    chain: list[tuple[str, str]] = []
    if "modal" in features:
        chain.append((features["modal"], "VB"))
    if "perfect" in features:
        chain.append(("have", "VBN"))
    if "progressive" in features:
        chain.append(("be", "VBG"))
    if "voice" in features and (chain or features.get("form") != "participle"):
        chain.append(("be", "VBN"))
    if not chain and _needs_do(lemma, features, inverted=inverted):
        chain.append(("do", "VB"))
    verbs = [*(verb for verb, _ in chain), lemma]
    later = (_inflected(verb, tag, british=british) for verb, (_, tag) in zip(verbs[1:], chain, strict=True))
    return [_first_verb(verbs[0], features, agreement, british=british), *later]


def is_operator(lemma: str) -> bool:
    """Whether a main verb inverts and takes "not" as an auxiliary does."""
    return lemma in ("be", "can", "could", "may", "might", "must", "ought", "shall", "should", "will", "would")


def _needs_do(lemma: str, features: Mapping[str, str], *, inverted: bool) -> bool:
    marked = inverted or "negated" in features or "emphatic" in features
    return marked and (features.get("mood") == "imperative" or ("tense" in features and not is_operator(lemma)))


def _first_verb(lemma: str, features: Mapping[str, str], agreement: Agreement, *, british: bool) -> str:
    if "modal" in features or (is_operator(lemma) and lemma != "be"):
        return lemma
    if "tense" not in features:
        return _inflected(lemma, _NON_FINITE_TAGS.get(features.get("form", ""), "VB"), british=british)
    singular = not agreement.plural and agreement.person != 2
    if features["tense"] == "past":
        return "were" if lemma == "be" and not singular else _inflected(lemma, "VBD", british=british)
    if lemma == "be" and singular and agreement.person == 1:
        return "am"
    return _inflected(lemma, "VBZ" if singular and agreement.person == 3 else "VBP", british=british)


def _inflected(lemma: str, tag: str, *, british: bool) -> str:
    """In a verb of several words, such as "put up", the first one changes."""
    first, space, rest = lemma.partition(" ")
    return inflect(first, tag, british=british) + space + rest
