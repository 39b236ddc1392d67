"""What the wording alone says about two phrases: that one name repeats another, or that they cannot be the same."""

from enum import Enum, auto

from core.analysis.agreement import Number
from core.analysis.animacy import KNOWN, Animacy, noun_shares
from core.analysis.coreference.mention import Form, Phrase
from core.analysis.names import FEMALE_TITLES, MALE_TITLES
from core.analysis.similarity import are_antonyms

_PERSON, _PLACE = KNOWN.index(Animacy.PERSON), KNOWN.index(Animacy.PLACE)
_SINGULAR_PRONOUNS = frozenset({"he", "she", "it"})
_COMPANY_ENDINGS = frozenset("inc ltd plc corp corporation co company llc gmbh ag group holdings limited".split())
_ALTERNATIVES = (
    frozenset("first second third fourth fifth sixth seventh eighth ninth tenth last final next previous".split()),
    frozenset("north south east west northern southern eastern western central".split()),
    frozenset("former latter current".split()),
    frozenset("red blue green yellow black white brown grey gray".split()),
)


class NameMatch(Enum):
    SAME = auto()
    PERSONAL = auto()
    """A person's name, shortened: "Helen Brandt", "Brandt"."""
    SHORTENED = auto()
    """"Corvex Ltd", "Corvex"."""
    INITIALS = auto()
    HEAD = auto()
    """"Tarn University", "the University"."""


def name_match(earlier: Phrase, later: Phrase) -> NameMatch | None:
    if earlier.name is None or later.name is None:
        return None
    titles = {*earlier.name.titles, *later.name.titles}
    if titles & MALE_TITLES and titles & FEMALE_TITLES:
        return None
    if earlier.name.parts == later.name.parts:
        return NameMatch.SAME
    first, second = ([part.lower().replace(".", "") for part in name.parts] for name in (earlier.name, later.name))
    if first == second:
        return NameMatch.SAME
    long, short = (first, second) if len(first) >= len(second) else (second, first)
    if len(short) == 1 and len(short[0]) > 1 and short[0] in _initials(long):
        return NameMatch.INITIALS
    if short[0] not in long and short[-1] not in long:
        return None
    return _partial_match(earlier, later, long, short, shortens=long is first)


def _partial_match(
    earlier: Phrase, later: Phrase, long: list[str], short: list[str], *, shortens: bool
) -> NameMatch | None:
    full, brief = (earlier, later) if shortens else (later, earlier)
    article = brief.sentence.child(brief.word, "det") is not None
    if full.shares[_PERSON] > 0.3 and not article and _is_same_person(long, short):
        return NameMatch.PERSONAL
    if shortens and article and short == [earlier.word.lower] and any(noun_shares(short[0].removesuffix("s"))):
        return NameMatch.HEAD
    if long[: len(short)] != short:
        return None
    if _COMPANY_ENDINGS.issuperset(long[len(short) :]):
        return NameMatch.SHORTENED
    # "Leeds" after "Leeds University" is as likely to be the city.
    place = brief.word.entity in ("GPE", "LOC") or noun_shares(" ".join(short).title())[_PLACE] > 0
    return NameMatch.SHORTENED if shortens and not place and not long[-1].isdigit() else None


def _is_same_person(long: list[str], short: list[str]) -> bool:
    if len(short) == 1:
        return short[0] in (long[0], long[-1])
    if short == long[-len(short) :]:
        return True
    initial = len(short[0]) == 1 or len(long[0]) == 1
    same_start = short[0] == long[0] or (initial and short[0][:1] == long[0][:1])
    middles = {part[:1] for part in long[1:-1]}
    return same_start and short[-1] == long[-1] and all(part[:1] in middles for part in short[1:-1])


def _initials(parts: list[str]) -> tuple[str, str]:
    return "".join(part[:1] for part in parts), "".join(part[:1] for part in parts if part not in ("of", "for"))


def are_equated(earlier: Phrase, later: Phrase) -> bool:
    """By an apposition, or by "is"."""
    return earlier.mention.sentence == later.mention.sentence and earlier.word.index in later.described


def are_distinct(earlier: Phrase, later: Phrase) -> bool:
    """Whether no reading lets the two name one thing."""
    if later.form is Form.PRONOUN:
        return (
            earlier.key != later.key and earlier.form is Form.PRONOUN and {earlier.key, later.key} <= _SINGULAR_PRONOUNS
        )
    if earlier.form is Form.PRONOUN or are_equated(earlier, later):
        return False
    if earlier.word is later.word:
        return True
    if earlier.form is Form.NAME and later.form is Form.NAME:
        return earlier.coordinated != later.coordinated or name_match(earlier, later) is None
    return earlier.key == later.key and _are_told_apart(earlier, later)


def _are_told_apart(earlier: Phrase, later: Phrase) -> bool:
    if {earlier.agreement.number, later.agreement.number} == {Number.SINGULAR, Number.PLURAL}:
        return earlier.word.tag != later.word.tag
    old, new = earlier.modifiers - later.modifiers, later.modifiers - earlier.modifiers
    if "other" in new or {"his", "her"} <= old | new:
        return True
    if old & earlier.named_modifiers and new & later.named_modifiers:
        return True
    return any(_are_alternatives(one, other) for one in old for other in new)


def _are_alternatives(one: str, other: str) -> bool:
    if one[0].isdigit() and other[0].isdigit():
        return True
    return any(one in words and other in words for words in _ALTERNATIVES) or are_antonyms(one, other)
