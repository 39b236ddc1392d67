"""`dovetail fuse`."""

import json
from pathlib import Path

import click

from app.batch import fuse_rows, read_rows
from app.cli.results import result_json, result_text
from app.settings import load_settings
from core.fusion.pair import Fusion, Marks, Pair


@click.command()
@click.argument("first", required=False)
@click.argument("second", required=False)
@click.option("--batch", type=click.Path(path_type=Path), metavar="PAIRS.jsonl", help="Fuse each line's pair.")
@click.option("-n", "count", type=click.IntRange(min=1), default=3, show_default=True, help="The most candidates.")
@click.option("--keep", multiple=True, metavar="TEXT", help="Words that must stay. Unmarked words may then go.")
@click.option("--drop", multiple=True, metavar="TEXT", help="Words that must go.")
@click.option("--max-words", type=click.IntRange(min=1), help="The most words in a candidate.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def fuse(
    first: str | None,
    second: str | None,
    batch: Path | None,
    count: int,
    keep: tuple[str, ...],
    drop: tuple[str, ...],
    max_words: int | None,
    as_json: bool,
) -> None:
    """Fuse two sentences, or each pair in a file."""
    marks = Marks(keep=keep, drop=drop, max_words=max_words)
    if batch is not None:
        if first is not None or marks:
            raise click.UsageError("With --batch, the sentences and their marks go in the file's rows.")
        return _fuse_batch(batch, count)
    if first is None or second is None:
        raise click.UsageError("Give two sentences, each in quotation marks, or --batch with a file.")
    pair = Pair.typed(first, second)
    from app.engine import load_fuser

    fusion = load_fuser(load_settings()).fuse(pair, marks=marks, n=count)
    return click.echo(json.dumps(result_json("1", fusion), ensure_ascii=False) if as_json else result_text(fusion))


def _fuse_batch(path: Path, count: int) -> None:
    rows = read_rows(path)
    from app.engine import load_fuser

    for row, outcome in zip(rows, fuse_rows(load_fuser(load_settings()), rows, n=count), strict=True):
        if isinstance(outcome, Fusion):
            result = result_json(row.id, outcome)
        else:
            result = {"id": row.id, "error": outcome, "suggest": False, "candidates": []}
        click.echo(json.dumps(result, ensure_ascii=False))
