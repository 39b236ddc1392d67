"""Putting guarded alternatives in the order in which an editor sees them."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.candidate import Candidate
from core.fusion.features import Features, score

SEMICOLON_HANDICAP = "handicap of the semicolon"
"""The weight by which a semicolon must lead to come first. References' comma splices make it look better than it is."""


@dataclass(frozen=True, eq=False)
class Alternative:
    candidate: Candidate
    features: Features
    """Those of the program's parts and of the finished sentence, under the ranker's one weight vector."""
    gate_features: Features


def ranked(alternatives: Sequence[Alternative], weights: Features) -> list[Alternative]:
    """The best of each construction, best first, and then the other wordings."""
    scores = {alternative: score(weights, alternative.features) for alternative in alternatives}
    leaders: dict[str, Alternative] = {}
    wordings: dict[str, Alternative] = {}
    for alternative in sorted(alternatives, key=scores.__getitem__, reverse=True):
        if wordings.setdefault(alternative.candidate.text, alternative) is alternative:
            leaders.setdefault(alternative.candidate.construction, alternative)
    order = [*leaders.values(), *(other for other in wordings.values() if other not in leaders.values())]
    semicolon_leads = len(order) > 1 and order[0].candidate.construction == "semicolon"
    if semicolon_leads and scores[order[0]] - scores[order[1]] < weights.get(SEMICOLON_HANDICAP, 0.0):
        order[:2] = order[1], order[0]
    return order
