"""Blind sheets for judges, who follow docs/rubric.md, and the tallies of their labels."""

import hashlib
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from core.fusion.pair import Pair


@dataclass(frozen=True)
class Item:
    system: str
    pair: Pair
    text: str


def judgements() -> dict[str, str]:
    """Model-labelled fusions of the training articles, by the digest of their text."""
    return dict(json.loads(Path(__file__).with_name("judgements.json").read_text("utf-8")))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def write_sheet(items: Sequence[Item], sheet: Path) -> None:
    """The items in a shuffled order, and beside the sheet a key that the judges must not see."""
    shuffled = random.Random(0).sample(items, len(items))
    entries = (
        f"#{number}\nBEFORE: {' '.join(item.pair.before[-1:])}\nTWO: {item.pair.first} || {item.pair.second}\n"
        f"AFTER: {item.pair.after}\nFUSED: {item.text}\n"
        for number, item in enumerate(shuffled)
    )
    sheet.write_text("\n".join(entries), "utf-8")
    sheet.with_suffix(".key").write_text(json.dumps([item.system for item in shuffled]), "utf-8")


def tally(key: Path, labels: Sequence[Path]) -> Iterator[str]:
    """A line of labels is an item's number, then either a label or two scores."""
    systems = json.loads(key.read_text("utf-8"))
    marks = defaultdict(list)
    for path in labels:
        for number, *given in filter(None, map(str.split, path.read_text("utf-8").splitlines())):
            marks[systems[int(number)]].append(given)
    for system, rows in sorted(marks.items()):
        if rows[0][0].isdigit():
            readability, content = (fmean(int(row[column]) for row in rows) for column in (0, 1))
            yield f"{system}: readability {readability:.2f}, content {content:.2f}, of {len(rows)}"
        else:
            shares = (
                f"{label} {count / len(rows):.1%}" for label, count in Counter(row[0] for row in rows).most_common()
            )
            yield f"{system}: {', '.join(shares)}, of {len(rows)}"
