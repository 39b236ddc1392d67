"""Every article and training pair through the product twice: no crash, no logged failure, no hang, the same output."""

import faulthandler
import hashlib
import json
import logging
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from logging.handlers import BufferingHandler
from pathlib import Path

from app.batch import fuse_rows, read_rows
from app.engine import load_fuser
from app.files.reading import open_article
from app.settings import Settings
from core.documents.pairs import PairFinder
from core.fusion.fuser import Fuser

_HANG_SECONDS = 300


@dataclass(frozen=True)
class Outcome:
    kind: str
    name: str
    digest: str
    """Of every candidate, confidence and reason, unrounded."""
    failures: int
    seconds: float


def sweep(data: Path, work: Path, *, every: int) -> bool:
    """Whether all was well. Of the training pairs, one in `every` is taken."""
    outputs = {seed: work / f"sweep-{seed}.jsonl" for seed in ("1", "2")}
    processes = [
        subprocess.Popen(
            [sys.executable, "-m", __name__, data, str(every), output], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed, output in outputs.items()
    ]
    statuses = [process.wait() for process in processes]
    if any(statuses):
        print(f"Sweep: a crash or a hang, with exit statuses {statuses}")
        return False
    first, second = (
        [Outcome(*json.loads(line)) for line in output.read_text("utf-8").splitlines()] for output in outputs.values()
    )
    return compare(first, second)


def compare(first: list[Outcome], second: list[Outcome]) -> bool:
    for kind in dict.fromkeys(outcome.kind for outcome in first):
        seconds = [outcome.seconds for outcome in first if outcome.kind == kind]
        print(f"Swept {len(seconds):,} {kind} twice; the slowest took {max(seconds):.1f} s of processor time")
    failed = sorted({outcome.name for outcome in (*first, *second) if outcome.failures})
    differing = [one.name for one, other in zip(first, second, strict=True) if one.digest != other.digest]
    print(f"  with a failure: {', '.join(failed) or 'none'}")
    print(f"  different on the second run: {', '.join(differing) or 'none'}")
    return not (failed or differing)


def _results(fuser: Fuser, data: Path, every: int) -> Iterator[tuple[str, str, object]]:
    rows = read_rows(data / "fusions" / "wiki-train.jsonl")[::every]
    for row, fusion in zip(rows, fuse_rows(fuser, rows, n=3), strict=True):
        yield "pairs", str(row.id), fusion
    for path in sorted((data / "articles").rglob("*.txt")):
        pairs = PairFinder(open_article(path)).pairs()
        yield "articles", str(path.relative_to(data)), list(fuser.offers(located.pair for located in pairs))


def _outcomes(data: Path, every: int) -> Iterator[Outcome]:
    logged = BufferingHandler(sys.maxsize)
    logging.basicConfig(level=logging.WARNING, handlers=[logged, logging.StreamHandler()])
    faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)
    fuser = load_fuser(Settings())
    started = time.process_time()
    for kind, name, result in _results(fuser, data, every):
        digest = hashlib.sha256(repr(result).encode()).hexdigest()
        failures = len(logged.buffer) + isinstance(result, str)
        yield Outcome(kind, name, digest, failures, time.process_time() - started)
        logged.flush()
        faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)
        started = time.process_time()


if __name__ == "__main__":
    with Path(sys.argv[3]).open("w", buffering=1, encoding="utf-8") as file:
        file.writelines(f"{json.dumps(astuple(one))}\n" for one in _outcomes(Path(sys.argv[1]), int(sys.argv[2])))
