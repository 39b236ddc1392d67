"""Training the ranker's weights: first the choice of join, then pruning with retained regions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import click

from core.evaluation.metrics import is_splice
from core.fusion.features import Features, total
from core.fusion.fluency import BADLY_BLEMISHED, BLEMISHED, SLACK
from core.fusion.fuser import Fuser
from core.fusion.guard import fit_to_fuse
from core.fusion.ranking import SEMICOLON_HANDICAP, Alternative
from core.learning.examples import ChoiceExample, RegionExample, wording_loss
from core.learning.perceptron import Outcome, Schedule, train
from scripts.fusion.corpus import HumanFusion, prepared

CHOOSING = Schedule(passes=8, committee=4, rate=0.02, decay=0.8)
PRUNING = Schedule(passes=4, committee=2, rate=0.002, decay=0.7)
_MARGIN = 8.0
_SPLICE = 0.15
_FEWEST_PAIRS = 8
_HOUSE_TASTE = {SEMICOLON_HANDICAP: 6.0, BLEMISHED: -1.0, BADLY_BLEMISHED: -2.5, SLACK: -5.0}
"""Added to what is learned: Wikipedia's editors leave in more splices, blemishes and slack than a desk would."""
_PRUNING_FEATURES = ("arc ", "word ")


def alternatives_of(fuser: Fuser, fusions: Sequence[HumanFusion]) -> list[list[Alternative]]:
    return [fuser.alternatives(pair) for pair in prepared(fuser, [one.pair for one in fusions], "Solving")]


def train_choosing(fusions: Sequence[HumanFusion], alternatives: Sequence[Sequence[Alternative]]) -> dict[str, float]:
    """Without retained regions, as the fuser mostly runs. Features seen in only a few pairs are left out."""
    seen = Counter(name for options in alternatives for name in {name for one in options for name in one.features})
    examples = []
    for fusion, options in zip(fusions, alternatives, strict=True):
        if len(options) > 1:
            common = [
                replace(one, features={name: v for name, v in one.features.items() if seen[name] >= _FEWEST_PAIRS})
                for one in options
            ]
            outcomes = [Outcome(one.features, _loss(fusion, one.candidate.text)) for one in common]
            examples.append(ChoiceExample(outcomes, min(outcomes, key=lambda outcome: outcome.loss), _MARGIN))
    weights = train(examples, CHOOSING, on_pass=_report)
    return total(weights, _HOUSE_TASTE)


def _loss(fusion: HumanFusion, text: str) -> float:
    """Where the editor's sentence is out of reach, a real fusion is worth a little more than a splice."""
    return wording_loss(fusion.pair, text, fusion.reference) + _SPLICE * is_splice(fusion.pair, text)


def region_examples(fuser: Fuser, fusions: Sequence[HumanFusion]) -> list[RegionExample]:
    fit = [fusion for fusion in fusions if not fit_to_fuse.objection(fusion.pair)]
    references = fuser.parser.parse_all((fusion.reference for fusion in fit), entities=False)
    pairs = prepared(fuser, [fusion.pair for fusion in fit], "Finding oracles")
    examples = (
        RegionExample.of(fuser.analyse(pair), reference, fuser.knowledge)
        for pair, reference in zip(pairs, references, strict=True)
    )
    return [example for example in examples if example]


def train_pruning(examples: Sequence[RegionExample], choosing: Features) -> dict[str, float]:
    """Only the weights of words and arcs are kept: regions give the join away, so its weights would slacken."""
    weights = train(examples, PRUNING, start=choosing, on_pass=_report)
    return {name: weight for name, weight in weights.items() if name.startswith(_PRUNING_FEATURES)}


def _report(loss: float) -> None:
    click.echo(f"  mean loss beyond the oracle's: {loss:.3f}", err=True)
