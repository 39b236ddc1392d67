"""Kill Dovetail at random moments of recording, saving and retraining: `python -m scripts.learning.kills`.

Each round starts a process that works as the window does and reports every step once it is confirmed. The process, or
its retraining process, is killed outright, and then everything confirmed must be there.
"""

import contextlib
import multiprocessing
import os
import random
import signal
import tempfile
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from uuid import UUID

import click
from filelock import FileLock

from app.files.writing import write_file
from app.learning.progress import Progress
from app.learning.retraining import Retraining
from app.settings import Settings
from core.fusion.pair import Pair
from core.learning.decision import Decision, Verdict
from core.learning.model import Model
from core.learning.records import Agreement
from db.store import Store

_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)
_LINES = 2000


@dataclass
class Confirmed:
    decisions: set[UUID] = field(default_factory=set)
    save: int = 0
    model: int = 0


def _work(home: Path, first_save: int, retrain: bool, reports: Connection) -> None:
    """Without `retrain`, models are published in the loop, so that kills land inside that transaction too."""
    store, sending = Store(home / "store.sqlite3"), threading.Lock()

    def confirm(kind: str, value: object) -> None:
        with sending:
            reports.send((kind, value))

    def keep_retraining() -> None:
        while True:
            run = Retraining(store.database.path, Settings())

            def report(progress: Progress, pid: int | None = run.process.pid) -> None:
                if progress.total:
                    confirm("ready", pid)

            confirm("model", run.follow(report).model or 0)

    if retrain:
        threading.Thread(target=keep_retraining, daemon=True).start()
    else:
        confirm("ready", os.getpid())
    for step in count(first_save):
        first = f"The mill shut in {1900 + step % 40}."
        fused = f"{first[:-1]} and reopened in June."
        decision = Decision(pair=Pair(first, "It reopened in June."), verdict=Verdict.ACCEPTED, fused=fused)
        store.decisions.record(decision)
        confirm("decision", decision.id)
        write_file(home / "article.txt", f"{step}\n".encode() * _LINES)
        confirm("save", step)
        if retrain:
            time.sleep(0.05)
        else:
            taste, agreement = Model(ranker={"step": step}, gate={}), Agreement(total=0, before=0, after=0)
            confirm("model", store.models.publish(taste, revision=0, examples=0, agreement=agreement, changes=()))


def _round(home: Path, confirmed: Confirmed, victim: str, chance: random.Random) -> None:
    context = multiprocessing.get_context("spawn")
    reports, sender = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(home, confirmed.save + 1, victim != "window", sender))
    worker.start()
    sender.close()
    killer = None

    def kill(trainer: int) -> None:
        if victim == "retraining":
            with contextlib.suppress(OSError):  # It may have finished.
                os.kill(trainer, _KILL)
            time.sleep(0.3)
        worker.kill()

    with contextlib.suppress(EOFError, OSError):
        while True:
            kind, value = reports.recv()
            if kind == "ready" and not killer:
                killer = threading.Timer(chance.uniform(0, 0.3 if victim == "window" else 2), kill, (value,))
                killer.start()
            elif kind == "decision":
                confirmed.decisions.add(value)
            elif kind != "ready":
                setattr(confirmed, kind, max(getattr(confirmed, kind), value))
    worker.join()


def _losses(home: Path, confirmed: Confirmed) -> Counter[str]:
    try:
        with FileLock(home / "store.training.lock", timeout=1):
            orphaned = False
    except TimeoutError:
        orphaned = True
    store = Store(home / "store.sqlite3")
    stored = {decision.id for decision in store.decisions.everything()}
    lines = (home / "article.txt").read_text().split()
    return Counter(
        {
            "decisions lost": len(confirmed.decisions - stored),
            "saves lost or torn": len(lines) != _LINES or len(set(lines)) != 1 or int(lines[0]) < confirmed.save,
            "models lost": store.models.in_use()[0] < confirmed.model,
            "stores damaged": bool(store.database.take_notice()),
            "tallies wrong": store.decisions.acceptance().overall.total != len(stored),
            "orphans": orphaned,
        }
    )


@click.command()
@click.option("--rounds", default=100)
def main(rounds: int) -> None:
    """Of every five kills, three hit a window at work, one a window that is retraining, and one its retraining."""
    chance, confirmed, losses = random.Random(0), Confirmed(), Counter[str]()
    victims = ("window", "window", "window", "window while retraining", "retraining")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOVETAIL_HOME"] = folder
        write_file(Path(folder) / "article.txt", b"0\n" * _LINES)
        for number in range(rounds):
            _round(Path(folder), confirmed, victims[number % len(victims)], chance)
            losses.update(_losses(Path(folder), confirmed))
    print(f"{rounds} kills, {len(confirmed.decisions):,} confirmed decisions, {confirmed.save:,} saves")
    print(", ".join(f"{name}: {number:d}" for name, number in losses.items()))


if __name__ == "__main__":
    main()
