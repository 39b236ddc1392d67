"""How the second sentence says that it follows from the first, and which conjunctions could say the same."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.analysis.sentence import Word
from core.analysis.similarity import are_antonyms
from core.fusion.passage import Passage

_PHRASES = {
    "contrast": "but|however|yet|nevertheless|nonetheless",
    "comparison": "in contrast|by contrast|on the other hand|conversely|by comparison|in comparison",
    "result": "so|as a result|as a consequence|therefore|consequently|thus|hence|because of this|for this reason"
    "|due to this|that is why|this is why|that 's why",
    "addition": "and|also|in addition|additionally|furthermore|moreover|plus",
    "alternative": "or|alternatively",
    "meanwhile": "meanwhile|at the same time",
    "example": "for example|for instance",
    "cause": "this is because|that is because|this was because|that was because|that 's because|it is because",
    "replacement": "instead|rather",
    "comment": "in fact|indeed|of course|in other words|still|otherwise|similarly|likewise|after all|anyway|besides",
}
_RELATIONS = {tuple(phrase.split()): name for name, phrases in _PHRASES.items() for phrase in phrases.split("|")}
_MOVABLE = ("however", "therefore", "meanwhile", "consequently", "instead", "nevertheless", "thus")
_COORDINATORS = ("and", "but", "or", "so", "yet")
_CONJUNCTIONS = {
    "contrast": ("but", "although", "though"),
    "comparison": ("while", "whereas", "but"),
    "result": ("so",),
    "addition": ("and",),
    "alternative": ("or",),
    "meanwhile": ("while",),
    "cause": ("because",),
}
_CONTRAST_CUES = frozenset(("still", "only", "never", "fail", "refuse", "unable"))
_EARLIER_CUES = frozenset(("originally", "initially", "attempt", "intend", "usually", "formerly"))


@dataclass(frozen=True, slots=True)
class Connective:
    relation: str
    words: tuple[Word, ...]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words).replace(" '", "’")

    @property
    def indexes(self) -> frozenset[int]:
        return frozenset(word.index for word in self.words)


@dataclass(frozen=True, slots=True)
class Link:
    """A conjunction for the join, and the connective that it replaces."""

    conjunction: str
    replaces: Connective | None = None

    @property
    def gone(self) -> frozenset[int]:
        return self.replaces.indexes if self.replaces else frozenset()

    @property
    def coordinates(self) -> bool:
        return self.conjunction in _COORDINATORS

    @property
    def explanation(self) -> str:
        if self.replaces is None or self.replaces.text.lower() == self.conjunction:
            return f"The second sentence already leans on the first with “{self.conjunction}”, so they can be one."
        return f"“{self.replaces.text}” becomes “{self.conjunction}”, which says the same inside one sentence."

    @property
    def name(self) -> str:
        return f"{self.conjunction} for {self.replaces.relation}" if self.replaces else self.conjunction


def connective(passage: Passage) -> Connective | None:
    """The connective of the second sentence, at its start or beside its verb."""
    words = passage.words_of(1)
    for length in range(min(4, len(words) - 1), 0, -1):
        relation = _RELATIONS.get(tuple(word.lower for word in words[:length]))
        if relation and _stands_alone(passage, words[:length], relation):
            return Connective(relation, words[:length])
    for word in passage.children(passage.second.head, "advmod"):
        if word.lower in _MOVABLE and not passage.children(word, "prep"):
            return Connective(_RELATIONS[word.lower,], (word,))
    return None


def links(passage: Passage) -> Iterator[Link]:
    """Each conjunction that says what the author did. None names a cause unless the author named it."""
    found = connective(passage)
    if found is None:
        yield Link("and")
        closing = (
            word for word in passage.second.complements[1:] if word.lower == "too" and passage.ends_sentence(word)
        )
        also = next((word for word in passage.second.adverbs if word.lower == "also"), next(closing, None))
        if also and _have_one_subject(passage):
            yield Link("and", Connective("addition", (also,)))
        if shows_contrast(passage):
            yield Link("but")
    elif found.text.lower() == "otherwise" and passage.second.tense == "modal":
        yield Link("or", found)
    elif found.text.lower() in _COORDINATORS:
        yield Link(found.text.lower(), found)
    else:
        yield from (Link(conjunction, found) for conjunction in _CONJUNCTIONS.get(found.relation, ()))
        keeps_own_verb = found.words[-1].lower in ("because", "why")
        if found.relation in ("result", "replacement", "comment") and not keeps_own_verb:
            yield Link("and")


def shows_contrast(passage: Passage) -> bool:
    """Whether the sentences pull against each other by their own words: a negation, an antonym, "still"."""
    if passage.second.tense == "past" and any(word.lemma == "have" for word in passage.second.auxiliaries):
        return False  # A past perfect explains what went before.
    first, second = ([c.head, *passage.children(c.head)] for c in (passage.first.last, passage.second))
    if passage.first.last.is_negated and not passage.second.is_negated and _have_one_subject(passage):
        return True
    if any(w.lemma in _CONTRAST_CUES for w in second) or any(w.lemma.lower() in _EARLIER_CUES for w in first):
        return True
    return are_antonyms(first[0].lemma, second[0].lemma)


def _have_one_subject(passage: Passage) -> bool:
    """Then "and" says all that "also" did."""
    ours, theirs = passage.first.last.subject, passage.second.subject
    return ours is not None and theirs is not None and passage.same_thing(ours, theirs) > 0.5


def _stands_alone(passage: Passage, words: tuple[Word, ...], relation: str) -> bool:
    """Tells "However, …" and "So we left" from "However much …", "Thus armed …" and "As a result of …"."""
    last, following = words[-1], passage[words[-1].index + 1]
    if following.text == "," or relation == "cause" or last.lower in ("why", "but", "and", "or"):
        return following.lower != "of"
    if following.lower in ("of", "to", "than", "far", "much", "many", "long") or following.tag in ("VBN", "VBG"):
        return False
    return len(words) > 1 or last.head == passage.second.head.index or last.head == passage.roots[1].index
