"""The figures of docs/quality.md that `dovetail evaluate` does not give. Each uses the shipped model."""

import json
import random
from pathlib import Path

import click

from app.engine import load_fuser
from app.settings import Settings
from core.evaluation.baselines import splice
from core.fusion.eagerness import Eagerness
from core.fusion.fuser import Fuser
from core.fusion.pair import Fusion, Pair
from core.learning.model import Model
from scripts.fusion import judging, paper
from scripts.fusion.corpus import articles, fusions

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_JUDGED = 150


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("data", type=_FOLDER)
@click.option("--split", default="dev", type=click.Choice(["dev", "train"]))
@click.option("--eagerness", default="balanced", type=click.Choice([level.value for level in Eagerness]))
@click.option("--sheet", type=click.Path(path_type=Path), help="Write up to 150 offers here, for a blind judge.")
def offers(data: Path, split: str, eagerness: str, sheet: Path | None) -> None:
    """How much is offered unasked, and how much of it the other version of the article really joins."""
    fuser, offered = _fuser(Eagerness(eagerness)), list[Fusion]()
    for version in ("before", "after"):
        read = list(articles(data, split, version))
        pairs = [pair for article in read for pair in article.pairs]
        joined = {pair for article in read for pair in article.pairs if (pair.first, pair.second) in article.joined}
        found = [fusion for fusion in fuser.offers(pairs) if fusion.suggest]
        shortest = sorted(pairs, key=lambda pair: len(f"{pair.first} {pair.second}".split()))[: len(found)]
        click.echo(
            f"{version}: {len(found)} offers, {500 * len(found) / sum(article.words for article in read):.2f} per 500"
            f" words; joined in the other version: {sum(fusion.pair in joined for fusion in found)} of them,"
            f" and {sum(pair in joined for pair in shortest)} of as many shortest pairs"
        )
        offered += found
    if sheet:
        items = list(
            {f.candidates[0].text: judging.Item("Dovetail", f.pair, f.candidates[0].text) for f in offered}.values()
        )
        judging.write_sheet(random.Random(0).sample(items, min(_JUDGED, len(items))), sheet)


@main.command("paper")
@click.argument("data", type=_FOLDER)
def paper_rows(data: Path) -> None:
    """The paper's configuration, and the paper's setting in which the retained regions are given."""
    shipped, dev = _fuser(), fusions(data, "wiki-dev")
    theirs = paper.paper_fuser(shipped, fusions(data, "wiki-train"))
    click.echo(f"The paper's configuration: {paper.scores(theirs, dev, regions_given=False)}")
    click.echo(f"The same, regions given: {paper.scores(theirs, dev, regions_given=True)}")
    click.echo(f"Dovetail, regions given: {paper.scores(shipped, dev, regions_given=True)}")


@main.command("table-2")
@click.argument("data", type=_FOLDER)
@click.argument("peer", type=_FILE)
@click.argument("regenerated", type=_FILE)
@click.argument("sheet", type=click.Path(path_type=Path))
def table_2(data: Path, peer: Path, regenerated: Path, sheet: Path) -> None:
    """A blind sheet of five systems on news-dev. REGENERATED is `grammar realize` of its references."""
    fuser, items = _fuser(), []
    peers, again = ([json.loads(line) for line in file.read_text("utf-8").splitlines()] for file in (peer, regenerated))
    peer_texts = {row["id"]: row["candidates"][0]["text"] for row in peers}
    for fusion, realized in zip(fusions(data, "news-dev"), again, strict=True):
        pair = fusion.pair
        ours = [candidate.text for candidate in fuser.fuse(pair).candidates]
        versions = {
            "editor": fusion.reference,
            "editor, regenerated": realized["text"] or "",
            "splice": _fair_splice(fuser, pair),
            "peer": peer_texts[fusion.id],
            "Dovetail": ours[0] if ours else f"{pair.first} {pair.second}",
        }
        items += [judging.Item(system, pair, text) for system, text in versions.items()]
    judging.write_sheet(items, sheet)


@main.command()
@click.argument("key", type=_FILE)
@click.argument("labels", type=_FILE, nargs=-1, required=True)
def tally(key: Path, labels: tuple[Path, ...]) -> None:
    """Add up the judges' labels for a sheet."""
    click.echo("\n".join(judging.tally(key, labels)))


def _fair_splice(fuser: Fuser, pair: Pair) -> str:
    """With the second sentence's capital lowered, so that the splice does not lose on that alone."""
    passage = fuser.analyse(pair)
    lowered = fuser.knowledge.casing.loses_capital(passage, passage.words_of(1)[0])
    return splice(Pair(pair.first, pair.second[0].lower() + pair.second[1:] if lowered else pair.second), " and ")


def _fuser(eagerness: Eagerness = Eagerness.BALANCED) -> Fuser:
    return load_fuser(Settings(eagerness=eagerness), model=Model.shipped())


if __name__ == "__main__":
    main()
