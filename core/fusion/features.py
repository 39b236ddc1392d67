"""The features that weigh each part of the program: the paper's Table 1, and the context of a join."""

from collections import Counter
from collections.abc import Iterator, Mapping

from core.analysis.sentence import Word
from core.analysis.similarity import resnik, roget
from core.fusion.context import mention_cues, pair_cues
from core.fusion.graph import FusionGraph
from core.fusion.join import ROOT, Arc, Join, Merger
from core.fusion.passage import Passage
from core.fusion.program import Part

Features = Mapping[str, float]


def score(weights: Features, features: Features) -> float:
    return sum(weights.get(name, 0.0) * value for name, value in features.items())


def total(*vectors: Features) -> dict[str, float]:
    summed: dict[str, float] = {}
    for vector in vectors:
        for name, value in vector.items():
            summed[name] = summed.get(name, 0.0) + value
    return summed


def part_features(passage: Passage, graph: FusionGraph) -> dict[Part, Features]:
    """Arcs into words that must stay have no features: they are the same in every solution."""
    cues = tuple(pair_cues(passage))
    features: dict[Part, Features] = {merger: _merger(passage, merger) for merger in graph.mergers}
    for arc in (*graph.arcs, *graph.moved):
        features[arc] = Counter(_pruning(passage, graph, arc)) if graph.selection.optional else {}
    for join in graph.joins:
        names = [*_join(passage, join, cues), *(f"joining {name}" for name in _dependency(passage, join.arc))]
        if graph.selection.optional:
            names += _pruning(passage, graph, join.arc)
        features[join] = Counter(names)
    return features


def _merger(passage: Passage, merger: Merger) -> Features:
    first, second = passage[merger.first], passage[merger.second]
    same_word = first.lower == second.lower
    facts = {
        "same word": same_word,
        "same tag": first.tag == second.tag,
        "same tag letter": first.tag[0] == second.tag[0],
        f"same word, tag={first.tag}": same_word,
        "coreferent pronoun": merger.probability * (merger.basis == "pronoun"),
        "same label": first.label == second.label,
        f"tag letters={first.tag[0]}{second.tag[0]}": True,
        f"basis={merger.basis}, chance={round(merger.probability * 5)}": True,
    }
    if first.pos == second.pos == "NOUN" and not same_word:
        lemmas = first.lemma.lower(), second.lemma.lower()
        facts |= {"roget": roget(*lemmas) / 16, "resnik": resnik(*lemmas, "NOUN") / 10}
    return {f"merger {name}": float(value) for name, value in facts.items() if value}


def _dependency(passage: Passage, arc: Arc) -> Iterator[str]:
    head = "root" if arc.head == ROOT else passage[arc.head].tag
    child = passage[arc.dependent].tag
    yield f"tags={head} {child}"
    yield f"tag letters={head[0]}{child[0]}"
    yield f"label={arc.label}"


def _pruning(passage: Passage, graph: FusionGraph, arc: Arc) -> Iterator[str]:
    """The features of an arc and of its words, where words may go."""
    retained = graph.selection.retained
    yield from (f"arc {name}" for name in _dependency(passage, arc))
    yield f"arc parent retained={arc.head in retained}, child retained={arc.dependent in retained}"
    yield f"arc label={arc.label}, child retained={arc.dependent in retained}"
    words: Iterator[Word] = (passage[index] for index in graph.members[arc.dependent])
    for word in words:
        if not word.is_punctuation:
            yield from (f"word tag={word.tag}", f"word tag letter={word.tag[0]}")
            yield f"word retained={word.index in retained}"


def _join(passage: Passage, join: Join, cues: tuple[str, ...]) -> Iterator[str]:
    kind, variant = f"join={join.construction}", f"join={join.construction}/{join.variant}"
    yield from (kind, variant)
    for cue in (*cues, *mention_cues(passage, join), *join.cues):
        yield f"{kind}&{cue}"
        if join.variant != join.construction:
            yield f"{variant}&{cue}"
