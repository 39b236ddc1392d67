"""Three candidates for one pair, against spaCy parsing it and against a neural model rewriting it."""

import json
import subprocess
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import quantiles

import click
import spacy

from app.engine import load_fuser
from app.parser_install import locate_parser
from app.settings import Settings
from scripts.fusion.corpus import HumanFusion, fusions
from scripts.speed.cost import Cost, report, summary

_WARM_UP = 20


@dataclass(frozen=True)
class Peer:
    python: Path
    model: Path

    @contextmanager
    def running(self) -> Iterator[Callable[[HumanFusion], Cost]]:
        command: list[str | Path] = [self.python, "-P", Path(__file__).with_name("peer.py"), self.model]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

            def rewrite(row: HumanFusion) -> Cost:
                assert process.stdin and process.stdout
                print(json.dumps([_text(row), row.reference]), file=process.stdin, flush=True)
                if not (answer := process.stdout.readline()):
                    raise click.ClickException("The peer stopped; its message is above.")
                return Cost(*json.loads(answer))

            yield rewrite


def measure_pairs(data: Path, peer: Peer | None) -> None:
    """The rivals take turns on each pair. All warm up on training pairs, so that no measured pair was seen before."""
    fuser, nlp = load_fuser(Settings()), spacy.load(locate_parser(Settings()))
    parsing, fusing, rewriting = list[Cost](), list[Cost](), list[Cost]()
    with peer.running() if peer else nullcontext() as rewrite:
        for row in (*fusions(data, "wiki-train")[:_WARM_UP], *fusions(data, "wiki-dev")):
            forgetful = replace(fuser, _parses=OrderedDict())
            parsing.append(_timed(partial(nlp, _text(row))))
            fusing.append(_timed(partial(forgetful.fuse, row.pair, n=3)))
            if rewrite:
                rewriting.append(rewrite(row))
    _report(fusing[_WARM_UP:], parsing[_WARM_UP:], rewriting[_WARM_UP:])


def _report(fusing: Sequence[Cost], parsing: Sequence[Cost], rewriting: Sequence[Cost]) -> None:
    report(f"Three candidates, median of {len(fusing)} pairs", summary(fusing), "spaCy parsing", summary(parsing))
    slow = summary(fusing, lambda seconds: quantiles(seconds, n=20)[-1])
    report("  95th percentile", slow, "spaCy's median", summary(parsing))
    report("  slowest", summary(fusing, max), "spaCy's median", summary(parsing))
    if rewriting:
        report("One candidate from T5-small, median", summary(rewriting), "our three", summary(fusing))
    else:
        print("T5-small: not measured without --peer")


def _text(row: HumanFusion) -> str:
    return f"{row.pair.first} {row.pair.second}"


def _timed(work: Callable[[], object]) -> Cost:
    processor, clock = time.process_time(), time.perf_counter()
    work()
    return Cost(time.process_time() - processor, time.perf_counter() - clock)
