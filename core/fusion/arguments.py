"""Required arguments: what cannot be pruned while the word that needs it stays (the paper's section 4)."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import resources
from core.analysis.sentence import Sentence, Word
from core.fusion.clause import SUBJECTS
from core.fusion.vocabulary import ATTITUDE_VERBS, CONDITIONS, HEDGES, LIMITERS, NEGATIONS, QUANTIFIERS

_THRESHOLD = 0.1
_FEWEST_SIGHTINGS = 5
_COMPLETING_PREPOSITIONS = ("of", "than", "as", "from", "to", "between", "per")
_KINDS = {
    **dict.fromkeys(SUBJECTS, "subject"),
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
            elif _completes(tree, word, child):
                yield "detail", child
            elif (kind := _optional(child)) and kind in self.usual.get(_key(word), ()):
                yield kind, child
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
    """Whether `word` would be left incomplete, or would mean more, without a modifier that grammar calls optional."""
    if child.label == "conj":
        return word.label in ("conj", *SUBJECTS) or any(c.lower in ("or", "nor") for c in tree.children(word, "cc"))
    if child.label in ("relcl", "acl"):
        return tree[tree.subtree(child)[0].index - 1].text != ","
    if child.label == "advcl":
        return word.label != "ROOT" or tree.child(child, "mark", "aux") is None
    if child.label == "amod":
        is_whole_kind = not tree.children(word, "det", "poss", "nummod")
        return is_whole_kind or child.tag in ("JJR", "JJS") or child.lower == "same"
    if child.label == "appos":
        return child != tree.children(word, "appos")[-1] or tree[tree.subtree(child)[0].index - 1].text not in ",("
    if child.label == "advmod":
        return child.tag != "RB" or child.lower in ("so", "as", "too") or _is_only_complement(tree, word, child)
    return child.label in ("prep", "npadvmod") and (
        child.lower in _COMPLETING_PREPOSITIONS or word.label == "prep" or _is_only_complement(tree, word, child)
    )


def _is_only_complement(tree: Sentence, word: Word, child: Word) -> bool:
    """The first phrase after a verb that has no object, or after an adjective."""
    following = [other for other in tree.children(word) if other.index > word.index and not other.is_punctuation]
    return word.pos in ("VERB", "AUX", "ADJ") and following[:1] == [child]


def _optional(child: Word) -> str | None:
    if child.label in ("prep", "agent"):
        return child.lower
    return "clause" if child.label in ("advcl", "acl") else None


def _key(word: Word) -> str:
    return f"{word.lemma.lower()} {word.pos}"
