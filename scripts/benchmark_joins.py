"""Fuses pairs with the acquired grammar and with the fallback alone: python -m scripts.benchmark_joins PAIRS.jsonl"""

import json
import time
from dataclasses import asdict, replace
from pathlib import Path

import click

from app.engine import load_fuser
from app.settings import Settings
from core.evaluation.metrics import measure
from core.fusion.draft import Draft
from core.fusion.drafting import sources
from core.fusion.fuser import Fuser
from core.fusion.pair import Fusion, Pair
from core.learning.model import Model
from core.realizer.realizer import Realizer


def first_draft(fuser: Fuser, fusion: Fusion) -> Draft:
    drafts = fuser.search(fuser.analyse(fusion.pair)).alternatives(fuser.model.ranker).values()
    return next(draft for draft in drafts if draft.text == fusion.candidates[0].text)


def fused(title: str, fuser: Fuser, pairs: list[Pair], references: list[str]) -> list[Fusion]:
    fusions = [fuser.fuse(pair) for pair in pairs]
    scores = measure(pairs, references, [[candidate.text for candidate in each.candidates] for each in fusions])
    click.echo(f"{title}: " + ", ".join(f"{name} {figure:.1f}" for name, figure in asdict(scores).items()))
    return fusions


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file: Path) -> None:
    rows = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    pairs, references = [Pair(row["first"], row["second"]) for row in rows], [row["fused"] for row in rows]
    realizer = Realizer.shipped(Settings().style)
    fuser = load_fuser(Settings(), model=Model.shipped())
    fuser, fallback = (
        replace(fuser, knowledge=replace(fuser.knowledge, realizer=each))
        for each in (realizer, replace(realizer, grammar=None))
    )
    fused("fallback alone", fallback, pairs, references)
    trees = [first_draft(fuser, each).tree for each in fused("grammar", fuser, pairs, references) if each.candidates]
    forms = [(tree.logical_form(), sources(tree.passage)) for tree in trees]
    built = sum(bool(realizer.from_trees(form)) for form, _ in forms)
    started = time.process_time()
    for form, texts in forms:
        realizer.realize(form, texts)
    milliseconds = 1000 * (time.process_time() - started) / len(forms)
    click.echo(f"{built} of {len(forms)} first candidates are joined by acquired trees; {milliseconds:.1f} ms each")


if __name__ == "__main__":
    main()
