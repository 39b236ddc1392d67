"""`dovetail train`."""

import click

from app.cli.examples import opened_store


@click.command()
def train() -> None:
    """Retrain from the stored examples.

    The new model is used from then on, unless it is worse on decisions held out from it or fails the safety cases.
    """
    from rich.console import Console

    from app.learning import training
    from app.learning.progress import Progress
    from app.settings import load_settings

    console = Console(stderr=True, markup=False, highlight=False)

    def report(progress: Progress) -> None:
        if console.is_terminal and progress.total:
            console.print(f"Retraining: {progress}", end="\r")
        elif not progress.done:
            console.print(f"Retraining: {progress.stage}".ljust(50 * console.is_terminal))

    outcome = training.train(opened_store(), load_settings(), report)
    click.echo("\n- ".join((outcome.message, *outcome.changes)))
