"""The sentences that a desk's grammar is acquired from, and the report of what came of them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from app.files.reading import SUFFIXES, read_paragraphs
from core.analysis.language import is_english
from core.analysis.segmentation import split_sentences
from core.errors import DovetailError
from core.realizer.acquisition import Acquisition

_LONGEST_SENTENCE = 120


def sentences_in(paths: Sequence[Path]) -> list[str]:
    """The distinct sentences of the English articles in these files and folders."""
    sentences: dict[str, None] = {}
    for path in _files(paths):
        prose = "\n".join(read_paragraphs(path))
        if is_english(prose) is not False:
            sentences |= dict.fromkeys(span.of(prose) for span in split_sentences(prose))
    usable = [text for text in sentences if is_usable(text)]
    if not usable:
        raise DovetailError("There are no English sentences in those files; name some articles.")
    return usable


def is_usable(sentence: str) -> bool:
    words = len(re.findall(r"\w+", sentence))
    return 0 < words <= _LONGEST_SENTENCE and len(sentence) <= 20 * _LONGEST_SENTENCE


def acquisition_report(acquisition: Acquisition) -> str:
    """What Zhong and Stent's Tables 2 and 3 report. As there, the shares leave quotations out."""
    losses = acquisition.losses
    rest = losses.sentences - losses.quotations
    steps = {
        "parsed": rest,
        "has verb frames": losses.with_verb_frames,
        "matched a frame": losses.with_matched_frame,
        "into grammar": losses.with_trees,
    }
    lines = [f"Sentences: {losses.sentences:,}, less {losses.quotations:,} quotations set aside"]
    lines += [f"  {step:<16}{number:>8,}{number / max(rest, 1):>8.1%}" for step, number in steps.items()]
    for title, trees in (("Initial", acquisition.initial_trees), ("Auxiliary", acquisition.auxiliary_trees)):
        lines += [f"{title} trees", *(f"  {kind:<16}{number:>8,}" for kind, number in trees.items())]
    return "\n".join(lines)


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            found = (each for each in sorted(path.rglob("*")) if each.suffix.lower() in SUFFIXES and each.is_file())
            yield from (each for each in found if not each.name.startswith((".", "~$")))
        else:
            yield path
