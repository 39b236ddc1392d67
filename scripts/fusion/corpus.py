"""The fusions and articles of a data folder, laid out as docs/fusion.md describes."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from app.files.reading import open_article
from core.documents.pairs import PairFinder
from core.fusion.fuser import Fuser
from core.fusion.pair import Pair
from core.learning.mining import mine

Item = TypeVar("Item")
_BATCH = 64


@dataclass(frozen=True)
class HumanFusion:
    id: str
    pair: Pair
    reference: str
    close: bool
    """Whether both sides say nearly the same. The others serve only with retained regions."""
    held_out: bool
    """One in five, by article where there is one, on which settings are chosen."""


def fusions(data: Path, name: str) -> list[HumanFusion]:
    rows = map(json.loads, (data / "fusions" / f"{name}.jsonl").read_text("utf-8").splitlines())
    return [
        HumanFusion(
            row["id"],
            Pair(row["first"], row["second"]),
            row["fused"],
            row.get("close", True),
            zlib.crc32(row.get("article", row["id"]).encode()) % 5 == 0,
        )
        for row in rows
    ]


@dataclass(frozen=True)
class ArticleVersion:
    words: int
    pairs: list[Pair]
    joined: frozenset[tuple[str, str]]
    """The pairs that are one sentence in the other version."""


def articles(data: Path, split: str, version: str) -> Iterator[ArticleVersion]:
    other = "after" if version == "before" else "before"
    for path in sorted((data / "articles" / split / version).glob("*.txt")):
        ours, theirs = (PairFinder(open_article(file)) for file in (path, path.parents[1] / other / path.name))
        edits = mine(*([sentence.text for sentence in finder.sentences()] for finder in (ours, theirs)))
        yield ArticleVersion(
            words=len(path.read_text("utf-8").split()),
            pairs=[located.pair for located in ours.pairs()],
            joined=frozenset((edit.pair.first, edit.pair.second) for edit in edits),
        )


def gum_neighbours(data: Path) -> Iterator[Pair]:
    for path in sorted(data.glob("gum/train/*.conllu.gz")):
        for paragraph in gzip.decompress(path.read_bytes()).decode().split("# newpar"):
            lines = paragraph.splitlines()
            texts = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
            for index in range(len(texts) - 1):
                before, after = tuple(texts[max(index - 3, 0) : index]), "".join(texts[index + 2 : index + 3])
                yield Pair(texts[index], texts[index + 1], before, after)


def prepared(fuser: Fuser, pairs: Sequence[Pair], description: str) -> Iterator[Pair]:
    """The pairs again, each batch parsed just before it is needed."""
    for index, pair in enumerate(progress(pairs, description)):
        if index % _BATCH == 0:
            fuser.prepare(pairs[index : index + _BATCH])
        yield pair


def progress(items: Sequence[Item], description: str) -> Iterable[Item]:
    return track(items, description, console=Console(stderr=True))
