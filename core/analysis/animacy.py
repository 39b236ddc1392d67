"""What sort of thing a noun phrase stands for, from its head word and the words around it."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from core.analysis.lexicon import lexicon
from core.analysis.names import Name, bearers, first_name_genders, is_name, name_of
from core.analysis.sentence import Sentence, Word


class Animacy(StrEnum):
    PERSON = "person"
    GROUP = "group"
    """An organisation or a team."""
    ANIMAL = "animal"
    PLACE = "place"
    TIME = "time"
    THING = "thing"
    UNKNOWN = "unknown"


KNOWN = tuple(Animacy)[:-1]

Shares = tuple[float, ...]
"""The chance of each of `KNOWN`; all 0 when there is no evidence."""

NO_SHARES: Shares = (0.0,) * len(KNOWN)

_LEAST_SHARE = 0.5
_LEAST_PERSONAL_SHARE = 0.6
_SURE_SHARE = 0.8
_UNSEEN = 3
"""Counts are shared out as if there had been this many more, so that a few prove little."""
_DOUBT = 0.4
"""The weight of "none of these", against which the clues about a name are measured."""

_ENTITIES = {
    "PERSON": Animacy.PERSON,
    "NORP": Animacy.PERSON,
    "ORG": Animacy.GROUP,
    **dict.fromkeys(("GPE", "LOC", "FAC"), Animacy.PLACE),
    **dict.fromkeys(("DATE", "TIME"), Animacy.TIME),
    **dict.fromkeys(("PRODUCT", "EVENT", "WORK_OF_ART", "LAW", "LANGUAGE", "MONEY", "QUANTITY"), Animacy.THING),
}
_MISLEADING_SHAPES = ("ORG bare word", "PERSON bare word", "PERSON bare words", "NORP bare word")
_RARITIES = (1.0, 3.5, 1.0, 2.0, 1.0, 1.0)
"""People fill most slots more often than firms do, so only a share above the usual one speaks for a person."""
_PEOPLE = frozenset(
    "i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers "
    "herself who whom whose whoever someone somebody anyone anybody everyone everybody nobody people".split()
)
_THINGS = frozenset("it its itself this that something anything everything nothing what".split())
_PORTIONS = frozenset(
    "one some many most all both each several few none any either neither half third quarter percent % cent majority "
    "minority number lot couple pair dozen hundred thousand million handful rest kind type sort species breed".split()
)


def likeliest(shares: Shares) -> Animacy:
    """What is surely no person, but no more than that, is a thing: "which" will do for it."""
    best = KNOWN[shares.index(max(shares))]
    if max(shares) >= (_LEAST_PERSONAL_SHARE if best is Animacy.PERSON else _LEAST_SHARE):
        return best
    return Animacy.THING if sum(shares) - shares[KNOWN.index(Animacy.PERSON)] >= _SURE_SHARE else Animacy.UNKNOWN


def animacy_shares(sentence: Sentence, word: Word) -> Shares:
    if whole := portion_of(sentence, word):
        return animacy_shares(sentence, whole)
    if is_name(word):
        return _weighed(list(_name_clues(sentence, word)), doubt=_DOUBT)
    if word.lower in _PEOPLE:
        return _only(Animacy.PERSON)
    if word.lower in _THINGS:
        return _only(Animacy.THING)
    if word.pos == "NOUN" and any(shares := _common_shares(word)):
        # Squaring the word's own shares lets its slot settle a close call, but not overrule it.
        fit = slot_shares(sentence, word)
        return _normalised([share * share * (0.3 + chance) for share, chance in zip(shares, fit, strict=True)])
    if word.entity in _ENTITIES:
        return _only(_ENTITIES[word.entity])
    agent = word.pos == "NOUN" and word.lemma.endswith(("man", "person", "ist", "ian"))
    return _weighed([(2.0 * agent, _only(Animacy.PERSON)), *_context_clues(sentence, word)], doubt=1.0)


def portion_of(sentence: Sentence, word: Word) -> Word | None:
    """The whole of which `word` names a part: "miners" in "two of the miners"."""
    if word.lemma.lower() not in _PORTIONS and word.tag not in ("CD", "JJS"):
        return None
    of = next((child for child in sentence.children(word, "prep") if child.lower == "of"), None)
    return sentence.child(of, "pobj") if of and word.entity != "DATE" else None


@lru_cache(maxsize=8192)
def noun_shares(noun: str) -> Shares:
    """By the dictionary alone. Names are listed with their capitals."""
    return tuple(int(field) / 100 for field in lexicon("noun_classes").fields(noun)[:-1]) or NO_SHARES


def slot(sentence: Sentence, word: Word) -> str:
    """The place that a phrase fills, such as "nsubj say" or "in live"; empty if it says nothing about the phrase."""
    head = sentence.parent(word)
    if head is None:
        return ""
    if word.label == "pobj" and (above := sentence.parent(head)):
        return f"{head.lower} {above.lemma.lower()}"
    if word.label == "nsubj" and head.lemma == "be" and (quality := sentence.child(head, "acomp")):
        return f"nsubj {quality.lemma.lower()}"
    return f"{word.label} {head.lemma.lower()}" if word.label in ("nsubj", "nsubjpass", "dobj", "poss") else ""


def slot_shares(sentence: Sentence, word: Word) -> Shares:
    """What usually stands where `word` does. The shares sum to less than 1 for a slot that was seldom seen."""
    return _counted_shares("slots", slot(sentence, word))


def descriptions(sentence: Sentence, word: Word) -> Iterator[Word]:
    """The nouns that the sentence equates with `word`, by apposition or with "be"."""
    yield from sentence.children(word, "appos")
    head = sentence.parent(word)
    if head is None:
        return
    if word.label == "appos":
        yield head
    elif word.label == "nsubj" and head.lemma in ("be", "become", "remain") and not sentence.child(head, "neg"):
        yield from sentence.children(head, "attr")
    elif word.label == "attr" and not sentence.child(head, "neg"):
        yield from sentence.children(head, "nsubj")


def name_shape(sentence: Sentence, word: Word) -> str:
    """The parser's entity type, with what bears on how far to trust it: it takes many a lone surname for a firm."""
    name = name_of(sentence, word)
    length = "capitals" if word.text.isupper() else "word" if len(name.parts) == 1 else "words"
    article = "article" if _has_article(sentence, word) else "bare"
    return f"{word.entity or 'none'} {article} {length}"


@lru_cache(maxsize=4096)
def _counted_shares(table: str, key: str) -> Shares:
    counts = [int(count) for count in lexicon(table).fields(key)]
    return tuple(count / (sum(counts) + _UNSEEN) for count in counts) or NO_SHARES


def _common_shares(word: Word) -> Shares:
    """The lemma's, or those of a plural that has none: "politics"."""
    return max(noun_shares(word.lemma.lower()), noun_shares(word.lower), key=any)


def _name_clues(sentence: Sentence, word: Word) -> Iterator[tuple[float, Shares]]:
    shape = name_shape(sentence, word)
    yield 2.0, _counted_shares("name_shapes", shape)
    if word.entity in _ENTITIES and shape not in _MISLEADING_SHAPES:
        yield 0.7, _only(_ENTITIES[word.entity])
    yield from _spelling_clues(name_of(sentence, word), article=_has_article(sentence, word))
    yield from _context_clues(sentence, word)


def _has_article(sentence: Sentence, word: Word) -> bool:
    return any(child.lower in ("the", "a", "an") for child in sentence.children(word, "det"))


def _spelling_clues(name: Name, *, article: bool) -> Iterator[tuple[float, Shares]]:
    last = noun_shares(name.parts[-1].lower())
    if not any(last):
        last = noun_shares(name.parts[-1].lower().removesuffix("s"))
    if name.has_title and not article:
        yield 5.0, _only(Animacy.PERSON)
    elif name.titles:
        yield 4.0, noun_shares(name.titles[-1])
    if article:
        yield 2.5, last
    else:
        surname = bearers(name.parts[-1]) > 0
        personal = bool(first_name_genders(name.parts[0]))
        yield (1.5 if len(name.parts) > 1 else 0.6) * personal + 0.8 * surname, _only(Animacy.PERSON)
        if len(name.parts) > 1 and not surname:
            yield 1.0 if personal and likeliest(last) is Animacy.THING else 2.2, last
    yield 1.5, noun_shares(name.text)


def _context_clues(sentence: Sentence, word: Word) -> Iterator[tuple[float, Shares]]:
    for description in descriptions(sentence, word):
        described = portion_of(sentence, description) or description
        if described.pos == "NOUN":
            shares = noun_shares(described.lemma.lower())
            # People are called all sorts of things ("a success"), but things are seldom called people.
            yield 2.5 if likeliest(shares) is Animacy.THING else 7.0 if description.label == "attr" else 5.0, shares
    for clause in sentence.children(word, "relcl"):
        opening = sentence.subtree(clause)[0].lower
        if opening in ("who", "whom", "where"):
            yield 2.0, _only(Animacy.PLACE if opening == "where" else Animacy.PERSON)
    seen = slot_shares(sentence, word)
    if any(seen):
        yield 2.0 * sum(seen), _normalised([share * rarity for share, rarity in zip(seen, _RARITIES, strict=True)])


def _weighed(clues: list[tuple[float, Shares]], *, doubt: float) -> Shares:
    """Squares the summed clues, so that the better supported reading takes most of the chance."""
    totals = [sum(weight * shares[index] for weight, shares in clues) ** 2 for index in range(len(KNOWN))]
    return _normalised(totals, doubt=doubt)


def _normalised(weights: list[float], *, doubt: float = 0.0) -> Shares:
    total = sum(weights) + doubt
    return tuple(weight / total for weight in weights)


def _only(animacy: Animacy) -> Shares:
    return tuple(float(known is animacy) for known in KNOWN)
