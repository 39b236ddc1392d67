"""Features of the finished sentence, which the program cannot see."""

import re
from collections import Counter
from itertools import pairwise

from core.fusion.blemishes import blemishes
from core.fusion.draft import Draft
from core.fusion.features import Features
from core.realizer.trigrams import TrigramModel, tokens

BLEMISHED = "sentence has a blemish"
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
    added = Counter(words) - Counter(tokens(passage.text))
    for word in _REPEATABLE:
        if added[word] and words.count(word) > 1:
            features[f"sentence repeats {word}, times={min(words.count(word), 4)}"] = 1.0
    if any(a == b and re.match(r"\w", a) for a, b in pairwise(words)):
        features["sentence stutters"] = 1.0
    return features


def _trigrams(words: list[str]) -> list[tuple[str, str, str]]:
    return list(zip(words, words[1:], words[2:], strict=False))
