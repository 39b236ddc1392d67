"""How well a noun suits a slot: albums are released, and mills are built."""

import math
from functools import lru_cache

from core.analysis.animacy import descriptions
from core.analysis.lexicon import lexicon
from core.analysis.names import is_name
from core.analysis.sentence import Sentence, Word

EVERY_SLOT = "*"

_SMOOTHING = 6
_ENTITY_FIELDS = {"GPE": "location", "LOC": "location", "FAC": "building", "WORK_OF_ART": "communication"}


def association(sentence: Sentence, word: Word, slot: str) -> float:
    """The log of how much more often nouns of this one's field fill `slot` than fill any."""
    field = field_of(sentence, word)
    return _association(field, thematic(slot)) if field and slot else 0.0


def thematic(slot: str) -> str:
    """What "is built" and what one "builds" are the same things."""
    return slot.replace("nsubjpass ", "dobj ")


def field_of(sentence: Sentence, word: Word) -> str:
    """A broad class such as "artifact", "communication" or "food"; empty if the words do not show one."""
    for noun in (word, *descriptions(sentence, word)):
        if noun.pos == "NOUN" and (field := _noun_field(noun.lemma.lower())):
            return field
    if is_name(word) and word.entity == "ORG":
        return _noun_field(word.lower) or "group"
    return "person" if word.entity == "PERSON" else _ENTITY_FIELDS.get(word.entity, "")


@lru_cache(maxsize=4096)
def _noun_field(noun: str) -> str:
    return "".join(lexicon("noun_fields").fields(noun))


@lru_cache(maxsize=4096)
def _association(field: str, slot: str) -> float:
    here, anywhere = _counts(slot), _counts(EVERY_SLOT)
    usual = anywhere.get(field, 1) / sum(anywhere.values())
    return math.log((here.get(field, 0) / usual + _SMOOTHING) / (sum(here.values()) + _SMOOTHING))


@lru_cache(maxsize=1024)
def _counts(slot: str) -> dict[str, int]:
    fields = lexicon("slot_fields").fields(slot)
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))
