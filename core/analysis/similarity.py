"""How alike two words are, by WordNet and by Roget's Thesaurus. Lemmas may be in any case, and may hold spaces."""

from functools import lru_cache

from core.analysis.lexicon import lexicon

_TAXONOMIES = {"n": "noun", "v": "verb"}


def resnik(first: str, second: str, pos: str) -> float:
    """The information content, in nats, of the most specific concept that covers a sense of each (Resnik 1995).

    `pos` is a universal or Penn tag. Only nouns and verbs have a taxonomy; other words, and unknown ones, score 0.
    """
    taxonomy = "noun" if pos == "PROPN" else _TAXONOMIES.get(pos[:1].lower())
    if taxonomy is None or pos == "NUM":
        return 0.0
    shared = _concepts(first.lower(), taxonomy) & _concepts(second.lower(), taxonomy)
    return max((_concept(concept, taxonomy)[0] for concept in shared), default=0.0)


def roget(first: str, second: str) -> float:
    """From 16 for words in one semicolon group down to 0, by 2 a level (Jarmasz and Szpakowicz 2003)."""
    return 2.0 * max(map(len, _divisions(first.lower()) & _divisions(second.lower())), default=0)


def is_kind_of(specific: str, general: str) -> bool:
    """Whether a usual sense of one noun is, or falls under, a usual sense of the other: "spaniel", "dog"."""
    return not _usual_concepts(specific.lower()).isdisjoint(_usual_senses(general.lower()))


def are_antonyms(first: str, second: str) -> bool:
    return second.lower().replace(" ", "_") in lexicon("antonyms").fields(first.lower())


@lru_cache(maxsize=8192)
def _concept(concept: str, taxonomy: str) -> tuple[float, frozenset[str]]:
    """A concept's information content; and itself with everything above it."""
    content, *parents = lexicon(f"{taxonomy}_concepts").fields(concept)
    return float(content), frozenset({concept}).union(*(_concept(parent, taxonomy)[1] for parent in parents))


@lru_cache(maxsize=2048)
def _concepts(lemma: str, taxonomy: str) -> frozenset[str]:
    senses = lexicon(f"{taxonomy}_senses").fields(lemma)[1:]
    return frozenset().union(*(_concept(sense, taxonomy)[1] for sense in senses))


@lru_cache(maxsize=4096)
def _usual_senses(noun: str) -> tuple[str, ...]:
    """A line of senses starts with how many of them are usual, and those come first."""
    usual, *senses = lexicon("noun_senses").fields(noun) or ["0"]
    return tuple(senses[: int(usual)])


@lru_cache(maxsize=2048)
def _usual_concepts(noun: str) -> frozenset[str]:
    return frozenset().union(*(_concept(sense, "noun")[1] for sense in _usual_senses(noun)))


@lru_cache(maxsize=1024)
def _divisions(lemma: str) -> frozenset[tuple[str, ...]]:
    """Every class, section and so on, down to the semicolon groups, that holds the word."""
    places = [tuple(place.split(".")) for place in lexicon("roget").fields(lemma)]
    return frozenset(place[:depth] for place in places for depth in range(1, len(place) + 1))
