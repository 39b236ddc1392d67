"""Measures the window: start-up, pauses while typing, work after an edit, and memory.

    python -m scripts.benchmark_window ARTICLES PAIRS.jsonl

ARTICLES is a folder of .txt files, and PAIRS.jsonl gives retraining something to do. Each measurement is a fresh
process with its own data folder (see `window_probes`). Set QT_QPA_PLATFORM=offscreen where there is no screen.
"""

import compileall
import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import click
import psutil

from core.fusion.pair import Pair
from core.learning.decision import Decision, Verdict
from db.store import Store

_EXAMPLES = 500
_MANY_DECISIONS = 100_000

Figures = dict[str, float]


def write_article(folder: Path, words: int, path: Path) -> Path:
    paragraphs = [line for file in sorted(folder.rglob("*.txt")) for line in file.read_text("utf-8").splitlines()]
    taken = []
    for paragraph in cycle(filter(str.strip, paragraphs)):
        taken.append(paragraph)
        if (words := words - len(paragraph.split())) <= 0:
            break
    path.write_text("\n\n".join(taken), encoding="utf-8")
    return path


def _compile_as_installed() -> None:
    """An installed Dovetail has bytecode, as Qt does. A clone has none where PYTHONDONTWRITEBYTECODE is set."""
    for package in ("app", "core", "db", "ui", "scripts"):
        compileall.compile_dir(Path(__file__).parent.parent / package, quiet=1)


def _decisions(pairs: Path) -> Iterator[Decision]:
    rows = [json.loads(line) for line in pairs.read_text("utf-8").splitlines()]
    for number, row in enumerate(cycle(rows)):
        distinct = f" ({number})" if number >= len(rows) else ""
        yield Decision(pair=Pair(row["first"], row["second"] + distinct), verdict=Verdict.ACCEPTED, fused=row["fused"])


def _home(folder: Path, pairs: Path, decisions: int) -> Path:
    folder.mkdir()
    (folder / "settings.json").write_text(json.dumps({"retrain_after": 0, "retrain_when_idle": False}))
    Store(folder / "store.sqlite3").decisions.record(*islice(_decisions(pairs), decisions))
    return folder


def _probe(name: str, home: Path, article: Path, *, weigh: bool = False) -> Figures:
    """With `weigh`, adds the peak of the summed resident memory of the probe and its children, in MB."""
    command = [sys.executable, "-m", "scripts.window_probes", name, str(article), repr(time.time())]
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"DOVETAIL_HOME": str(home)}) as process:
        while weigh and process.poll() is None:
            with contextlib.suppress(psutil.Error):
                family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.05)
        figures: Figures = json.loads(process.communicate()[0])
    return figures | {"memory": peak / 1e6}


def _start_up(empty: Path, crowded: Path, article: Path, runs: int) -> None:
    probes = (("bare", empty), ("parser", empty), ("start", empty), ("start", crowded))
    rounds = [[_probe(name, home, article) for name, home in probes] for _ in range(runs)]

    def compare(label: str, ours: tuple[int, str], against: str, theirs: tuple[int, str]) -> None:
        one, other = (statistics.median(each[probe][figure] for each in rounds) for probe, figure in (ours, theirs))
        print(f"{label}: {one:.2f} s; {against}: {other:.2f} s; ratio {one / other:.2f}", flush=True)

    compare("Article on screen", (2, "shown"), "an empty PySide6 window", (0, "shown"))
    compare("First pairs judged", (2, "judged"), "loading the parser", (1, "loaded"))
    compare("First suggestions", (2, "suggested"), "loading the parser", (1, "loaded"))
    compare(f"Article on screen with {_MANY_DECISIONS:,} decisions", (3, "shown"), "with none", (2, "shown"))
    compare(f"First suggestions with {_MANY_DECISIONS:,} decisions", (3, "suggested"), "with none", (2, "suggested"))


def _typing(home: Path, article: Path) -> None:
    idle, busy = _probe("idle", home, article), _probe("type-while-retraining", home, article)
    for label, figures in (("Idle window", idle), ("Typing in 50,000 words during analysis and retraining", busy)):
        pauses = f"longest pause {figures['longest']:.0f} ms, 99.9th percentile {figures['rare']:.0f} ms"
        print(f"{label}: {pauses}, over {figures['seconds']:.0f} s")
    shares = f"analysis ran during {busy['analysing']:.0%} of them and retraining during {busy['retraining']:.0%}"
    print(f"  {busy['keys']:.0f} keys; {shares}")


def _editing(home: Path, article: Path) -> None:
    figures = _probe("edit", home, article, weigh=True)
    print(f"After one edit in 5,000 words: {figures['again']:.0f} of {figures['pairs']:.0f} pairs analysed again")
    print(f"Peak memory of all processes, editing 5,000 words: {figures['memory']:.0f} MB")
    print(f"  while also retraining: {_probe('type-while-retraining', home, article, weigh=True)['memory']:.0f} MB")


@click.command(help=__doc__)
@click.argument("articles", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("pairs", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--runs", default=5, help="Start-up figures are medians of this many interleaved runs.")
def main(articles: Path, pairs: Path, runs: int) -> None:
    _compile_as_installed()
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        short, long = (write_article(articles, words, work / f"{words}.txt") for words in (5_000, 50_000))
        _start_up(_home(work / "empty", pairs, 0), _home(work / "crowded", pairs, _MANY_DECISIONS), short, runs)
        _typing(_home(work / "typing", pairs, _EXAMPLES), long)
        _editing(_home(work / "editing", pairs, _EXAMPLES), short)


if __name__ == "__main__":
    main()
