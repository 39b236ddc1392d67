"""The parts of a proper name."""

from dataclasses import dataclass
from functools import lru_cache

from core.analysis.lexicon import lexicon
from core.analysis.sentence import Sentence, Word

MALE_TITLES = frozenset({"mr", "sir", "lord", "king", "prince", "pope", "father", "brother", "duke", "emperor", "herr"})
FEMALE_TITLES = frozenset(
    {"mrs", "ms", "miss", "dame", "lady", "queen", "princess", "sister", "mother", "madame", "duchess", "empress"}
    | {"baroness", "countess", "frau", "aunt"}
)
_TITLES = (
    MALE_TITLES
    | FEMALE_TITLES
    | {"dr", "doctor", "prof", "professor", "rev", "reverend", "sen", "senator", "rep", "gov", "governor", "president"}
    | {"minister", "secretary", "chancellor", "mayor", "judge", "justice", "gen", "col", "colonel", "capt", "captain"}
    | {"lt", "lieutenant", "sgt", "sergeant", "admiral", "bishop", "archbishop", "cardinal", "rabbi", "sheikh"}
    | {"inspector", "detective", "constable", "councillor", "chairman", "director", "commissioner", "ambassador"}
)


@dataclass(frozen=True, slots=True)
class Name:
    titles: tuple[str, ...]
    """In lower case, without full stops: "dr", and descriptions such as "singer" in "singer Ada Finch"."""
    parts: tuple[str, ...]
    """The name proper: "Ada", "Finch"."""

    @property
    def text(self) -> str:
        return " ".join(self.parts)

    @property
    def has_title(self) -> bool:
        return not _TITLES.isdisjoint(self.titles)


def is_name(word: Word) -> bool:
    return word.tag in ("NNP", "NNPS") and not word.text.islower()


def name_of(sentence: Sentence, head: Word) -> Name:
    """The name that ends in `head`."""
    start = head.index
    while start and _continues(sentence, sentence[start - 1], head):
        start -= 1
    words = [word for word in sentence.words[start : head.index + 1] if word.text != "-" or word is head]
    plain = [word.lower.rstrip(".") for word in words]
    first = max((i + 1 for i, word in enumerate(words[:-1]) if plain[i] in _TITLES or _describes(word)), default=0)
    return Name(tuple(plain[:first]), tuple(word.text for word in words[first:]))


@lru_cache(maxsize=4096)
def first_name_genders(name: str) -> tuple[str, ...]:
    """Holds "m", "f", both, or neither for what is not a known first name."""
    return tuple(lexicon("first_names").fields(name))


@lru_cache(maxsize=4096)
def bearers(surname: str) -> int:
    """How many people are known to have this surname."""
    return sum(map(int, lexicon("surnames").fields(surname)))


def _describes(word: Word) -> bool:
    return word.pos == "NOUN" and word.text.islower() and len(word.text) > 3


def _continues(sentence: Sentence, word: Word, head: Word) -> bool:
    if not word.index < word.head <= head.index:
        return False
    if word.text == "-":
        return word.index > 0 and sentence[word.index - 1].span.end == word.span.start
    capital = word.text[0].isupper() and (word.index > 0 or word.pos == "PROPN")
    return word.label == "compound" or (word.label in ("amod", "nmod") and capital)
