"""The precision of mining, on a model-labelled sample: `python -m scripts.learning.mining_precision ARTICLES`."""

import json
from collections import Counter
from pathlib import Path

import click

from app.learning.archive import mine_files

SAMPLE = 60


@click.command()
@click.argument("articles", type=click.Path(exists=True, path_type=Path))
def main(articles: Path) -> None:
    """ARTICLES has the folders `before` and `after`. Examples of the sample that have no label are printed."""
    labels = json.loads(Path(__file__).with_name("mining_labels.json").read_bytes())
    files = sorted((articles / "before").iterdir())
    found = [edit for file in files for edit in mine_files(file, articles / "after" / file.name)]
    counts: Counter[str] = Counter()
    for edit in sorted(found, key=lambda edit: edit.id)[:SAMPLE]:  # Ids are hashes, so this order is a random one.
        name = str(edit.id)[:8]
        label = next((label for label in ("right", "wrong") if name in labels[label].split()), "unlabelled")
        counts[label] += 1
        if label == "unlabelled":
            print(f"{name} {edit.pair.first} ‖ {edit.pair.second}\n    {edit.fused}")
    print(f"{len(found)} examples in {len(files)} articles. The sample: {dict(counts)}")


if __name__ == "__main__":
    main()
