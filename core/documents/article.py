"""An article being edited: the file as it was opened, its blocks as they are now, and the steps between."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise

from core.candidate import Candidate
from core.documents.blocks import UNTYPABLE, Block, Kind, Position, Range, Run, Style, merged, sliced
from core.documents.encoding import Encoding
from core.documents.history import History, Step
from core.documents.located import LocatedPair
from core.documents.rewriting import rewrite
from core.documents.source import Format, Reviser, Source
from core.errors import DovetailError

_LINE_END = re.compile("\r\n?|[\u2029\v\f]")
_NOT_EXTENDED = Style.LINK | Style.SUPERSCRIPT | Style.CODE


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    """What a view must do: replace `removed` blocks at `index` with `blocks`. Neither is ever none."""

    index: int
    removed: int
    blocks: tuple[Block, ...]
    caret: Position
    tag: object = None
    """The tag of the step that was made, undone or redone."""

    def parts(self, old: Sequence[Block]) -> Iterator["Change"]:
        """The same change to the `old` blocks, without those that stay as they are. From the last to the first."""
        places = {block.id: index for index, block in enumerate(old)}
        shared = ((places[block.id], index) for index, block in enumerate(self.blocks) if block.id in places)
        starts = [(0, 0), *(start for start in shared if all(start)), (len(old), len(self.blocks))]
        for (was, now), (was_end, now_end) in reversed(list(pairwise(starts))):
            if tuple(old[was:was_end]) != (blocks := self.blocks[now:now_end]):
                yield replace(self, index=self.index + was, removed=was_end - was, blocks=blocks)


class Article:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.encoding: Encoding | None = source.encoding
        """What the next save writes. None for Word files."""
        self.revision = 0
        """Grows with every edit, undo and redo."""
        self._blocks = list(source.blocks)
        self._ids = count(len(self._blocks))
        self._indexes: dict[int, int] = {}
        self._history = History()

    @property
    def format(self) -> Format:
        return self.source.format

    @property
    def blocks(self) -> Sequence[Block]:
        """At least one. The sequence is live: copy it to keep it."""
        return self._blocks

    @property
    def text(self) -> str:
        return "\n".join([block.text for block in self._blocks])

    @property
    def modified(self) -> bool:
        return self._history.modified

    @property
    def undo_name(self) -> str | None:
        """What `undo` would take back ("Typing", "Fusion"), if anything."""
        return self._history.last.name if self._history.last else None

    @property
    def redo_name(self) -> str | None:
        return self._history.next.name if self._history.next else None

    def snapshot(self) -> "Article":
        """A copy without the undo stack, for another thread to read while this one is edited."""
        copy = Article(self.source)
        copy.encoding, copy.revision, copy._blocks = self.encoding, self.revision, self._blocks.copy()
        copy._ids = self._ids
        return copy

    def index_of(self, block_id: int) -> int:
        """Raises KeyError for a block that is gone."""
        index = self._indexes.get(block_id, len(self._blocks))
        if index >= len(self._blocks) or self._blocks[index].id != block_id:
            self._indexes = {block.id: index for index, block in enumerate(self._blocks)}
        return self._indexes[block_id]

    def order(self, position: Position) -> tuple[int, int]:
        """A key by which positions sort."""
        return self.index_of(position.block), position.offset

    def holds(self, located: LocatedPair) -> bool:
        """Whether the pair's paragraphs are still as they were when it was found."""
        first, second = located.first.paragraph, located.second.paragraph
        try:
            stretch = self._blocks[self.index_of(first[0].id) : self.index_of(second[-1].id) + 1]
        except KeyError:
            return False
        expected = [*first, *second] if located.crosses_paragraphs else list(first)
        return [block for block in stretch if block.text.strip()] == expected

    def replace(self, where: Range, text: str, *, name: str = "Typing", tag: object = None) -> Change:
        """Type, paste or delete. A newline in `text` splits a block; a range over a block's end joins two.

        Sealed ends and fixed blocks stay. Keystrokes that follow one another are undone together, a word at a time.
        """
        text = UNTYPABLE.sub("", _LINE_END.sub("\n", text))
        keystroke = len(text) <= 1 and not text.isspace() and where.start.block == where.end.block and tag is None
        name = name if text or name != "Typing" else "Deleting"
        return self._edit([(where, [self._typed(where, text)])], name=name, tag=tag, continuing=keystroke)

    def apply(self, located: LocatedPair, candidate: Candidate, *, tag: object = None) -> Change:
        """Put a fused sentence in place of its pair."""
        return self.apply_all([(located, candidate)], tag=tag)

    def apply_all(self, fusions: Iterable[tuple[LocatedPair, Candidate]], *, tag: object = None) -> Change:
        """Apply one or more fusions that share no sentence, as one step."""
        fusions = list(fusions)
        sentences = [sentence.range for located, _ in fusions for sentence in located.sentences]
        if len(set(sentences)) < len(sentences) or not all(self.holds(located) for located, _ in fusions):
            raise DovetailError("These sentences have changed since the suggestion was made; ask for the pair again.")
        edits = [rewrite(located, candidate, width=self.source.wrap_width) for located, candidate in fusions]
        edits.sort(key=lambda edit: self.order(edit[0].start), reverse=True)
        # Where Markdown's emphasis runs from one pair into the next, both can claim the space between. One waits.
        edits[1:] = [edit for later, edit in pairwise(edits) if self.order(edit[0].end) <= self.order(later[0].start)]
        return self._edit(edits, name="Fusion" if len(edits) == 1 else "Fusions", tag=tag)

    def adopt(self, draft: "Article") -> Change:
        """Take up the one step that was made in a snapshot, perhaps on another thread."""
        step = draft._history.last
        if step is None or draft.source is not self.source or draft.revision != self.revision + 1:
            raise DovetailError("The article changed before the fusions were ready, so none was made; try again.")
        self._history.push(step)
        return self._swap(step, step.before, step.after, step.caret_after)

    def restore(self, blocks: Sequence[Block]) -> Change:
        """Take up blocks that were edited from the same file before a crash, as one step."""
        self._ids = count(max(next(self._ids), *(block.id + 1 for block in blocks)))
        step = Step(
            name="Recovery",
            index=0,
            before=tuple(self._blocks),
            after=tuple(blocks),
            caret_before=Position(self._blocks[0].id, 0),
            caret_after=Position(blocks[0].id, 0),
        )
        self._history.push(step)
        return self._swap(step, step.before, step.after, step.caret_after)

    def undo(self) -> Change | None:
        step = self._history.back()
        return self._swap(step, step.after, step.before, step.caret_before) if step else None

    def redo(self) -> Change | None:
        step = self._history.forward()
        return self._swap(step, step.before, step.after, step.caret_after) if step else None

    def serialise(self, *, reviser: Reviser | None = None) -> bytes:
        """The file with the edits made since it was opened. With a `reviser`, a Word file gets them as tracked."""
        if self.encoding == self.source.encoding and tuple(self._blocks) == self.source.blocks:
            return self.source.data
        return self.source.write(self._blocks, encoding=self.encoding, reviser=reviser)

    def mark_saved(self) -> None:
        self._history.mark_saved()

    def _swap(self, step: Step, old: tuple[Block, ...], new: tuple[Block, ...], caret: Position) -> Change:
        self._blocks[step.index : step.index + len(old)] = new
        self.revision += 1
        return Change(index=step.index, removed=len(old), blocks=new, caret=caret, tag=step.tag)

    def _typed(self, where: Range, text: str) -> Run:
        """New text looks like what it replaces or follows, but does not lengthen a link or a note mark."""
        runs, offset = self._blocks[self.index_of(where.start.block)].runs, where.start.offset
        before, after = list(sliced(runs, 0, offset))[::-1], list(sliced(runs, offset))
        if before and after and before[0].style == after[0].style and not before[0].style & Style.ANCHOR:
            inside = before[0]
            return inside.cut(len(inside.text) - 1, len(inside.text)).retyped(text)
        if after and where.start != where.end and not after[0].style & Style.ANCHOR:
            return after[0].retyped(text)
        nearest = [*(run.cut(len(run.text) - 1, len(run.text)) for run in before), *after]
        model = next((run for run in nearest if not run.style & (_NOT_EXTENDED | Style.ANCHOR)), Run(""))
        return model.retyped(text)

    def _edit(
        self, edits: Sequence[tuple[Range, list[Run]]], *, name: str, tag: object, continuing: bool = False
    ) -> Change:
        """Make edits, given from the last in the article to the first, as one step."""
        old = self._blocks.copy()
        places = [(self.index_of(where.start.block), self.index_of(where.end.block)) for where, _ in edits]
        start, tail = places[-1][0], len(old) - places[0][1] - 1
        for where, runs in edits:
            first, last = self.index_of(where.start.block), self.index_of(where.end.block)
            self._blocks[first : last + 1], caret = self._spliced(self._blocks[first : last + 1], where, runs)
        start, after = self.source.restyled(self._blocks, start, len(self._blocks) - tail)
        self._blocks[start : start + len(after)] = after
        before = tuple(old[start : start + len(after) + len(old) - len(self._blocks)])
        if before != tuple(after):
            step = Step(
                name=name,
                index=start,
                before=before,
                after=tuple(after),
                caret_before=edits[-1][0].end,
                caret_after=caret,
                tag=tag,
            )
            self._history.push(step, continuing=continuing)
            self.revision += 1
        return Change(index=start, removed=len(before), blocks=tuple(after), caret=caret, tag=tag)

    def _spliced(self, old: list[Block], where: Range, runs: list[Run]) -> tuple[list[Block], Position]:
        head, tail = list(sliced(old[0].runs, 0, where.start.offset)), list(sliced(old[-1].runs, where.end.offset))
        (closing, *emptied) = _survivors(old)
        lines = _lines([*head, *runs])
        # Deleting a whole block leaves the next one as it was.
        model = old[0] if head or any(run.text for run in runs) else closing
        new = [
            replace(model, id=next(self._ids) if n else old[0].id, runs=merged(line), ending=None, sealed=False)
            for n, line in enumerate(lines)
        ]
        caret = Position(new[-1].id, len(new[-1].text))
        new[-1] = replace(new[-1], ending=closing.ending, sealed=closing.sealed)
        if len(new) > 1 and model.kind is Kind.HEADING and head and not tail:
            new[1:] = [replace(block, kind=Kind.PARAGRAPH, level=0, origin=None) for block in new[1:]]
        if closing.fixed:
            new, caret = [closing], where.start
        new += [block if block.fixed else replace(block, runs=()) for block in emptied]
        if not new[-1].fixed:
            new[-1] = new[-1].with_runs([*new[-1].runs, *tail])
        return new, caret


def _survivors(blocks: list[Block]) -> Iterator[Block]:
    """The blocks whose ends outlive a deletion from the first block to the last."""
    yield from (block for block in blocks[:-1] if block.sealed)
    yield blocks[-1]


def _lines(runs: list[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for run in runs:
        first, *others = run.text.split("\n")
        lines[-1].append(replace(run, text=first))
        lines += [[replace(run, text=text)] for text in others]
    return lines
