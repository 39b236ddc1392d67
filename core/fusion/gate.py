"""Whether a fusion is worth offering unasked: a logistic score, and the cases in which it never is."""

import math
import re
from collections.abc import Iterator

from core.fusion.connectives import connective
from core.fusion.context import shape
from core.fusion.draft import Draft
from core.fusion.eagerness import Eagerness
from core.fusion.features import Features, score
from core.fusion.guard.run_ons import strung_clauses
from core.fusion.pair import Pair
from core.style import HouseStyle

THRESHOLDS = {Eagerness.CAUTIOUS: 0.7, Eagerness.BALANCED: 0.5, Eagerness.EAGER: 0.3}
_MOST_WORDS_SAVED = 6
_SURE_OF_THE_MERGER = 0.65


def is_hopeless(pair: Pair, style: HouseStyle) -> bool:
    """The cheap first gate, which spares the parser."""
    return len(pair.first.split()) + len(pair.second.split()) - _MOST_WORDS_SAVED > style.longest_sentence


def confidence(weights: Features, features: Features) -> float:
    return 1 / (1 + math.exp(-max(-30.0, min(30.0, score(weights, features)))))


def may_offer(draft: Draft, style: HouseStyle) -> bool:
    """Whatever the score, some fusions are only given when asked for."""
    passage, join = draft.passage, draft.join
    if len(draft.text.split()) > style.longest_sentence or _breaks_series(passage.pair):
        return False
    if join.construction == "semicolon" or _runs_on(draft) or _is_aimless(draft):
        return False
    if join.mention and join.mention.probability < _SURE_OF_THE_MERGER:
        return False
    if all(re.match(r"[“\"‘]", sentence.text) for sentence in passage.sentences):
        return False
    opens_article = not passage.pair.before and bool(passage.pair.after)
    return not (opens_article and passage.side(passage[join.arc.dependent]) == 0 and passage.first.head.lemma != "be")


def gate_features(draft: Draft) -> Features:
    passage, join = draft.passage, draft.join
    features = dict.fromkeys(_facts(draft), 1.0)
    features["words"] = len(draft.text.split()) / 20
    features["chance of the merger"] = join.mention.probability if join.mention else 0.0
    features["commas"] = min(passage.text.count(","), 4) / 2
    return features


def _facts(draft: Draft) -> Iterator[str]:
    passage, join = draft.passage, draft.join
    yield from ("bias", f"join={join.construction}", f"join={join.construction}/{join.variant}")
    for name, clause, side in (("first", passage.first, 0), ("second", passage.second, 1)):
        words = passage.words_of(side)
        yield f"{name} length={min(len(words) // 5, 6)}"
        yield f"{name} shape={shape(clause)}"
        yield f"{name} clauses={min(sum(word.label.startswith('nsubj') for word in words), 3)}"
        yield from (f"{name} has conjuncts" for _ in clause.conjuncts[:1])
        yield from (f"{name} has an opener" for _ in clause.opener[:1])
        yield from {f"{name} has {word.text}" for word in words if word.text in ('"', ";", ":", "–", "(")}
    if join.mention:
        yield f"mention={join.mention.basis}"
    if found := connective(passage):
        yield f"connective={found.relation}"
    if passage.first.tense != passage.second.tense:
        yield "tenses differ"


def _runs_on(draft: Draft) -> bool:
    adds_a_clause = draft.join.features.get("level") == "clause" or draft.join.arc.label == "subordinate"
    return strung_clauses(draft.passage) > (2 if adds_a_clause else 3)


def _is_aimless(draft: Draft) -> bool:
    """An "and" or "but" between whole clauses that the author did not ask for, and that saves no word."""
    return draft.join.construction == "coordination" and not draft.join.gone


def _breaks_series(pair: Pair) -> bool:
    """Three sentences in a row that open with the same two words, or that count off points, are meant as a set."""
    texts = (*pair.before[-1:], pair.first, pair.second, pair.after)
    openings = [tuple(text.lower().split()[:2]) for text in texts]
    counts = sum(bool(re.match(r"(?:First|Second|Third|Finally|Lastly)(?:ly)?,", text)) for text in texts)
    return counts > 1 or (openings[-3] == openings[-2] and openings.count(openings[-2]) > 2)
