"""`dovetail examples`: moving examples into and out of the store."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from db.store import Store

_PATH = click.Path(path_type=Path, readable=False)


def opened_store() -> "Store":
    """The user's store, after telling them if a damaged one had to be set aside."""
    from app.learning.storage import open_store

    store = open_store()

    def tell() -> None:
        if notice := store.database.take_notice():
            click.echo(notice, err=True)

    tell()
    click.get_current_context().call_on_close(tell)
    return store


@click.group()
def examples() -> None:
    """Import, export or mine the examples that Dovetail learns from."""


@examples.command("import")
@click.argument("file", type=_PATH)
def import_(file: Path) -> None:
    """Store the examples in a JSON Lines FILE.

    A row has "first", "second" and "fused", and may have "decision" (accepted or rejected) and "reason" (awkward,
    changes the meaning, or keep separate). If any row is bad, nothing is stored.
    """
    from app.learning.transfer import import_examples

    click.echo(import_examples(opened_store(), file))


@examples.command()
def export() -> None:
    """Write every stored decision as JSON Lines."""
    from app.learning.transfer import exported_lines

    sys.stdout.writelines(exported_lines(opened_store()))


@examples.command()
@click.argument("before", type=_PATH)
@click.argument("after", type=_PATH, required=False)
def mine(before: Path, after: Path | None) -> None:
    """Store the sentences that were merged or split between BEFORE and AFTER.

    Give two versions of an article, or two folders whose files have the same names. A Word file with tracked
    changes, or a folder of them, needs no AFTER.
    """
    from app.learning.archive import mine_archive
    from app.settings import load_settings

    harvest = mine_archive(opened_store(), before, after, who=load_settings().name)
    for note in harvest.skipped:
        click.echo(f"Skipped: {note}", err=True)
    click.echo(harvest)
