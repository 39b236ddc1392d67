"""How well retraining learns a taste: `python -m scripts.learning.benchmark SHARED`."""

import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from statistics import fmean

import click

from app.batch import fuse_rows, read_rows
from app.cli.results import result_json
from app.engine import load_fuser
from app.settings import Settings
from core.evaluation.metrics import measure
from core.fusion.fuser import Fuser
from core.fusion.pair import Fusion
from core.learning.decision import Reason, Verdict
from core.learning.model import Model
from scripts.learning import editors
from scripts.learning.editors import Seen, Taste

CURVE = (1, 5, 10, 20, 30)
TEACHING_PAIRS = 1200
MOST_TESTED = 60
PARTS = ("picking", "context", "rejecting", "random")


@dataclass(frozen=True)
class Bench:
    shared: Path
    fuser: Fuser
    teaching: Sequence[Seen]
    unseen: Sequence[Seen]
    chance: random.Random
    quick: bool
    """Whether to leave out the learning curve, and try fewer editors of each kind."""

    def harmful(self, fuser: Fuser) -> int:
        """As counted by the corpus's own checker."""
        cases = self.shared / "cases" / "fusion.jsonl"
        rows = read_rows(cases)
        results = zip(rows, fuse_rows(fuser, rows, n=3), strict=True)
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder) / "out.jsonl"
            lines = (result_json(row.id, one) if isinstance(one, Fusion) else {"id": row.id} for row, one in results)
            out.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
            checker = [sys.executable, "-B", str(self.shared / "tools" / "check_cases.py"), str(cases), str(out)]
            return int(json.loads(subprocess.check_output(checker).splitlines()[-1])["harmful"])

    def picking(self) -> None:
        """The constructions are the five most often offered but not first."""
        curve = CURVE[-1:] if self.quick else CURVE
        _heading("Always picks", "Unseen pairs", *(f"After {count}" for count in curve), "Harmful")
        behind = Counter(
            name
            for seen in self.teaching
            for name in sorted({one.construction for one in seen.fusion.candidates} - {editors.leader(seen.fusion)})
        )
        for name, _ in behind.most_common(5):
            examples = self.chance.sample(editors.passed_over(self.teaching, name), max(CURVE))
            decisions = [seen.decision(Verdict.ACCEPTED, seen.offering(name)) for seen in examples]
            tests = editors.passed_over(self.unseen, name)[:MOST_TESTED]
            models = [editors.retrained(self.fuser, decisions[:count]) for count in curve]
            shares = (f"{editors.first_places(model, tests, name):.0%}" for model in models)
            _row(name, len(tests), *shares, self.harmful(models[-1]))

    def context(self) -> None:
        """The constructions are those most often offered together in both contexts, taken each way round."""
        _heading("After a name; elsewhere", "Unseen pairs", "First", "The program's optimum", "Harmful")
        teaching, unseen = self._by_context(self.teaching), self._by_context(self.unseen)
        names = sorted({one.construction for seen in self.teaching for one in seen.fusion.candidates})
        rivals = sorted(combinations(names, 2), key=lambda two: -min(len(_both(t, *two)) for t in teaching.values()))
        for one, other in [two for two in rivals if "semicolon" not in two][: 1 if self.quick else 2]:
            for taste in ({True: one, False: other}, {True: other, False: one}):
                self._context_row(taste, teaching, unseen)

    def rejecting(self) -> None:
        """The constructions are the three most often offered unasked."""
        _heading("Rejects", "Reason", "Offered with it first", "Offered with another first", "Harmful")
        before = Counter(editors.leader(seen.fusion) for seen in self.unseen if seen.fusion.suggest)
        common = Counter(editors.leader(seen.fusion) for seen in self.teaching if seen.fusion.suggest)
        for name, _ in common.most_common(1 if self.quick else 3):
            for reason in (None, Reason.AWKWARD):
                offers = editors.offered(self.teaching, name)
                examples = self.chance.sample(offers, min(30, len(offers)))
                decisions = (seen.decision(Verdict.REJECTED, seen.offering(name), reason) for seen in examples)
                model = editors.retrained(self.fuser, decisions)
                after = Counter(editors.leader(fusion) for fusion in self._unseen_by(model) if fusion.suggest)
                others = _change(before.total() - before[name], after.total() - after[name])
                _row(
                    f"{name} ({len(examples)} times)",
                    reason or "none",
                    _change(before[name], after[name]),
                    others,
                    self.harmful(model),
                )

    def random(self) -> None:
        _heading("200 decisions", "SARI before", "SARI after", "Harmful")
        before = self._sari([seen.fusion for seen in self.unseen])
        for editor in (editors.at_random, editors.at_random, editors.contradictory)[: 1 if self.quick else 3]:
            model = editors.retrained(self.fuser, editor(self.teaching, 200, self.chance))
            _row(editor.__name__.replace("_", " "), before, self._sari(self._unseen_by(model)), self.harmful(model))

    def _context_row(self, taste: Taste, teaching: dict[bool, list[Seen]], unseen: dict[bool, list[Seen]]) -> None:
        decisions = [
            seen.decision(Verdict.ACCEPTED, seen.offering(name))
            for context, name in taste.items()
            for seen in _both(teaching[context], *taste.values())[:30]
        ]
        model = editors.retrained(self.fuser, self.chance.sample(decisions, len(decisions)))
        tests = {name: _both(unseen[context], *taste.values())[:MOST_TESTED] for context, name in taste.items()}

        def firsts(fuser: Fuser, name: str) -> float:
            return editors.first_places(fuser, tests[name], name)

        def optima(fuser: Fuser, name: str) -> float:
            return fmean(editors.optimum(fuser, seen.fusion.pair) == name for seen in tests[name])

        moves = (
            "; ".join(f"{share(self.fuser, name):.0%} to {share(model, name):.0%}" for name in tests)
            for share in (firsts, optima)
        )
        _row("; ".join(tests), "; ".join(str(len(pairs)) for pairs in tests.values()), *moves, self.harmful(model))

    def _by_context(self, pairs: Sequence[Seen]) -> dict[bool, list[Seen]]:
        contexts: dict[bool, list[Seen]] = {True: [], False: []}
        for seen in pairs:
            if len({one.construction for one in seen.fusion.candidates} - {"semicolon"}) > 1:
                contexts[editors.follows_a_name(self.fuser, seen.fusion.pair)].append(seen)
        return contexts

    def _unseen_by(self, fuser: Fuser) -> list[Fusion]:
        return editors.fuse_all(fuser, [seen.fusion.pair for seen in self.unseen])

    def _sari(self, fusions: Sequence[Fusion]) -> float:
        texts = [[candidate.text for candidate in fusion.candidates] for fusion in fusions]
        return measure([fusion.pair for fusion in fusions], [seen.reference for seen in self.unseen], texts).sari


def _both(pairs: Sequence[Seen], one: str, other: str) -> list[Seen]:
    return [seen for seen in pairs if seen.offering(one) and seen.offering(other)]


def _change(before: int, after: int) -> str:
    return f"{before} to {after} ({after / max(before, 1) - 1:+.0%})"


def _heading(*names: str) -> None:
    print()
    _row(*names)
    _row(*["---"] * len(names))


def _row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


@click.command()
@click.argument("shared", type=click.Path(exists=True, path_type=Path))
@click.option("--only", type=click.Choice(PARTS), multiple=True)
@click.option("--tuning", is_flag=True, help="Measure on a second slice of the training pairs, and leave dev alone.")
@click.option("--quick", is_flag=True, help="Fewer editors, and no learning curve.")
def main(shared: Path, only: tuple[str, ...], tuning: bool, quick: bool) -> None:
    """Print the tables of docs/learning.md. SHARED holds `data/fusions`, `cases` and `tools`."""
    fuser = editors.RememberingFuser(**vars(load_fuser(Settings(), model=Model.shipped())))
    rows = editors.close_rows(shared / "data" / "fusions" / "wiki-train.jsonl")
    unseen_rows = rows[-500:] if tuning else editors.close_rows(shared / "data" / "fusions" / "wiki-dev.jsonl")
    teaching, unseen = editors.shown(fuser, rows[:TEACHING_PAIRS]), editors.shown(fuser, unseen_rows)
    for part in only or PARTS:
        bench = Bench(shared, fuser, teaching, unseen, random.Random(part), quick)
        getattr(bench, part)()
    print(f"\nHarmful cases with the shipped model: {bench.harmful(fuser)}")


if __name__ == "__main__":
    main()
