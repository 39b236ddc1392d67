"""Counts what sort of thing fills each slot: who "says", what "is released", where one "lives in"."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from core.analysis.animacy import KNOWN, Animacy, likeliest, noun_shares, slot
from core.analysis.names import first_name_genders, is_name, name_of
from core.analysis.sentence import Sentence, Word

_PERSONAL = frozenset({"he", "him", "his", "she", "her", "i", "me", "my", "who"})
_LEAST_COUNT = 3
_CLEAR = 0.75


def slot_counts(sentences: Iterable[Sentence]) -> Mapping[str, str]:
    counts: defaultdict[str, Counter[Animacy]] = defaultdict(Counter)
    for sentence in sentences:
        for word in sentence:
            if (key := slot(sentence, word)) and (animacy := _beyond_doubt(sentence, word)) in KNOWN:
                counts[key][animacy] += 1
    return {
        key: " ".join(str(seen[animacy]) for animacy in KNOWN)
        for key, seen in counts.items()
        if seen.total() >= _LEAST_COUNT and key.replace(" ", "").isalpha()
    }


def _beyond_doubt(sentence: Sentence, word: Word) -> Animacy:
    if word.lower in _PERSONAL:
        return Animacy.PERSON
    if is_name(word):
        name = name_of(sentence, word)
        if word.entity == "PERSON" and len(name.parts) > 1 and first_name_genders(name.parts[0]):
            return Animacy.PERSON
        shares = noun_shares(name.text if word.entity == "GPE" else word.lower if word.entity == "ORG" else "")
        expected = Animacy.PLACE if word.entity == "GPE" else Animacy.GROUP
        return expected if likeliest(shares) is expected else Animacy.UNKNOWN
    shares = noun_shares(word.lemma.lower())
    return likeliest(shares) if word.pos == "NOUN" and max(shares) >= _CLEAR else Animacy.UNKNOWN
