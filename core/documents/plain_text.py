"""Plain text: one block to a line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from core.documents.blocks import Block, Run
from core.documents.encoding import Encoding, decode
from core.documents.limits import MOST_LINES, check_count, check_text_size
from core.documents.lines import text_paragraphs, wrap_width
from core.documents.source import Format, Reviser, Source

_LINE_END = re.compile("(\r\n|[\r\n\u2029])")


class TextSource(Source):
    format = Format.TEXT
    encoding: Encoding

    def __init__(self, data: bytes, *, encoding: str | None = None) -> None:
        check_text_size(len(data))
        self.data = data
        text, self.encoding = decode(data, chosen=encoding)
        check_count(max(text.count(end) for end in "\r\n\u2029"), MOST_LINES, "lines")
        parts = _LINE_END.split(text)
        lines, self._endings = parts[::2], parts[1::2]
        self._usual_ending = Counter(self._endings or ["\n"]).most_common(1)[0][0]
        self.blocks = tuple(
            Block(id=n, runs=(Run(line),) if line else (), origin=n, ending=n if n < len(self._endings) else None)
            for n, line in enumerate(lines)
        )
        self.wrap_width = wrap_width(lines)

    def write(self, blocks: Sequence[Block], *, encoding: Encoding | None, reviser: Reviser | None) -> bytes:
        parts: list[str] = []
        for block in blocks[:-1]:
            ending = self._usual_ending if block.ending is None else self._endings[block.ending]
            if ending == "\n" and not block.runs and parts and parts[-1].endswith("\r"):
                ending = "\r\n"  # Or the two line ends would be read back as one.
            parts.append(block.text + ending)
        return (encoding or self.encoding).encode("".join(parts) + blocks[-1].text)

    def restyled(self, blocks: Sequence[Block], start: int, stop: int) -> tuple[int, Sequence[Block]]:
        return start, [block.with_runs([Run(block.text)]) for block in blocks[start:stop]]

    def paragraphs(self, blocks: Sequence[Block]) -> Iterator[tuple[Block, ...]]:
        return text_paragraphs(blocks, self.wrap_width)
