"""The sentences that the realizer learns from, read from a data folder laid out as docs/realizer.md describes."""

import gzip
import json
import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from core.analysis.segmentation import split_sentences
from core.realizer.trigrams import tokens

_HELD_OUT_SHARE = 0.2


@dataclass(frozen=True, kw_only=True)
class TrainingTexts:
    news: list[str]
    other: list[str]
    fusion_inputs: list[str]
    fusion_references: list[str]
    held_out: list[str]
    """Whole articles, in both versions, since the two versions share sentences."""

    @classmethod
    def read(cls, data: Path, *, hold_out_seed: int | None = None) -> Self:
        names = sorted(path.stem for path in data.glob("articles/train/after/*.txt"))
        held = set()
        if hold_out_seed is not None:
            held = set(random.Random(hold_out_seed).sample(names, round(len(names) * _HELD_OUT_SHARE)))
        rows = [
            row
            for path in sorted(data.glob("fusions/*-train.jsonl"))
            for row in map(json.loads, path.read_text("utf-8").splitlines())
            if row.get("article") not in held
        ]
        return cls(
            news=article_sentences(path for path in data.glob("articles/train/*/*.txt") if path.stem not in held),
            held_out=article_sentences(path for path in data.glob("articles/train/*/*.txt") if path.stem in held),
            other=[
                line.removeprefix("# text = ")
                for path in sorted(data.glob("gum/train/*.conllu.gz"))
                for line in gzip.decompress(path.read_bytes()).decode().splitlines()
                if line.startswith("# text = ")
            ],
            fusion_inputs=list(dict.fromkeys(row[side] for row in rows for side in ("first", "second"))),
            fusion_references=list(dict.fromkeys(row["fused"] for row in rows)),
        )

    def for_trigrams(self) -> list[list[str]]:
        """No reference is among them, nor part of one: the model scores the fusions that the ranker trains on."""
        references = "\n".join(" ".join(tokens(reference)) for reference in self.fusion_references)
        whole = set(references.split("\n"))
        news = (words for words in map(tokens, self.news) if " ".join(words) not in references)
        rest = map(tokens, [*self.other, *self.fusion_inputs])
        lines = dict.fromkeys(" ".join(words) for words in (*news, *rest))
        return [line.split(" ") for line in lines if line not in whole]


def article_sentences(paths: Iterable[Path]) -> list[str]:
    texts = (path.read_text("utf-8") for path in sorted(paths))
    return list(dict.fromkeys(span.of(text) for text in texts for span in split_sentences(text)))
