"""The undo stack."""

from dataclasses import dataclass, replace

from core.documents.blocks import Block, Position


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Step:
    """One thing to undo: at `index`, the blocks `before` became the blocks `after`."""

    name: str
    index: int
    before: tuple[Block, ...]
    after: tuple[Block, ...]
    caret_before: Position
    caret_after: Position
    tag: object = None
    """Whatever the caller attached, to learn later that this step was undone or redone."""


class History:
    def __init__(self) -> None:
        self._done: list[Step] = []
        self._undone: list[Step] = []
        self._saved: Step | None = None

    @property
    def last(self) -> Step | None:
        return self._done[-1] if self._done else None

    @property
    def next(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    @property
    def modified(self) -> bool:
        return self.last is not self._saved

    def mark_saved(self) -> None:
        self._saved = self.last

    def push(self, step: Step, *, continuing: bool = False) -> None:
        """Record a step. One that is `continuing` joins the last step, if it begins where that one ended."""
        last = self.last
        if continuing and last and self.modified and not self._undone and _follows(last, step):
            self._done[-1] = replace(last, after=step.after, caret_after=step.caret_after)
        else:
            self._done.append(step)
        self._undone.clear()

    def back(self) -> Step | None:
        if not self._done:
            return None
        self._undone.append(self._done.pop())
        return self._undone[-1]

    def forward(self) -> Step | None:
        if not self._undone:
            return None
        self._done.append(self._undone.pop())
        return self._done[-1]


def _follows(last: Step, step: Step) -> bool:
    same_place = last.index == step.index and len(last.after) == len(step.before)
    return same_place and last.name == step.name and last.caret_after in (step.caret_before, step.caret_after)
