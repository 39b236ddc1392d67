"""Taking back a Word file's tracked changes."""

from core.documents.word.package import Package
from core.documents.word.xml import (
    DELETIONS,
    INSERTIONS,
    Element,
    attribute,
    child,
    descendants,
    name_of,
    qualified,
    remove,
)

_RESTORED = {"delText": "t", "delInstrText": "instrText"}


def with_changes_rejected(data: bytes, *, author: str | None = None) -> bytes:
    """The document with the text that it had before one author's changes, or before everybody's."""
    package = Package(data)
    root = package.parse(package.main)
    for change in list(descendants(root, *INSERTIONS, *DELETIONS, "pPrChange")):
        parent = change.getparent()
        if parent is not None and author in (None, attribute(change, "author")):
            _reject(change, parent)
    return package.with_document(root)


def _reject(change: Element, parent: Element) -> None:
    name, owner = name_of(change), name_of(parent)
    if name == "pPrChange":
        former = child(change, "pPr")
        parent[:] = [*(() if former is None else former), *(p for p in parent if name_of(p) in ("rPr", "sectPr"))]
    elif name in DELETIONS:
        for text in list(descendants(change, *_RESTORED)):
            text.tag = qualified(text, _RESTORED[name_of(text)])
        for inner in list(change):
            change.addprevious(inner)
    elif owner == "trPr":
        remove(parent.getparent())
    elif owner == "rPr" and (properties := parent.getparent()) is not None and name_of(properties) == "pPr":
        _join_to_next(properties.getparent())
    remove(change)


def _join_to_next(paragraph: Element | None) -> None:
    if paragraph is None:
        return
    following = next(paragraph.itersiblings(qualified(paragraph, "p"), qualified(paragraph, "tbl")), None)
    if following is not None and name_of(following) == "p":
        at = int(child(following, "pPr") is not None)
        following[at:at] = [inner for inner in paragraph if name_of(inner) != "pPr"]
        remove(paragraph)
