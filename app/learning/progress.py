"""What a retraining tells whoever started it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Progress:
    stage: str
    done: int = 0
    total: int = 0
    """Zero when the stage has no steps to count."""

    def __str__(self) -> str:
        return f"{self.stage} ({self.done:,} of {self.total:,})" if self.total else self.stage


@dataclass(frozen=True, slots=True)
class Outcome:
    message: str
    model: int | None = None
    """The model that went live, if one did."""
    changes: tuple[str, ...] = ()
