"""Project Gutenberg's text of Roget's Thesaurus (1911) as a table of the places where each word stands."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import IntEnum
from pathlib import Path


class _Level(IntEnum):
    CLASS = 0
    SECTION = 1
    SUBSECTION = 2
    HEAD_GROUP = 3
    HEAD = 4
    PART_OF_SPEECH = 5
    PARAGRAPH = 6
    SEMICOLON_GROUP = 7


_HEADINGS = (
    (_Level.CLASS, re.compile(r"CLASS [IV]+\b")),
    (_Level.SECTION, re.compile(r"(SECTION|DIVISION) [IV]+\b")),
    (_Level.SUBSECTION, re.compile(r"\d\. [A-Z ,]+$")),
)
_HEAD = re.compile(r"\d+[a-z]?\. .*?(?:--\s*(?:N\.)?| N\.)", re.DOTALL)
_PART_OF_SPEECH = re.compile(r"(N|V|Adj|Adv|Int|Phr)\. ")
_PARAGRAPH_START = re.compile(rf"\n(?= {{4,}}|{_PART_OF_SPEECH.pattern.replace('(', '(?:')})")
_ASIDE = re.compile(r"\[[^\]]*\]|\([^)]*\)|\{[^}]*\}|&c\.?(\s+(adj|adv|n|v)\b\.?)?|\d+[a-z]?|[\^|!]")
_ENTRY = re.compile(r"[a-z]+([ -][a-z]+)?")


def roget_places(path: Path) -> Mapping[str, str]:
    text = gzip.decompress(path.read_bytes()).decode("latin-1").replace("\r", "")
    place = [0] * len(_Level)
    places = defaultdict(list)
    for level, group in _divisions(text[text.index("CLASS I\n") : text.index("***END OF")]):
        place[level:] = [place[level] + 1] + [0] * (len(_Level) - level - 1)
        for entry in {" ".join(entry.lower().split()).strip(". ") for entry in group.split(",")}:
            if _ENTRY.fullmatch(entry):
                places[entry].append(".".join(map(str, place)))
    return {entry: " ".join(found) for entry, found in places.items()}


def _divisions(text: str) -> Iterator[tuple[_Level, str]]:
    """The start of each division in turn; a semicolon group comes with its words.

    This edition does not mark head groups throughout, so the minor headings stand in for them.
    """
    grouped = False
    for block in re.split(r"\n\s*\n(?=\S)", text):
        level = next((level for level, heading in _HEADINGS if heading.match(block)), None)
        if level is not None:
            grouped = False
            yield level, ""
        elif head := _HEAD.match(block):
            yield _Level.HEAD if grouped else _Level.HEAD_GROUP, ""
            yield from _paragraphs(block[head.end() :])
        elif "," in block or ";" in block or _PART_OF_SPEECH.match(block):
            yield from _paragraphs(block)
        else:
            grouped = True
            yield _Level.HEAD_GROUP, ""


def _paragraphs(text: str) -> Iterator[tuple[_Level, str]]:
    for paragraph in _PARAGRAPH_START.split(text):
        part = _PART_OF_SPEECH.match(paragraph)
        if part and part[1] == "Phr":
            return
        yield _Level.PART_OF_SPEECH if part else _Level.PARAGRAPH, ""
        for group in _ASIDE.sub(" ", paragraph[part.end() if part else 0 :]).split(";"):
            yield _Level.SEMICOLON_GROUP, group
