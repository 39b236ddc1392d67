"""A probabilistic lexicalized tree-adjoining grammar: trees, counted under semantic descriptions."""

import gzip
import json
import math
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Self

from core.errors import DovetailError
from core.realizer.semantics import Cluster
from core.realizer.tree import Tree

FORMAT = 1

_DESK_WEIGHT = 5
"""How many of the shipped grammar's sentences one of a desk's is worth."""
_CAUTION = 5.0
"""How much evidence a description needs, for each tree seen with it, to count as much as the broader one."""


@dataclass(frozen=True, kw_only=True)
class TreeCounts:
    """What one acquisition learned. This is what is stored."""

    trees: Sequence[str]
    """In bracket notation. The empty string stands for adding nothing."""
    counts: Mapping[str, str]
    """For each description, "3:10 5:2": tree 3 was seen ten times, and tree 5 twice. As text they load fastest."""
    sentences: int
    lexicon: str = ""
    """The text of the domain lexicon that it was acquired with."""

    @classmethod
    def shipped(cls) -> Self:
        return cls.from_bytes(files("resources").joinpath("realizer", "grammar.json.gz").read_bytes())

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        try:
            stored = json.loads(gzip.decompress(data))
            if stored.pop("format") != FORMAT:
                raise DovetailError("it was made by another version of Dovetail")
            return cls(**stored)
        except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError, AttributeError):
            raise DovetailError("it is damaged") from None

    def to_bytes(self) -> bytes:
        stored = json.dumps({"format": FORMAT, **vars(self)}, ensure_ascii=False, separators=(",", ":"))
        return gzip.compress(stored.encode(), mtime=0)


@dataclass(frozen=True, slots=True)
class Choice:
    tree: Tree | None
    log_probability: float


class Grammar:
    def __init__(self, base: TreeCounts, desks: Sequence[TreeCounts] = ()) -> None:
        self._layers = [(base, 1), *((desk, _DESK_WEIGHT) for desk in desks)]
        self._parsed = lru_cache(maxsize=None)(Tree.parse)
        self.choices = lru_cache(maxsize=4096)(self._choices)

    def _choices(self, cluster: Cluster) -> tuple[Choice, ...]:
        """The trees of a cluster, likeliest first. Each narrower description's relative frequencies are
        interpolated with those before it (Witten-Bell)."""
        shares: dict[str, float] = {}
        for description in cluster:
            if not (counts := self._counts(description)):
                if not shares:
                    return ()
                continue
            reserved = _CAUTION * len(counts) if shares else 0.0
            total = counts.total() + reserved
            shares = {tree: (counts[tree] + reserved * shares.get(tree, 0)) / total for tree in shares or counts}
        ranked = sorted(shares.items(), key=lambda item: (-item[1], item[0]))
        return tuple(Choice(self._parsed(tree) if tree else None, math.log(share)) for tree, share in ranked)

    def preference(self, cluster: Cluster, rival: Cluster) -> float:
        """How likely `cluster` is, given that either it or `rival` holds. Their descriptions must pair up."""
        share = 0.5
        for ours, theirs in zip(cluster, rival, strict=False):
            wins, losses = self._counts(ours).total(), self._counts(theirs).total()
            share = (wins + 2 * _CAUTION * share) / (wins + losses + 2 * _CAUTION)
        return share

    def _counts(self, description: str) -> Counter[str]:
        counts: Counter[str] = Counter()
        for layer, weight in self._layers:
            for entry in layer.counts.get(description, "").split():
                number, _, count = entry.partition(":")
                counts[layer.trees[int(number)]] += weight * int(count)
        return counts
