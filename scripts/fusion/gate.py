"""Training the gate: real fusions against the neighbours that writers left apart, and good fusions against bad."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from core.fusion.features import Features, total
from core.fusion.fuser import Fuser
from core.fusion.gate import SAYS_IT_ONCE, is_hopeless
from core.fusion.pair import Pair
from core.fusion.ranking import Alternative, ranked
from core.learning.examples import wording_loss
from scripts.fusion.corpus import HumanFusion, articles, gum_neighbours, prepared
from scripts.fusion.judging import digest, judgements

_NEAR_THE_EDITOR = 0.55
"""A Wikipedia pair is a reason to offer only if our first candidate is within this loss of what the editor wrote."""
_OFFERED = {"judged good": 0.3, "joined in news": 0.12, "joined in Wikipedia": 0.05}
_SHARES = _OFFERED | {"judged bad": 0.33, "apart in news": 0.15, "apart in GUM": 0.05}
_PENALTY = 0.002
_FEWEST_SIGHTINGS = 5
_HOUSE_TASTE = {SAYS_IT_ONCE: 1.5}
"""Added to what is learned: published text has too few such pairs left to learn from."""


@dataclass(frozen=True)
class Sighting:
    features: Features
    kind: str
    """A key of `_SHARES`."""


def neighbours(fuser: Fuser, data: Path) -> Iterator[tuple[str, list[Alternative]]]:
    kinds: dict[Pair, str] = dict.fromkeys(list(gum_neighbours(data))[::2], "apart in GUM")
    for article in (*articles(data, "train", "before"), *articles(data, "train", "after")):
        for pair in article.pairs:
            kinds[pair] = "joined in news" if (pair.first, pair.second) in article.joined else "apart in news"
    hopeful = [pair for pair in kinds if not is_hopeless(pair, fuser.knowledge.realizer.style)]
    return ((kinds[pair], fuser.alternatives(pair)) for pair in prepared(fuser, hopeful, "Fusing neighbours"))


def sightings(
    ranker: Features,
    in_articles: Sequence[tuple[str, Sequence[Alternative]]],
    in_wikipedia: Sequence[tuple[HumanFusion, Sequence[Alternative]]],
) -> Iterator[Sighting]:
    labels = judgements()
    for kind, alternatives in in_articles:
        if alternatives:
            yield Sighting(ranked(alternatives, ranker)[0].gate_features, kind)
        for one in alternatives:
            if label := labels.pop(digest(one.candidate.text), None):
                yield Sighting(one.gate_features, "judged good" if label == "good" else "judged bad")
    for fusion, alternatives in in_wikipedia:
        for best in ranked(alternatives, ranker)[:1]:
            is_near = wording_loss(fusion.pair, best.candidate.text, fusion.reference) < _NEAR_THE_EDITOR
            if is_near and len(best.candidate.text.split()) <= 30 and best.candidate.construction != "semicolon":
                yield Sighting(best.gate_features, "joined in Wikipedia")


def train_gate(seen: Sequence[Sighting]) -> dict[str, float]:
    """Logistic regression by Newton's method, with each kind of sighting weighed by its share."""
    counts = Counter(name for sighting in seen for name in sighting.features)
    names = sorted(name for name, count in counts.items() if count >= _FEWEST_SIGHTINGS)
    rows = np.array([[sighting.features.get(name, 0.0) for name in names] for sighting in seen])
    kinds = Counter(sighting.kind for sighting in seen)
    shares = np.array([_SHARES[sighting.kind] / kinds[sighting.kind] for sighting in seen])
    joined = np.array([sighting.kind in _OFFERED for sighting in seen])
    weights = np.zeros(len(names))
    for _ in range(10):
        chances = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (shares * (chances - joined)) + _PENALTY * weights
        curvature = (rows.T * shares * chances * (1 - chances)) @ rows + _PENALTY * np.eye(len(names))
        weights -= np.linalg.solve(curvature, slope)
    return total(dict(zip(names, weights.tolist(), strict=True)), _HOUSE_TASTE)
