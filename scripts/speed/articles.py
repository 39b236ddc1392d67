"""`dovetail suggest` on a whole article, against spaCy alone and against an article ten times as long."""

import contextlib
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import click
import psutil

from app.parser_install import locate_parser
from app.settings import Settings
from scripts.benchmark_window import write_article
from scripts.speed.cost import Cost, report, summary

_DOVETAIL = "import sys; from app.cli.main import main; sys.exit(main())"
_SPACY_ALONE = """
import pathlib, sys, spacy
list(spacy.load(sys.argv[1]).pipe(pathlib.Path(sys.argv[2]).read_text("utf-8").split("\\n\\n")))
"""


@dataclass(frozen=True)
class _Run(Cost):
    megabytes: float


def measure_articles(folder: Path, work: Path, *, runs: int) -> None:
    short, long = (write_article(folder, words, work / f"{words}.txt") for words in (5_000, 50_000))
    parser = locate_parser(Settings())
    rounds = [(_run(_SPACY_ALONE, parser, short), _run(_DOVETAIL, "suggest", short)) for _ in range(runs)]
    parsing, suggesting = zip(*rounds, strict=True)
    report("dovetail suggest on 5,000 words", summary(suggesting), "loading spaCy and parsing", summary(parsing))
    longer, megabytes = _run(_DOVETAIL, "suggest", long), max(run.megabytes for run in suggesting)
    report("dovetail suggest on 50,000 words", longer, "on 5,000", summary(suggesting))
    print(f"  peak memory: {longer.megabytes:.0f} MB; {megabytes:.0f} MB; ratio {longer.megabytes / megabytes:.2f}")


def _run(code: str, *arguments: str | Path) -> _Run:
    """Windows does not count the processor time of children, so there the clock stands for it."""
    before, started, peak = os.times(), time.perf_counter(), 0
    with subprocess.Popen([sys.executable, "-c", code, *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, psutil.Process(process.pid).memory_info().rss)
            time.sleep(0.02)
    if process.returncode:
        raise click.ClickException("A measured command failed; its message is above.")
    clock = time.perf_counter() - started
    return _Run(sum(os.times()[2:4]) - sum(before[2:4]) or clock, clock, peak / 1e6)
