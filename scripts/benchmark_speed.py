"""Measures the speed and sturdiness of the whole product: every figure in docs/performance.md.

DATA is laid out as docs/fusion.md describes. Set QT_QPA_PLATFORM=offscreen where there is no screen. The exit status
is 1 if the sweep finds a fault.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import click
import psutil

from scripts.speed.articles import measure_articles
from scripts.speed.pairs import Peer, measure_pairs
from scripts.speed.sweep import sweep

_PARTS = ("pairs", "articles", "window", "store", "sweep")
_EXISTING = click.Path(exists=True, path_type=Path)


@click.command(help=__doc__)
@click.argument("data", type=_EXISTING)
@click.option("--only", type=click.Choice(_PARTS), multiple=True, help="Run this part; may be repeated.")
@click.option("--peer", type=_EXISTING, nargs=2, metavar="PYTHON MODEL", help="T5-small's Python and converted model.")
@click.option("--runs", type=click.IntRange(min=1), default=5, help="Runs behind each median of whole processes.")
@click.option("--every", type=click.IntRange(min=1), default=1, help="Sweep one training pair in so many.")
def main(data: Path, only: tuple[str, ...], peer: tuple[Path, Path] | None, runs: int, every: int) -> None:
    prose = data / "articles" / "train" / "before"
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        os.environ["DOVETAIL_HOME"] = str(work / "home")  # The shipped model and the default settings.
        for part in only or _PARTS:
            print(f"== {part} (load {psutil.getloadavg()[0]:.1f} on {os.cpu_count()} cores)", flush=True)
            match part:
                case "pairs":
                    measure_pairs(data, Peer(*peer) if peer else None)
                case "articles":
                    measure_articles(prose, work, runs=runs)
                case "window":
                    _script("benchmark_window", prose, data / "fusions" / "wiki-train.jsonl", f"--runs={runs}")
                case "store":
                    _script("learning.speed", data / "fusions", "--only=store")
                case "sweep" if not sweep(data, work, every=every):
                    sys.exit(1)


def _script(name: str, *arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", f"scripts.{name}", *arguments], check=True)


if __name__ == "__main__":
    main()
