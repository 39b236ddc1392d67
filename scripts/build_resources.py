"""Rebuild every shipped weight and table from a data folder, each step after those that it depends on."""

import subprocess
import sys
import time
from pathlib import Path

import click

_STEPS = (["build_lexicons"], ["train_coreference"], ["build_realizer", "--lexicons"], ["train_fusion"])


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    """Each step has its own process, since the tables that an earlier one wrote are loaded only once."""
    for number, (script, *options) in enumerate(_STEPS, 1):
        click.echo(f"Step {number} of {len(_STEPS)}: {script}", err=True)
        started = time.monotonic()
        if subprocess.run([sys.executable, "-m", f"scripts.{script}", str(data), *options]).returncode:
            raise click.ClickException(f"{script} failed, so the later steps were not run.")
        click.echo(f"{script} took {(time.monotonic() - started) / 60:.1f} minutes", err=True)


if __name__ == "__main__":
    main()
