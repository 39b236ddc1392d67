"""`dovetail models`: listing and restoring models."""

import click

from app.cli.examples import opened_store
from core.learning.records import SHIPPED


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List the models, with a star beside the one in use."""
    if context.invoked_subcommand:
        return
    store = opened_store()
    live = store.models.state().live_model
    descriptions = {SHIPPED: "shipped with Dovetail"}
    for record in reversed(store.models.records()):
        facts = f"{record.at.astimezone():%Y-%m-%d %H:%M}  examples: {record.examples:,}  held out: {record.agreement}"
        descriptions[record.number] = "\n        ".join((facts, *record.changes))
    for number, description in descriptions.items():
        click.echo(f"{'*' if number == live else ' '} {number:<3} {description}")


@models.command()
@click.argument("number", metavar="N", type=click.IntRange(0, 2**31 - 1))
def use(number: int) -> None:
    """Use model N from now on; 0 is the shipped one."""
    opened_store().models.use(number)
    click.echo("The shipped model is now in use." if number == SHIPPED else f"Model {number} is now in use.")
