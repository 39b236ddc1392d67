"""WordprocessingML's names, in whichever of its two namespaces (transitional or strict) a file uses."""

from collections.abc import Iterator
from itertools import count
from typing import TypeAlias

from lxml import etree

from core.documents.source import Reviser

Element: TypeAlias = etree._Element

TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"
INSERTIONS = ("ins", "moveTo")
DELETIONS = ("del", "moveFrom")
NOT_LAYOUT = ("rPr", "sectPr", "pPrChange")
"""The paragraph properties that belong to its mark."""

_PREFIXES = (f"{{{TRANSITIONAL}}}", f"{{{STRICT}}}")
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


def name_of(element: Element) -> str:
    """The local name of one of Word's own elements. Any other keeps its namespace."""
    tag = element.tag
    if not isinstance(tag, str):
        return ""
    return tag.rpartition("}")[2] if tag.startswith(_PREFIXES) else tag


def qualified(like: Element, name: str) -> str:
    return f"{str(like.tag).rpartition('}')[0]}}}{name}"


def attribute(element: Element | None, name: str = "val") -> str:
    return "" if element is None else element.get(qualified(element, name), "")


def child(element: Element | None, *path: str) -> Element | None:
    for name in path:
        if element is not None:
            element = next(element.iterchildren(qualified(element, name)), None)
    return element


def descendants(element: Element, *names: str) -> Iterator[Element]:
    return element.iter(*(prefix + name for prefix in _PREFIXES for name in names))


def make(like: Element, name: str, **attributes: str) -> Element:
    return like.makeelement(qualified(like, name), {qualified(like, key): value for key, value in attributes.items()})


def add(parent: Element, name: str, **attributes: str) -> Element:
    parent.append(element := make(parent, name, **attributes))
    return element


def add_text(run: Element, text: str, name: str = "t") -> None:
    element = add(run, name)
    element.text = text
    element.set(_SPACE, "preserve")


def remove(element: Element | None) -> None:
    if element is not None and (parent := element.getparent()) is not None:
        parent.remove(element)


def properties_of(paragraph: Element) -> Element:
    if (properties := child(paragraph, "pPr")) is None:
        paragraph.insert(0, properties := make(paragraph, "pPr"))
    return properties


def track_mark(paragraph: Element, change: Element) -> None:
    """Record that the paragraph's mark was inserted or deleted, in the order that the schema demands."""
    properties = properties_of(paragraph)
    if (mark := child(properties, "rPr")) is None:
        properties.insert(sum(name_of(p) not in NOT_LAYOUT for p in properties), mark := make(paragraph, "rPr"))
    mark.insert(int(child(mark, "ins") is not None), change)


class Signer:
    """Makes the elements that record a reviser's changes, each with an id of its own."""

    def __init__(self, root: Element, reviser: Reviser | None) -> None:
        key = qualified(root, "id")
        taken = (element.get(key, "") for element in root.iter(qualified(root, "*")))
        self._ids = count(max((int(text) for text in taken if text.isdecimal() and len(text) < 10), default=0) + 1)
        self._root, self._reviser = root, reviser

    @property
    def tracking(self) -> bool:
        return self._reviser is not None

    def new_id(self) -> str:
        return str(next(self._ids))

    def change(self, name: str) -> Element:
        assert self._reviser
        date = self._reviser.date.strftime("%Y-%m-%dT%H:%M:%SZ")
        return make(self._root, name, id=self.new_id(), author=self._reviser.name, date=date)
