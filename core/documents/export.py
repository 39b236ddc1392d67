"""Any article as a Word file, with the edits since it was opened as tracked changes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby

from core.documents.alignment import TOKEN, Fate
from core.documents.article import Article
from core.documents.blocks import LINE_BREAK, UNTYPABLE, Block, Kind, Run, Style
from core.documents.clean import published
from core.documents.prose import BARRIER
from core.documents.source import Format, Reviser, Source
from core.documents.word.new_document import NewDocument

_DEFINITION = re.compile(r" {0,3}\[([^\[\]]+)\]: *<?([^\s<>]+)")
_MOST_COMPARED = 3000
"""Words in a changed stretch, above which the commonest are left out of the comparison to keep it quick."""


@dataclass(frozen=True, slots=True)
class _Line:
    """A paragraph as a reader sees it."""

    kind: Kind
    level: int
    runs: tuple[Run, ...]


def as_word(article: Article, reviser: Reviser | None) -> bytes:
    """With no reviser, only the text as it is now."""
    if article.format is Format.WORD:
        return article.serialise(reviser=reviser)
    new = list(_lines(article.source, article.blocks))
    old = list(_lines(article.source, article.source.blocks)) if reviser else new
    document = NewDocument(reviser)
    for fate, group in groupby(_compared(old, new), lambda entry: (entry[0], isinstance(entry[1], _Line))):
        items = [item for _, item in group]
        document.add_runs(fate[0], [item for item in items if isinstance(item, Run)])
        for line in (item for item in items if isinstance(item, _Line)):
            document.end_paragraph(fate[0], line.kind, line.level)
    return document.finish()


def _lines(source: Source, blocks: Sequence[Block]) -> Iterator[_Line]:
    addresses = {found[1].lower(): found[2] for block in blocks[::-1] if (found := _DEFINITION.match(block.text))}
    for paragraph in published(source, blocks):
        first = paragraph[0]
        if source.format is Format.HTML:
            runs = [Run(r.label) if r.style & Style.ANCHOR else Run(r.text, r.style, r.label) for r in first.runs]
        elif first.kind is Kind.CODE:
            runs = [Run(first.text)]
        else:
            runs = [
                Run(
                    segment.shown.replace(BARRIER, "\t" if first.kind is Kind.CELL else LINE_BREAK),
                    segment.full_style,
                    next(filter(None, (each.target or addresses.get(each.reference) for each in segment.wrappers)), ""),
                )
                for segment in source.prose(paragraph).segments
            ]
        writable = (Run(UNTYPABLE.sub("", run.text), run.style, UNTYPABLE.sub("", run.label)) for run in runs)
        yield _Line(first.kind, first.level, first.with_runs(writable).runs)


def _compared(old: list[_Line], new: list[_Line]) -> Iterator[tuple[Fate, Run | _Line]]:
    """Paragraph by paragraph, then word by word within those that differ. A line stands for its paragraph mark."""
    changes = SequenceMatcher(None, old, new).get_opcodes()
    for kind, old_start, old_end, new_start, new_end in changes:
        was, now = old[old_start:old_end], new[new_start:new_end]
        if kind == "equal":
            for line in now:
                yield from ((Fate.KEPT, run) for run in line.runs)
                yield Fate.KEPT, line
        elif len(was) == len(now):
            for one, other in zip(was, now, strict=True):
                yield from _compared_words(_words([one]), _words([other]))
        else:
            yield from _compared_words(_words(was), _words(now))


def _words(lines: list[_Line]) -> list[Run | _Line]:
    words: list[Run | _Line] = []
    for line in lines:
        words += [Run(word, run.style, run.label) for run in line.runs for word in TOKEN.findall(run.text)]
        words.append(_Line(line.kind, line.level, ()))
    return words


def _compared_words(old: list[Run | _Line], new: list[Run | _Line]) -> Iterator[tuple[Fate, Run | _Line]]:
    """Spaces alone do not count as a match, or a replaced phrase would be shredded."""
    space = Run(" ")
    matcher = SequenceMatcher(lambda word: word == space, old, new, autojunk=len(new) > _MOST_COMPARED)
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if kind != "equal":
            yield from ((Fate.DELETED, word) for word in old[old_start:old_end])
        yield from ((Fate.KEPT if kind == "equal" else Fate.INSERTED, word) for word in new[new_start:new_end])
