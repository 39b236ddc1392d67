"""Counts what sort of thing fills each slot: who "says", what "is released", where one "lives in"."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from core.analysis.animacy import KNOWN, Animacy, likeliest, noun_shares, slot
from core.analysis.coreference.association import EVERY_SLOT, field_of, thematic
from core.analysis.names import first_name_genders, is_name, name_of
from core.analysis.sentence import Sentence, Word
from scripts.lexicons.wordnet import weighted_senses

_PERSONAL = frozenset({"he", "him", "his", "she", "her", "i", "me", "my", "who"})
_LEAST_COUNT = 3
_CLEAR = 0.75
_FILLERS = {
    "somebody": (Animacy.PERSON, Animacy.PERSON, Animacy.PERSON, Animacy.GROUP),
    "something": (Animacy.THING, Animacy.THING, Animacy.THING, Animacy.THING),
}


def slot_counts(wordnet: Any, sentences: Iterable[Sentence]) -> Mapping[str, str]:
    counts: defaultdict[str, Counter[Animacy]] = defaultdict(Counter)
    for key, animacy in _frame_counts(wordnet):
        counts[key][animacy] += 1
    for sentence in sentences:
        for word in sentence:
            if (key := slot(sentence, word)) and (animacy := _beyond_doubt(sentence, word)) in KNOWN:
                counts[key][animacy] += 1
    return {
        key: " ".join(str(seen[animacy]) for animacy in KNOWN)
        for key, seen in counts.items()
        if seen.total() >= _LEAST_COUNT and key.replace(" ", "").isalpha()
    }


def slot_fields(sentences: Iterable[Sentence]) -> Mapping[str, str]:
    """The same by WordNet's finer fields."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for word in sentence:
            keys = [thematic(slot(sentence, word))]
            keys += [f"dobj {verb.lemma}" for verb in sentence.children(word, "acl", "amod") if verb.tag == "VBN"]
            for key in keys:
                if key.replace(" ", "").isalpha() and (field := field_of(sentence, word)):
                    counts[key][field] += 1
                    counts[EVERY_SLOT][field] += 1
    return {
        key: " ".join(f"{field} {count}" for field, count in sorted(seen.items()))
        for key, seen in counts.items()
        if seen.total() >= _LEAST_COUNT
    }


def _frame_counts(wordnet: Any) -> Iterator[tuple[str, Animacy]]:
    """A few counts for each verb from WordNet's frames, such as "Somebody ----s something", where they agree."""
    for verb in wordnet.all_lemma_names("v"):
        fillers: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for lemma, weight in weighted_senses(wordnet, verb, "v"):
            for subject, _, *rest in (frame.lower().split() for frame in lemma.frame_strings()):
                fillers["nsubj"][subject] += round(10 * weight)
                if rest and rest[0] in _FILLERS:
                    fillers["dobj"][rest[0]] += round(10 * weight)
        for label, seen in fillers.items():
            filler, count = seen.most_common(1)[0]
            if count >= _CLEAR * seen.total():
                labels = (label, "nsubjpass") if label == "dobj" else (label,)
                yield from ((f"{own} {verb}", animacy) for own in labels for animacy in _FILLERS.get(filler, ()))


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
