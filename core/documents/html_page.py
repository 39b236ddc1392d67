"""HTML: a save rewrites only the passages that changed, in the file's own spelling."""

import codecs
import html
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from core.documents.alignment import Fate, Stretch, changed_stretches
from core.documents.atoms import Atom, Placed, revised, runs_of
from core.documents.blocks import LINE_BREAK, Block, Places
from core.documents.encoding import Encoding, decode
from core.documents.html_reader import Element, Passage, Spelling, read_passages
from core.documents.limits import MOST_LINES, MOST_TAGS, check_count, check_text_size
from core.documents.source import Format, Reviser, Source
from core.text import Span

_CHARSET = re.compile(rb"""<(?:meta[^<>]{1,200}charset|\?xml[^<>]{1,40}encoding)\s*=\s*["']?([\w-]{3,20})""", re.I)
_ID = re.compile(r"""\sid\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+)""", re.IGNORECASE)
_TYPED = {LINE_BREAK: "<br />", "\u00a0": "&nbsp;"}


class HtmlSource(Source):
    format = Format.HTML
    encoding: Encoding

    def __init__(self, data: bytes, *, encoding: str | None = None) -> None:
        check_text_size(len(data))
        check_count(data.count(b"<") + data.count(b"&") + data.count(b"\n"), MOST_TAGS // 3, "tags and lines")
        self.data = data
        declared = _declared(data)
        self._text, self.encoding = decode(data, chosen=encoding, declared=declared)
        self._ascii_only = declared is None and data.isascii() and self.encoding == Encoding()
        self._passages = read_passages(self._text)
        check_count(len(self._passages), MOST_LINES, "paragraphs")
        self.blocks = tuple(self._read_blocks())

    def write(self, blocks: Sequence[Block], *, encoding: Encoding | None, reviser: Reviser | None) -> bytes:
        starts, parts, at = Places(self.blocks).starts, [], 0
        for stretch in changed_stretches(self.blocks, blocks):
            span = Span(self._passages[stretch.old[0]].span.start, self._passages[stretch.old[-1]].span.end)
            parts += [self._text[at : span.start], self._rewritten(stretch, span, starts[stretch.old[0]])]
            at = span.end
        if encoding is None or encoding.codec == self.encoding.codec:
            encoding = Encoding("ascii") if self._ascii_only else self.encoding
        elif encoding.codec == "utf-8":
            encoding = Encoding(mark=codecs.BOM_UTF8)  # The mark overrules the charset that the page declares.
        return encoding.encode("".join([*parts, self._text[at:]]), errors="xmlcharrefreplace")

    def _read_blocks(self) -> Iterator[Block]:
        start = 0
        for number, passage in enumerate(self._passages):
            block = Block(
                id=number,
                runs=runs_of(passage.atoms, start=start),
                kind=passage.kind,
                level=passage.level,
                origin=number,
                ending=number,
                sealed=not self._joins_next(number),
            )
            start += len(block.text) + 1
            yield block

    def _joins_next(self, number: int) -> bool:
        if number + 1 == len(self._passages):
            return False
        passage, following = self._passages[number : number + 2]
        between = self._text[passage.span.end : following.span.start]
        return bool(passage.opening and following.opening) and not between.strip()

    def _rewritten(self, stretch: Stretch, span: Span, start: int) -> str:
        passages = self._passages[stretch.old.start : stretch.old.stop]
        atoms = [atom for passage in passages for atom in (*passage.atoms, Atom("\n", Spelling("")))]
        writer, contents = _Writer(), []
        for item in revised(stretch, self.blocks, atoms, start=start):
            if item.fate is Fate.DELETED:
                continue
            if item.character and item.character.block:
                contents.append(writer.finish())
            else:
                writer.add(item)
        if not passages[0].opening:
            return _TYPED[LINE_BREAK].join(contents)
        indent = re.search(r"(?:\r\n?|\n)[ \t]*\Z", self._text[max(span.start - 200, 0) : span.start])
        frames = [None if block.origin is None else self._passages[block.origin] for block in stretch.new]
        return (indent[0] if indent else "").join(
            _framed(content, frame, again=index > 0 and frame is frames[index - 1])
            for index, (content, frame) in enumerate(zip(contents, frames, strict=True))
        )


class _Writer:
    """Writes atoms, opening and closing inline elements between them as they need."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._open: tuple[Element, ...] = ()
        self._written: set[int] = set()

    def add(self, item: Placed[Spelling]) -> None:
        spelling = item.atom.content if item.atom else Spelling("")
        self._enter(spelling.around)
        if item.character and item.character.typed:
            self._parts.append(_TYPED.get(item.character.text) or html.escape(item.character.text, quote=False))
        elif item.atom and item.atom.text == spelling.source:
            # A bare "<" or "&" could start markup beside its new neighbours.
            self._parts.append(html.escape(c, quote=False) if (c := spelling.source[item.index]) in "<&" else c)
        else:
            self._parts.append(spelling.source)

    def finish(self) -> str:
        self._enter(())
        written, self._parts = "".join(self._parts), []
        return written

    def _enter(self, around: tuple[Element, ...]) -> None:
        kept = len(list(takewhile(lambda pair: pair[0] is pair[1], zip(self._open, around, strict=False))))
        self._parts += [element.closing.source for element in reversed(self._open[kept:])]
        for element in around[kept:]:
            tag = element.opening
            self._parts.append(_ID.sub("", tag.source) if tag.span.start in self._written else tag.source)
            self._written.add(tag.span.start)
        self._open = around


def _framed(content: str, frame: Passage | None, *, again: bool) -> str:
    if frame is None:
        return f"<p>{content}</p>"
    return (_ID.sub("", frame.opening) if again else frame.opening) + content + frame.closing


def _declared(data: bytes) -> str | None:
    found = _CHARSET.search(data, 0, 4096)
    try:
        name = codecs.lookup(found[1].decode()).name if found else ""
    except LookupError:
        return None
    if name in ("ascii", "iso8859-1"):
        return "cp1252"  # As browsers read them.
    known = ("utf-8", "cp", "iso8859", "koi8", "mac-", "shift_jis", "euc", "gb", "big5")
    return name if name.startswith(known) else None
