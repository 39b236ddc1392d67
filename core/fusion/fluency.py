"""Features of the finished sentence, which the program cannot see."""

import re
from collections import Counter
from itertools import pairwise

from core.fusion.blemishes import are_bad, blemishes, repeats_its_verb
from core.fusion.constructions.anchors import shared_subject
from core.fusion.draft import Draft
from core.fusion.features import Features
from core.realizer.trigrams import TrigramModel, tokens

BLEMISHED = "sentence has a blemish"
BADLY_BLEMISHED = "sentence has a bad blemish"
SLACK = "sentence could be tighter"
_SHORT = 12
_REPEATABLE = ("and", "which", "who", "that", "with", "where", ";")


def sentence_features(draft: Draft, trigrams: TrigramModel) -> Features:
    passage, kind = draft.passage, f"sentence {draft.join.construction}"
    words = tokens(draft.text)
    known = {gram for sentence in passage.sentences for gram in _trigrams(tokens(sentence.text))}
    new = [gram for gram in _trigrams(words) if gram not in known]
    gains = [trigrams.log_probability(c, (a, b)) - trigrams.log_probability(c, ("", "")) for a, b, c in new]
    features = {
        "sentence fluency at the join": sum(gains) / 10,
        "sentence worst word at the join": min(gains, default=0.0) / 5,
        "sentence words saved": min(len(passage.text.split()) - len(draft.text.split()), 6) / 3,
        f"{kind}, length={min(len(draft.text.split()) // 10, 5)}": 1.0,
        f"{kind}, commas={min(words.count(','), 5)}": 1.0,
    }
    if found := blemishes(draft):
        features |= {BLEMISHED: 1.0} | {f"sentence {name}": 1.0 for name in found}
    if are_bad(found, draft.join):
        features[BADLY_BLEMISHED] = 1.0
    if _could_be_tighter(draft):
        features[SLACK] = 1.0
    added = Counter(words) - Counter(tokens(passage.text))
    for word in _REPEATABLE:
        if added[word] and words.count(word) > 1:
            features[f"sentence repeats {word}, times={min(words.count(word), 4)}"] = 1.0
    if any(a == b and re.match(r"\w", a) for a, b in pairwise(words)):
        features["sentence stutters"] = 1.0
    return features


def _could_be_tighter(draft: Draft) -> bool:
    """A verb said twice of one subject, a clause for one word, or a subject said twice in two short sentences."""
    passage, join = draft.passage, draft.join
    first, second = passage.first, passage.second
    if repeats_its_verb(draft):
        return True
    is_one_adjective = second.predicate is not None and passage.subtree(second.predicate) == second.complements[:1]
    if join.construction == "relative clause" and is_one_adjective and len(second.complements) == 1:
        return join.arc.dependent == second.head.index
    if max(map(len, passage.sentences)) > _SHORT or second.opener or first.conjuncts or not shared_subject(passage):
        return False
    if join.construction == "shared subject":
        return first.verb.lower == second.verb.lower and (first.head.lemma == "be") == (second.head.lemma == "be")
    return join.construction == "semicolon" or (
        join.conjunction == "and" and join.features["level"] == "clause" and not join.mergers
    )


def _trigrams(words: list[str]) -> list[tuple[str, str, str]]:
    return list(zip(words, words[1:], words[2:], strict=False))
