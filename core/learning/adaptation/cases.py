"""Pairs on which a retrained model must do no harm, whatever it has been taught."""

import json
import re
from dataclasses import dataclass

import resources
from core.fusion.fuser import Fuser
from core.fusion.pair import Pair


@dataclass(frozen=True, slots=True)
class Case:
    pair: Pair
    never: tuple[str, ...] = ()
    """Patterns that no candidate may contain."""
    apart: bool = False
    """Whether the pair must not be offered unasked."""

    def is_passed_by(self, fuser: Fuser) -> bool:
        fusion = fuser.fuse(self.pair)
        texts = [candidate.text for candidate in fusion.candidates]
        return not (self.apart and fusion.suggest) and not any(re.search(p, text) for p in self.never for text in texts)


def shipped_cases() -> list[Case]:
    rows = map(json.loads, (resources.FOLDER / "retraining_cases.jsonl").read_text("utf-8").splitlines())
    return [Case(Pair(row["first"], row["second"]), tuple(row.get("never", ())), "apart" in row) for row in rows]
