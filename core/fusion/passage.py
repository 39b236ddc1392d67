"""Two parsed sentences side by side, with what is known about their words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from core.analysis.agreement import Agreement, Animacy, Number, agreement, is_empty_it
from core.analysis.coreference.resolver import Coreference, Mention, Resolver
from core.analysis.sentence import NO_HEAD, Sentence, Word
from core.analysis.tree_repair import enclosures
from core.fusion.clause import Clause, main_clause
from core.fusion.join import Merger
from core.fusion.pair import Pair

_COMPLEMENTIZERS = ("that", "whether", "if", "when", "how", "why", "what", "where", "who")
_YEAR = re.compile(r"1\d{3}|20\d\d")
_CLOSERS = frozenset("\"')]")


def agrees_in_number(pronoun: Agreement, noun: Agreement) -> bool:
    is_collective = noun.animacy is Animacy.GROUP
    return is_collective or {pronoun.number, noun.number} != {Number.SINGULAR, Number.PLURAL}


@dataclass(frozen=True)
class Passage(Sentence):
    """Both trees under one numbering. Each word's span still points into its own sentence."""

    pair: Pair
    sentences: tuple[Sentence, Sentence]
    coreference: Coreference
    earlier: Sequence[Sentence]
    """The sentences before the pair, with which coreference was resolved."""
    known_antecedents: dict[int, tuple[Merger, ...]] = field(default_factory=dict, compare=False, repr=False)
    """Kept by `correspondence.antecedents`, which nearly every construction asks about the same subject."""
    _agreements: dict[int, Agreement] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of(cls, pair: Pair, parsed: Sequence[Sentence], resolver: Resolver) -> "Passage":
        """`parsed` holds the sentences before the pair, then the pair."""
        first, second = parsed[-2:]
        shifted = (
            replace(word, index=word.index + len(first), head=word.head + len(first) * (word.head != NO_HEAD))
            for word in second
        )
        text = f"{first.text} {second.text}"
        return cls(text, (*first, *shifted), pair, (first, second), resolver.resolve(parsed), parsed[:-2])

    def side(self, word: Word) -> int:
        return int(word.index >= len(self.sentences[0]))

    def words_of(self, side: int) -> tuple[Word, ...]:
        boundary = len(self.sentences[0])
        return self.words[boundary:] if side else self.words[:boundary]

    def written(self, first: Word, last: Word | None = None) -> str:
        """The author's characters from one word to another."""
        return self.sentences[self.side(first)].text[first.span.start : (last or first).span.end]

    def phrase(self, word: Word) -> str:
        words = self.subtree(word)
        return self.written(words[0], words[-1])

    def indexes(self, *heads: Word) -> frozenset[int]:
        """Everything in the subtrees of `heads`."""
        return frozenset(word.index for head in heads for word in self.subtree(head))

    @cached_property
    def roots(self) -> tuple[Word, ...]:
        return tuple(word for word in self.words if word.head == NO_HEAD)

    @cached_property
    def first(self) -> Clause:
        return main_clause(self, self.roots[0])

    @cached_property
    def second(self) -> Clause:
        return main_clause(self, self.roots[1])

    @cached_property
    def stops(self) -> tuple[Word | None, ...]:
        """The mark that ends each sentence, which may stand inside closing quotation marks."""
        lasts = (next((w for w in reversed(self.words_of(side)) if w.text not in _CLOSERS), None) for side in (0, 1))
        return tuple(word if word is not None and word.text == "." else None for word in lasts)

    @cached_property
    def enclosed(self) -> tuple[range, ...]:
        """The stretches in brackets or quotation marks, with those marks."""
        found = []
        for side in (0, 1):
            words = self.words_of(side)
            found += [range(words[a].index, words[b].index + 1) for a, b in enclosures([w.text for w in words])]
        return tuple(found)

    @cached_property
    def goes_back_in_years(self) -> bool:
        years = [[word.text for word in self.words_of(side) if _YEAR.fullmatch(word.text)] for side in (0, 1)]
        return bool(years[0] and years[1]) and years[1][0] < years[0][0]

    def ends_sentence(self, word: Word) -> bool:
        """Whether nothing but punctuation follows the phrase that `word` heads."""
        end = self.subtree(word)[-1].index
        return all(other.is_punctuation for other in self.words_of(self.side(word)) if other.index > end)

    def agreement(self, word: Word) -> Agreement:
        if word.index not in self._agreements:
            self._agreements[word.index] = agreement(*self._local(word))
        return self._agreements[word.index]

    def is_empty_it(self, word: Word) -> bool:
        return word.lower == "it" and (is_empty_it(*self._local(word)) or self._may_be_extraposed(word))

    def same_thing(self, one: Word, other: Word) -> float:
        """The chance that two words name the same thing."""
        return self.coreference.probability(self._mention(one), self._mention(other))

    def best_rival(self, antecedent: Word, pronoun: Word) -> float:
        """The chance that `pronoun` means something else that could take it, in the pair or before it."""
        ours, wanted = self._mention(antecedent), self.agreement(pronoun)
        subject = self.child(self[pronoun.head], "nsubj")
        is_likely = self.same_thing(antecedent, pronoun) > 0.5
        equated = [ours, *map(self._mention, self._equated(antecedent) if is_likely else ())]
        for other, chance in self.coreference.antecedents(self._mention(pronoun)):
            sentence = (*self.earlier, *self.sentences)[other.sentence]
            is_bound = pronoun.label == "dobj" and subject is not None and other == self._mention(subject)
            is_same = other in equated or self.coreference.probability(other, ours) > 0.5
            if not (is_same or is_bound) and agrees_in_number(
                wanted, agreement(sentence, sentence[other.head], alone=other.alone)
            ):
                return chance
        return 0.0

    def _equated(self, word: Word) -> list[Word]:
        """What the first sentence says its subject is: "Cole is a judge", "As a boy, Cole…"."""
        if word != self.first.subject or self.first.is_negated:
            return []
        roles = [role for head in self.first.opener if head.lower == "as" for role in self.children(head, "pobj")]
        return [*roles, *filter(None, [self.first.predicate])]

    def _may_be_extraposed(self, word: Word) -> bool:
        """ "It can be hard to…" or "It was the day that…" is never merged, even where the "it" might be a thing."""
        verb = self.parent(word)
        predicate = self.child(verb, "acomp", "attr") if verb and word.label == "nsubj" else None
        if verb is None or predicate is None:
            return False
        later = [other for other in self.subtree(verb) if other.index > predicate.index]
        if predicate.pos != "ADJ":
            is_singled_out = predicate.pos == "PROPN" or self.child(predicate, "det") is None
            is_cleft = is_singled_out and any(other.lower in ("that", "who") for other in later[:4])
            is_hour = predicate.pos == "NUM" and predicate.lower != "one"
            is_time = is_hour or self.agreement(predicate).animacy is Animacy.TIME
            return is_cleft or is_time or self[verb.index + 1].lower == "all"
        return any(other.tag == "TO" or other.lower in _COMPLEMENTIZERS for other in later)

    def _mention(self, word: Word) -> Mention:
        return Mention(len(self.earlier) + self.side(word), self._local(word)[1].index)

    def _local(self, word: Word) -> tuple[Sentence, Word]:
        side = self.side(word)
        return self.sentences[side], self.sentences[side][word.index - side * len(self.sentences[0])]
