"""What each line of Markdown is, given only what the line before left open and the line after."""

import re
from dataclasses import dataclass

from core.documents.blocks import Kind
from core.documents.html_tags import BLOCK_TAGS

START = "start"
"""The context of a file's first line."""
RUNNING = ("paragraph", "item")
"""The contexts in which the next line can continue this one."""

_UNTIL = "until "
_AFTER_ITEM = "after item"
_ITEM = re.compile(r"(\s*)(?:(?:[-*+]|\d{1,9}[.)])(?:\s+(?:\[[ xX]\]\s+)?|$)|\[\^[^\]\s]+\]:\s*)")
_HEADING = re.compile(r" {0,3}(#{1,6})(?:\s+|$)")
_FENCE = re.compile(r"\s*(?:[-*+] +|\d+\. +)?(`{3,}+(?!.*`)|~{3,}|\$\$(?=\s*$))")
_RULE = re.compile(r" {0,3}(?:([-*_])(?:\s*+\1){2,}+|=+|--)\s*")
_UNDERLINE = re.compile(r" {0,3}(?:=+|--+)\s*")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_DEFINITION = re.compile(r" {0,3}\[(?!\^)[^\]]+\]:\s*\S|:::|\{%.*%\}\s*$")
_TAG = re.compile(r" {0,3}</?([a-zA-Z]\w*)(?:[\s/>]|$)")
_RAW = re.compile(r" {0,3}<(?:!--|(pre|script|style)\b)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Line:
    kind: Kind
    context: str = ""
    level: int = 0


def marker_length(text: str, kind: Kind) -> int:
    """How much of the line's start is a heading's, an item's or a quotation's marker."""
    pattern = {Kind.HEADING: _HEADING, Kind.LIST_ITEM: _ITEM, Kind.QUOTE: re.compile(r"\s*(?:> ?)+")}.get(kind)
    marker = pattern and pattern.match(text)
    return marker.end() if marker else 0


def classify(text: str, context: str, following: str) -> Line:
    if context.startswith(_UNTIL):
        return _enclosed(text, context)
    if not text.strip():
        return Line(Kind.PARAGRAPH, _AFTER_ITEM if context in ("item", _AFTER_ITEM) else "")
    if context == START and text.strip() in ("---", "+++") and re.match(r"#|[\w\"' .-]+[:=]", following):
        return Line(Kind.OTHER, _UNTIL + text.strip())
    if context == "html":
        return Line(Kind.OTHER, context)
    if text.startswith(("    ", "\t")) and context in ("", START):
        return Line(Kind.CODE)
    return _opened(text, context) or _running(text, context, following)


def _enclosed(text: str, context: str) -> Line:
    end, line = context.removeprefix(_UNTIL), text.strip()
    if end[0] in "`~$":
        closed = line.startswith(end) and not line.strip(end[0])
        return Line(Kind.CODE, (_AFTER_ITEM if text[0].isspace() else "") if closed else context)
    closed = end in line.lower() if end.endswith(">") else line in (end, "...")
    return Line(Kind.OTHER, "" if closed else context)


def _opened(text: str, context: str) -> Line | None:
    """A line that begins a construct by its own first characters."""
    if fence := _FENCE.match(text):
        return Line(Kind.CODE, _UNTIL + fence[1])
    if heading := _HEADING.match(text):
        return Line(Kind.HEADING, level=len(heading[1]))
    if text.lstrip().startswith(">"):
        return Line(Kind.QUOTE, "quote")
    if _RULE.fullmatch(text) or (context not in RUNNING and _DEFINITION.match(text)):
        return Line(Kind.OTHER)
    if raw := _RAW.match(text):
        return _enclosed(text, _UNTIL + (f"</{raw[1].lower()}>" if raw[1] else "-->"))
    if (tag := _TAG.match(text)) and tag[1].lower() in BLOCK_TAGS:
        return Line(Kind.OTHER, "html")
    item = _ITEM.match(text)
    if item and (context != "paragraph" or not re.match(r"\s*(?!1\D)\d", text)):
        return Line(Kind.LIST_ITEM, "item", level=len(item[1].expandtabs(4)) // 2 + 1)
    return None


def _running(text: str, context: str, following: str) -> Line:
    if context == "table" or ("|" in text and _TABLE_RULE.fullmatch(following)):
        return Line(Kind.OTHER if _TABLE_RULE.fullmatch(text) else Kind.CELL, "table")
    if context == "quote":
        return Line(Kind.QUOTE, context)
    if context == _AFTER_ITEM and text.expandtabs(4).startswith(" " * 6):
        return Line(Kind.CODE, context)
    if context == "item" or (context == _AFTER_ITEM and text[0].isspace()):
        return Line(Kind.LIST_ITEM, "item", level=1)
    if _UNDERLINE.fullmatch(following):
        return Line(Kind.HEADING, level=1 if "=" in following else 2)
    return Line(Kind.PARAGRAPH, "paragraph")
