"""A parsed sentence as plain data, so that nothing downstream depends on spaCy."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from core.text import Span

NO_HEAD = -1


@dataclass(frozen=True, slots=True)
class Word:
    index: int
    text: str
    """As the parser read it: straight quotes, composed accents. `span` finds the author's characters."""
    lemma: str
    tag: str
    """Penn Treebank tag."""
    pos: str
    """Universal part of speech."""
    label: str
    """Dependency label, in spaCy's English scheme."""
    head: int
    span: Span
    entity: str = ""

    @property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def is_punctuation(self) -> bool:
        return self.label == "punct" and not any(character.isalnum() for character in self.text)


@dataclass(frozen=True)
class Sentence:
    """One projective tree over `text`. White space and note marks are not words."""

    text: str
    words: tuple[Word, ...]

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def __getitem__(self, index: int) -> Word:
        return self.words[index]

    @cached_property
    def root(self) -> Word:
        return next(word for word in self.words if word.head == NO_HEAD)

    def parent(self, word: Word) -> Word | None:
        return None if word.head == NO_HEAD else self.words[word.head]

    def ancestors(self, word: Word) -> Iterator[Word]:
        while word.head != NO_HEAD:
            word = self.words[word.head]
            yield word

    def children(self, word: Word, *labels: str) -> tuple[Word, ...]:
        """The dependents of `word`, left to right; only those with one of `labels` if any are given."""
        children = self._children[word.index]
        return tuple(child for child in children if child.label in labels) if labels else children

    def child(self, word: Word, *labels: str) -> Word | None:
        return next((child for child in self._children[word.index] if child.label in labels), None)

    def subtree(self, word: Word) -> tuple[Word, ...]:
        """`word` and everything below it, left to right."""
        first = last = word
        while (children := self._children[first.index]) and children[0].index < first.index:
            first = children[0]
        while (children := self._children[last.index]) and children[-1].index > last.index:
            last = children[-1]
        return self.words[first.index : last.index + 1]

    def phrase(self, word: Word) -> str:
        """The author's characters for the subtree of `word`."""
        words = self.subtree(word)
        return self.text[words[0].span.start : words[-1].span.end]

    @cached_property
    def _children(self) -> tuple[tuple[Word, ...], ...]:
        children: list[list[Word]] = [[] for _ in self.words]
        for word in self.words:
            if word.head != NO_HEAD:
                children[word.head].append(word)
        return tuple(map(tuple, children))
