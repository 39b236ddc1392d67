"""What a piece of work took, and the line that sets it beside another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Cost:
    processor: float
    """Seconds, which other programs disturb less than those on the clock."""
    clock: float


def summary(costs: Sequence[Cost], statistic: Callable[[list[float]], float] = median) -> Cost:
    return Cost(statistic([cost.processor for cost in costs]), statistic([cost.clock for cost in costs]))


def report(label: str, ours: Cost, against: str, theirs: Cost) -> None:
    times = f"{label}: {_duration(ours.processor)}; {against}: {_duration(theirs.processor)}"
    ratios = f"ratio {ours.processor / theirs.processor:.2f} ({ours.clock / theirs.clock:.2f} by the clock)"
    print(f"{times}; {ratios}", flush=True)


def _duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.1f} ms"
