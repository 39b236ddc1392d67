"""The trees of a tree-adjoining grammar, and its two operations.

In bracket notation, `(NP NP* , S↓relative ,)`, `◇` is the anchor, `↓` marks a substitution slot and names what fills
it, `*` marks the foot of an auxiliary tree, and anything else is a word.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Self

from core.candidate import Piece

ANY_PHRASE = "XP"
"""The label of a slot that takes every kind of phrase."""


class Kind(Enum):
    PHRASE = "phrase"
    WORD = "word"
    ANCHOR = "anchor"
    SLOT = "slot"
    FOOT = "foot"


@dataclass(frozen=True, slots=True)
class Tree:
    """An elementary tree, or one derived from elementary trees. A word's `label` is the word."""

    kind: Kind
    label: str
    children: tuple["Tree", ...] = ()
    name: str = ""
    """Which slot this is."""
    frozen: tuple[Piece, ...] = ()
    """The author's characters, where a word stands for a frozen leaf of the logical form."""

    @classmethod
    def parse(cls, notation: str) -> Self:
        """Raises ValueError for anything but one well-formed tree."""
        stack: list[list[Tree]] = [[]]
        labels: list[str] = []
        for token in re.findall(r"\([^\s()]+|\)|[^\s()]+", notation):
            if token.startswith("("):
                labels.append(token[1:])
                stack.append([])
            elif token != ")":
                stack[-1].append(_leaf(token))
            elif labels:
                children = stack.pop()
                stack[-1].append(phrase(labels.pop(), *children))
        if labels or len(stack[0]) != 1:
            raise ValueError(f"not a tree: {notation}")
        return cls(stack[0][0].kind, stack[0][0].label, stack[0][0].children)

    def __str__(self) -> str:
        match self.kind:
            case Kind.PHRASE:
                return f"({' '.join([self.label, *map(str, self.children)])})"
            case Kind.SLOT:
                return f"{self.label}↓{self.name}"
            case Kind.FOOT:
                return f"{self.label}*"
        return self.label

    def leaves(self) -> Iterator["Tree"]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            if node.kind is Kind.PHRASE:
                waiting += reversed(node.children)
            else:
                yield node

    def words(self) -> tuple[str, ...]:
        return tuple(leaf.label for leaf in self.leaves() if leaf.kind is Kind.WORD)

    def slot(self, name: str) -> "Tree | None":
        return next((leaf for leaf in self.leaves() if leaf.kind is Kind.SLOT and leaf.name == name), None)

    @property
    def is_auxiliary(self) -> bool:
        return any(child.kind is Kind.FOOT for child in self.children)

    @property
    def adjoins_left(self) -> bool:
        """Whether this auxiliary tree puts its material before the phrase that it adjoins to."""
        return self.children[-1].kind is Kind.FOOT

    @property
    def site(self) -> str:
        """Where this auxiliary tree adjoins, and on which side."""
        return f"<{self.label}" if self.adjoins_left else f"{self.label}>"

    def substitute(self, fillers: Mapping[str, "Tree"]) -> "Tree":
        """Put each filler into the slot of its name. Its root must have the slot's label."""

        def filled(leaf: Tree) -> tuple[Tree, ...]:
            filler = fillers.get(leaf.name) if leaf.kind is Kind.SLOT else None
            if filler and leaf.label not in (filler.label, ANY_PHRASE):
                raise ValueError(f"{filler.label} cannot be substituted at {leaf}")
            return (filler or leaf,)

        return self.with_leaves(filled)

    def adjoin(self, auxiliary: "Tree") -> "Tree":
        """Splice `auxiliary` in at the highest node with its label; that node's subtree moves to its foot."""
        return self.with_phrase(
            auxiliary.label, lambda site: auxiliary.with_leaves(lambda x: (site if x.kind is Kind.FOOT else x,))
        )

    def anchored(self, *words: str) -> "Tree":
        return self.with_leaves(lambda leaf: tuple(map(word, words)) if leaf.kind is Kind.ANCHOR else (leaf,))

    def with_leaves(self, change: Callable[["Tree"], tuple["Tree", ...]]) -> "Tree":
        children: list[Tree] = []
        for child in self.children:
            children += (child.with_leaves(change),) if child.kind is Kind.PHRASE else change(child)
        return Tree(Kind.PHRASE, self.label, tuple(children))

    def with_phrase(self, label: str, change: Callable[["Tree"], "Tree"]) -> "Tree":
        """Change the highest phrase with `label`. Raises ValueError if there is none."""
        if self.label == label:
            return change(self)
        for at, child in enumerate(self.children):
            if child.has_phrase(label):
                return phrase(
                    self.label, *self.children[:at], child.with_phrase(label, change), *self.children[at + 1 :]
                )
        raise ValueError(f"{self} has no {label}")

    def has_phrase(self, label: str) -> bool:
        return self.kind is Kind.PHRASE and (self.label == label or any(c.has_phrase(label) for c in self.children))


ANCHOR = Tree(Kind.ANCHOR, "◇")


def phrase(label: str, *children: Tree) -> Tree:
    return Tree(Kind.PHRASE, label, children)


def word(text: str) -> Tree:
    return Tree(Kind.WORD, text)


def slot(label: str, name: str) -> Tree:
    return Tree(Kind.SLOT, label, name=name)


def foot(label: str) -> Tree:
    return Tree(Kind.FOOT, label)


def _leaf(token: str) -> Tree:
    if token == ANCHOR.label:
        return ANCHOR
    if "↓" in token:
        return slot(*token.split("↓", 1))
    return foot(token[:-1]) if token.endswith("*") else word(token)
