"""How close fusions come to editors' own, ignoring case and punctuation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from core.fusion.pair import Pair


@dataclass(frozen=True, kw_only=True)
class Scores:
    """In per cent. A pair with no candidate counts as left unfused."""

    answered: float
    exact: float
    """The first candidate has the editor's words."""
    exact3: float
    reach: float
    """Any candidate has."""
    reworded: float
    """`exact` on the pairs where the editor changed more than punctuation."""
    sari: float
    spliced: float
    """Of the first candidates, those that only put up to two words between the sentences."""
    semicolons: float


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def sari(source: Sequence[str], output: Sequence[str], reference: Sequence[str]) -> float:
    """The mean F1 of the 1- to 4-grams kept, added and deleted."""
    marks = []
    for size in range(1, 5):
        given, ours, theirs = (_grams(sequence, size) for sequence in (source, output, reference))
        marks += [_f1(given & ours, given & theirs), _f1(ours - given, theirs - given)]
        marks.append(_f1(given - ours, given - theirs))
    return fmean(marks)


def measure(pairs: Sequence[Pair], references: Sequence[str], candidates: Sequence[Sequence[str]]) -> Scores:
    rows = [
        (words(f"{pair.first} {pair.second}"), words(reference), [words(text) for text in texts])
        for pair, reference, texts in zip(pairs, references, candidates, strict=True)
    ]
    answered = [(pair, texts[0]) for pair, texts in zip(pairs, candidates, strict=True) if texts]
    return Scores(
        answered=_share([bool(outputs) for _, _, outputs in rows]),
        exact=_share([reference in outputs[:1] for _, reference, outputs in rows]),
        exact3=_share([reference in outputs[:3] for _, reference, outputs in rows]),
        reach=_share([reference in outputs for _, reference, outputs in rows]),
        reworded=_share([reference in outputs[:1] for source, reference, outputs in rows if reference != source]),
        sari=_share([sari(source, (*outputs, source)[0], reference) for source, reference, outputs in rows]),
        spliced=_share([is_splice(pair, text) for pair, text in answered]),
        semicolons=_share([text.count(";") > (pair.first + pair.second).count(";") for pair, text in answered]),
    )


def _grams(sequence: Sequence[str], size: int) -> set[tuple[str, ...]]:
    return {tuple(sequence[start : start + size]) for start in range(len(sequence) - size + 1)}


def _f1(ours: set[tuple[str, ...]], theirs: set[tuple[str, ...]]) -> float:
    return 2 * len(ours & theirs) / (len(ours) + len(theirs)) if ours or theirs else 1.0


def is_splice(pair: Pair, text: str) -> bool:
    first, second, output = words(pair.first), words(pair.second), words(text)
    added = len(output) - len(first) - len(second)
    return added in (0, 1, 2) and output[: len(first)] == first and output[len(output) - len(second) :] == second


def _share(marks: Sequence[float]) -> float:
    return round(100 * fmean(marks), 1) if marks else 0.0
