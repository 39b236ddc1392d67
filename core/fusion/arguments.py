"""Required arguments: what cannot be pruned while the word that needs it stays (the paper's section 4)."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import resources
from core.analysis.sentence import Sentence, Word
from core.fusion.vocabulary import ATTITUDE_VERBS, CONDITIONS, HEDGES, LIMITERS, NEGATIONS, QUANTIFIERS

_THRESHOLD = 0.1
_FEWEST_SIGHTINGS = 5
_KINDS = {
    **dict.fromkeys(("nsubj", "nsubjpass", "csubj", "csubjpass", "expl"), "subject"),
    **dict.fromkeys(("dobj", "attr", "acomp", "oprd", "dative", "pobj", "pcomp", "xcomp", "ccomp"), "object"),
    **dict.fromkeys(("det", "poss", "predet"), "determiner"),
    **dict.fromkeys(("aux", "auxpass"), "auxiliary"),
    **dict.fromkeys(("prt", "case", "mark", "quantmod", "preconj"), "particle"),
    **dict.fromkeys(("nummod", "dep"), "detail"),
}
INDISPENSABLE = frozenset(("subject", "object", "determiner", "auxiliary", "particle", "qualifier", "conjunction"))
"""The kinds that not even the editor's "drop" mark can remove."""


@dataclass(frozen=True)
class ArgumentTable:
    """For each word, the prepositional and clausal arguments that it has more than 10% of the time."""

    usual: Mapping[str, frozenset[str]]

    @classmethod
    def estimate(cls, corpus: Iterable[Sentence]) -> "ArgumentTable":
        heads, arguments = Counter[str](), Counter[tuple[str, str]]()
        for sentence in corpus:
            for word in sentence:
                if word.pos in ("VERB", "NOUN", "ADJ"):
                    heads[_key(word)] += 1
                    arguments.update({(_key(word), kind) for c in sentence.children(word) if (kind := _optional(c))})
        usual: dict[str, set[str]] = {}
        for (head, kind), count in arguments.items():
            if heads[head] >= _FEWEST_SIGHTINGS and count > 1 and count / heads[head] > _THRESHOLD:
                usual.setdefault(head, set()).add(kind)
        return cls({head: frozenset(kinds) for head, kinds in usual.items()})

    @classmethod
    def shipped(cls) -> "ArgumentTable":
        table = json.loads((resources.FOLDER / "arguments.json").read_text("utf-8"))
        return cls({head: frozenset(kinds.split()) for head, kinds in table.items()})

    def to_json(self) -> str:
        return json.dumps({head: " ".join(sorted(kinds)) for head, kinds in sorted(self.usual.items())}, indent=0)

    def needs(self, tree: Sentence, word: Word) -> Iterator[tuple[str, Word]]:
        """The words that must stay with `word`, each with its kind."""
        for child in tree.children(word):
            if child.label in _KINDS:
                yield _KINDS[child.label], child
            elif qualifies_claim(tree, child):
                yield "qualifier", child
            elif _limits(child):
                yield "limit", child
            elif (kind := _optional(child)) and kind in self.usual.get(_key(word), ()):
                yield kind, child
            elif _completes(tree, word, child):
                yield "detail", child
        if (parent := tree.parent(word)) and word.label in ("cc", "conj"):
            yield from (("conjunction", other) for other in tree.children(parent, "cc", "conj") if other != word)


def qualifies_claim(tree: Sentence, word: Word) -> bool:
    """Whether `word` heads a negation, hedge, condition or source of its parent."""
    if word.label == "neg" or word.lower in NEGATIONS | HEDGES or word.lower == "according":
        return True
    if word.label == "amod" and word.lemma in ("allege", "alleged", "suspect", "suspected", "possible"):
        return True
    if word.label == "parataxis" and word.lemma in ATTITUDE_VERBS:
        return True
    return word.label == "advcl" and tree.subtree(word)[0].lower in CONDITIONS


def _limits(word: Word) -> bool:
    return word.label in ("advmod", "amod") and word.lower in LIMITERS | QUANTIFIERS


def _completes(tree: Sentence, word: Word, child: Word) -> bool:
    """The rest of a list, the only complement of "be" or of a preposition, and the clause that identifies a noun."""
    if child.label == "conj":
        return word.label == "conj" or any(c.lower in ("or", "nor") for c in tree.children(word, "cc"))
    if child.label in ("relcl", "acl"):
        return tree[tree.subtree(child)[0].index - 1].text != ","
    is_bare = tree.child(word, "attr", "acomp", "pobj", "pcomp", "dobj") is None
    return child.label == "prep" and (child.lower == "of" or (is_bare and (word.lemma == "be" or word.label == "prep")))


def _optional(child: Word) -> str | None:
    if child.label in ("prep", "agent"):
        return child.lower
    return "clause" if child.label in ("advcl", "acl") else None


def _key(word: Word) -> str:
    return f"{word.lemma.lower()} {word.pos}"
