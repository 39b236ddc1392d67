"""`dovetail evaluate`."""

import json
from dataclasses import asdict, fields
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from app.batch import fuse_rows, numbered_lines, read_rows
from app.settings import load_settings
from core.errors import DovetailError
from core.evaluation.baselines import BASELINES, splice
from core.evaluation.metrics import Scores, measure
from core.fusion.pair import Fusion


@click.command()
@click.argument("file", metavar="PAIRS.jsonl", type=click.Path(path_type=Path))
@click.option("-n", "count", type=click.IntRange(min=3), default=20, show_default=True, help="Candidates for `reach`.")
@click.option("--json", "as_json", is_flag=True, help="Print the scores as JSON.")
def evaluate(file: Path, count: int, as_json: bool) -> None:
    """Score the live model beside the baselines, on rows of first, second and fused."""
    rows = read_rows(file)
    if error := next((row.error for row in rows if row.error), "" if rows else "It has no rows."):
        raise DovetailError(f"{file}: {error}")
    pairs = [row.pair for row in rows if row.pair]
    references = [_reference(file, number, line) for number, line in numbered_lines(file)]
    from app.engine import load_fuser

    outcomes = fuse_rows(load_fuser(load_settings()), rows, n=count)
    fused = track(outcomes, "Fusing", total=len(rows), console=Console(stderr=True), transient=True)
    systems = {"Dovetail": [[c.text for c in one.candidates] if isinstance(one, Fusion) else [] for one in fused]}
    systems |= {name: [[splice(pair, glue)] for pair in pairs] for name, glue in BASELINES.items()}
    scores = {name: asdict(measure(pairs, references, candidates)) for name, candidates in systems.items()}
    if as_json:
        click.echo(json.dumps({"pairs": len(pairs), "scores": scores}, ensure_ascii=False))
        return
    click.echo(f"{f'{len(pairs)} pairs':<18}" + "".join(f"{field.name:>12}" for field in fields(Scores)))
    for name, figures in scores.items():
        click.echo(f"{name:<18}" + "".join(f"{figure:>12.1f}" for figure in figures.values()))


def _reference(file: Path, number: int, line: str) -> str:
    reference = json.loads(line).get("fused")
    if not isinstance(reference, str):
        raise DovetailError(f"{file}: Line {number} needs “fused”, the editor's sentence, to score against.")
    return reference
