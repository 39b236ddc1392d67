"""The cost of retraining and of a large store: `python -m scripts.learning.speed FUSIONS`."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from statistics import median

import click

from core.fusion.pair import Pair
from core.learning.decision import Decision, Shown, Verdict, now
from db.store import Store
from scripts.learning.editors import close_rows

_DOVETAIL = "import sys; from app.cli.main import main; sys.exit(main())"
_OPEN_THE_VIEW = """
import time
started = time.perf_counter()
from PySide6.QtWidgets import QApplication, QWidget
from app.learning.presenter import LearningPresenter
from app.learning.storage import open_store
from app.settings import Settings
from core.fusion.pair import Pair
application, window = QApplication([]), QWidget()
open_store().decisions.rejections(Pair(f"Item {number} sold.", "It was cheap.") for number in range(300))
presenter = LearningPresenter(window, lambda: Settings(retrain_after=0))
ready = time.perf_counter()
presenter.show()
while not presenter.view.headline.text():
    application.processEvents()
    time.sleep(0.001)
presenter.view.repaint()
print(ready - started, time.perf_counter() - ready)
presenter.close()
"""


def _python(home: Path, code: str, *arguments: object) -> str:
    environment = {**os.environ, "DOVETAIL_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, check=True, encoding="utf-8").stdout


def _timed(home: Path, *arguments: object) -> float:
    """Processor seconds, which other programs disturb less; seconds on the clock where children are not counted."""
    before, started = os.times(), time.perf_counter()
    _python(home, _DOVETAIL, *arguments)
    return sum(os.times()[2:4]) - sum(before[2:4]) or time.perf_counter() - started


def retraining(folder: Path, rows: Sequence[dict[str, str]]) -> None:
    seconds = {}
    for count in (500, 5000):
        file, home = folder / f"{count}.jsonl", folder / str(count)
        file.write_text("".join(f"{json.dumps(row)}\n" for row in rows[:count]))
        _python(home, _DOVETAIL, "examples", "import", file)
        seconds[count] = _timed(home, "train")
    fusing = _timed(folder / "empty", "fuse", "--batch", folder / "500.jsonl")
    print(f"train on 500: {seconds[500]:.1f} s, {seconds[500] / fusing:.2f} times fuse --batch ({fusing:.1f} s)")
    print(f"train on 5,000: {seconds[5000]:.1f} s, {seconds[5000] / seconds[500]:.2f} times that on 500")


def large_store(folder: Path, rows: Sequence[dict[str, str]]) -> None:
    chance, today = random.Random(0), now()
    Store(folder / "none" / "store.sqlite3")
    Store(folder / "many" / "store.sqlite3").decisions.record(
        *(
            Decision(
                pair=Pair(f"{number} {row['first']}", row["second"]),
                verdict=chance.choice([Verdict.ACCEPTED, Verdict.REJECTED]),
                fused=row["fused"],
                construction=f"construction {number % 18}",
                shown=(Shown(row["fused"]),) * 3,
                article=f"{number // 20}.txt",
                at=today - timedelta(days=number // 100),
            )
            for number, row in enumerate(chance.choices(rows, k=100_000))
        )
    )
    runs = [[_python(folder / home, _OPEN_THE_VIEW).split() for home in ("none", "many")] for _ in range(7)]
    for index, what in enumerate(("opening the store", "showing the Learning view")):
        empty, full = (median(float(run[side][index]) for run in runs) for side in (0, 1))
        print(f"{what}: {empty * 1000:.0f} ms when empty, {full / empty:.2f} times that with 100,000 decisions")


@click.command()
@click.argument("fusions", type=click.Path(exists=True, path_type=Path))
@click.option("--only", type=click.Choice(["retraining", "store"]))
def main(fusions: Path, only: str | None) -> None:
    """FUSIONS is the folder that holds wiki-train.jsonl."""
    rows = close_rows(fusions / "wiki-train.jsonl")
    with tempfile.TemporaryDirectory() as folder:
        if only != "store":
            retraining(Path(folder), rows)
        if only != "retraining":
            large_store(Path(folder), rows)


if __name__ == "__main__":
    main()
