"""The personal pronouns' cases."""

from enum import IntEnum


class Case(IntEnum):
    NOMINATIVE = 0
    ACCUSATIVE = 1
    GENITIVE = 2


PARADIGMS = {
    "I": ("I", "me", "my"),
    "you": ("you", "you", "your"),
    "he": ("he", "him", "his"),
    "she": ("she", "her", "her"),
    "it": ("it", "it", "its"),
    "we": ("we", "us", "our"),
    "they": ("they", "them", "their"),
}
LEMMAS = {form.lower(): lemma for lemma, forms in PARADIGMS.items() for form in forms}
