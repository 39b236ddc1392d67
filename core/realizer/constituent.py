"""A node of a logical form while it still knows how its sentence worded it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from core.analysis.sentence import Word
from core.realizer.form import LogicalForm


@dataclass(eq=False, slots=True, kw_only=True)
class Constituent:
    word: Word
    lemma: str
    category: str
    role: str
    first: int
    last: int
    """The indexes of its outermost words, function words included and punctuation left out."""
    features: dict[str, str] = field(default_factory=dict)
    children: list["Constituent"] = field(default_factory=list)
    function_words: dict[str, Word] = field(default_factory=dict)
    """The words that the form leaves to the realizer, by kind: article, marker, preposition, auxiliary, relative."""

    def child(self, role: str) -> "Constituent | None":
        return next((child for child in self.children if child.role == role), None)

    def absorb(self, kind: str, word: Word) -> Literal[True]:
        """Take in a function word."""
        self.function_words[kind] = word
        self.first, self.last = min(self.first, word.index), max(self.last, word.index)
        return True

    def govern(self, phrase: "Constituent", role: str) -> bool:
        """Leave a child's preposition to the realizer, and adopt its object in `role`, if that is all there is."""
        if [child.role for child in phrase.children] != ["object"] or phrase.features:
            return False
        (noun,) = phrase.children
        if noun.category not in ("NOUN", "PROPN", "PRON", "NUM") or phrase.word.index < self.word.index:
            return False
        noun.role, noun.first = role, phrase.first
        noun.function_words["preposition"] = phrase.word
        self.children[self.children.index(phrase)] = noun
        return True

    def walk(self) -> Iterator["Constituent"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def form(self, made: dict[int, "Constituent"] | None = None) -> LogicalForm:
        """The form, with siblings in an order that says nothing. `made` collects each node's origin, by `id`."""
        form = LogicalForm(
            lemma=self.lemma,
            category=self.category,
            role=self.role,
            features=dict(sorted(self.features.items())),
            children=tuple(sorted((child.form(made) for child in self.children), key=sort_key)),
        )
        if made is not None:
            made[id(form)] = self
        return form


def sort_key(form: LogicalForm) -> tuple[object, ...]:
    """Orders siblings by their content alone."""
    below = sorted(map(sort_key, form.children))
    return form.role, len(below), form.lemma.lower(), form.category, sorted(form.features.items()), below
