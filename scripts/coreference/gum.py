"""Reads the GUM corpus's entities, and lays them over our own parses of its sentences."""

import gzip
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from core.analysis.parser import Parser
from core.analysis.sentence import Sentence
from core.text import Span

_BRACKET = re.compile(r"\((?P<opened>[^()]+)(?P<alone>\))?|(?P<closed>\d+)\)")


@dataclass(frozen=True, slots=True)
class GoldMention:
    entity: str
    kind: str
    """person, place, organization, time, abstract and so on."""
    span: Span
    head: Span
    """The annotators' head word."""


@dataclass(frozen=True, slots=True)
class GoldSentence:
    parse: Sentence
    mentions: tuple[GoldMention, ...]


@dataclass(frozen=True, slots=True)
class GoldDocument:
    name: str
    sentences: tuple[GoldSentence, ...]


def read_gum(folder: Path, parser: Parser) -> Iterator[GoldDocument]:
    for path in sorted(folder.glob("*.conllu.gz")):
        blocks = gzip.decompress(path.read_bytes()).decode().strip().split("\n\n")
        texts, mentions = zip(*(_sentence(block.splitlines()) for block in blocks), strict=True)
        sentences = map(GoldSentence, parser.parse_all(texts), mentions)
        yield GoldDocument(path.name.partition(".")[0], tuple(sentences))


def _sentence(lines: Sequence[str]) -> tuple[str, tuple[GoldMention, ...]]:
    text = next(line.removeprefix("# text = ") for line in lines if line.startswith("# text = "))
    rows = [row for row in (line.split("\t") for line in lines) if row[0].isdigit()]
    spans = list(_spans(text, [row[1] for row in rows]))
    mentions = []
    for entity, kind, first, last in _brackets([row[9] for row in rows]):
        head = next(index for index in range(first, last + 1) if not first < int(rows[index][6]) <= last + 1)
        mentions.append(GoldMention(entity, kind, Span(spans[first].start, spans[last].end), spans[head]))
    return text, tuple(mentions)


def _spans(text: str, tokens: Sequence[str]) -> Iterator[Span]:
    end = 0
    for token in tokens:
        start = text.index(token, end)
        end = start + len(token)
        yield Span(start, end)


def _brackets(notes: Sequence[str]) -> Iterator[tuple[str, str, int, int]]:
    """Each mention's entity, kind, first token and last token."""
    unclosed: dict[str, list[tuple[str, int]]] = {}
    for index, note in enumerate(notes):
        brackets = next((part.removeprefix("Entity=") for part in note.split("|") if part.startswith("Entity=")), "")
        for bracket in _BRACKET.finditer(brackets):
            entity = bracket["closed"]
            if bracket["opened"]:
                entity, kind = bracket["opened"].split("-")[:2]
                unclosed.setdefault(entity, []).append((kind, index))
            if bracket["closed"] or bracket["alone"]:
                kind, first = unclosed[entity].pop()
                yield entity, kind, first, index
