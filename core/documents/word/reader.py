"""A Word document's body as atoms, read as if its tracked changes were accepted."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from core.documents.atoms import Atom
from core.documents.blocks import EMBEDDED, EQUATION, IMAGE, LINE_BREAK, TEXT_BOX, Kind, Style
from core.documents.word.package import BROKEN, Package
from core.documents.word.styles import Styles
from core.documents.word.xml import DELETIONS, INSERTIONS, Element, attribute, child, descendants, name_of
from core.errors import DovetailError
from core.text import NOTE, OBJECT

PROPERTIES = ("pPr", "rPr", "sdtPr", "sdtEndPr", "smartTagPr", "customXmlPr")

_WRAPPERS = ("hyperlink", "smartTag", "customXml", "sdt", "sdtContent", "dir", "bdo", *INSERTIONS)
_CONTAINERS = ("tbl", "tr", "tc", "sdt", "sdtContent", "customXml", *INSERTIONS)
_BETWEEN_PARAGRAPHS = re.compile(r"\w+(?:Start|End)|proofErr|")
_CHARACTERS = {
    **dict.fromkeys(("br", "cr"), LINE_BREAK),
    **dict.fromkeys(("tab", "ptab"), "\t"),
    "noBreakHyphen": "\u2011",
    "softHyphen": "\u00ad",
}
_OBJECTS = re.compile(r"drawing|pict|object|ruby|sym|sdt|.*\}(?:AlternateContent|oMath|oMathPara)")
_FILLED_IN_BY_WORD = {
    "dataBinding",
    "showingPlcHdr",
    "checkbox",
    "date",
    "comboBox",
    "dropDownList",
    "picture",
    "citation",
}
_CITATION = re.compile(r"\[[\d,–\- ]+\]")


@dataclass(frozen=True, slots=True)
class Piece:
    """An element of a paragraph or of a run, and the elements around it. A paragraph stands for its own mark."""

    element: Element
    run: Element | None = None
    around: tuple[Element, ...] = ()


WordAtom = Atom[tuple[Piece, ...]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Paragraph:
    """With any before it whose marks are tracked as deleted."""

    element: Element
    atoms: tuple[WordAtom, ...]
    kind: Kind
    level: int
    sealed: bool
    fixed: bool

    @property
    def mark(self) -> WordAtom:
        return Atom("\n", (Piece(self.element),))


def read_paragraphs(package: Package, root: Element) -> list[Paragraph]:
    body = child(root, "body") if name_of(root) == "document" else None
    if body is None:
        raise DovetailError(BROKEN)
    reader = _Reader(Styles(package.styles()), package.targets())
    if not (paragraphs := list(reader.paragraphs(body))):
        body.insert(0, body.makeelement(str(body.tag).replace("}body", "}p")))
        paragraphs = list(reader.paragraphs(body))
    return paragraphs


class _Reader:
    def __init__(self, styles: Styles, targets: dict[str, str]) -> None:
        self._styles, self._targets = styles, targets
        self._notes: Counter[str] = Counter()
        self._comments: set[str] = set()
        self._open_fields = 0

    def paragraphs(self, container: Element, *, in_cell: bool = False, bound: bool = False) -> Iterator[Paragraph]:
        atoms: list[WordAtom] = []
        for element in container:
            name = name_of(element)
            if name in _CONTAINERS and child(element, "trPr", "del") is None:
                is_bound = bound or (name == "sdt" and _is_filled_in_by_word(element))
                yield from self.paragraphs(element, in_cell=in_cell or name == "tc", bound=is_bound)
            elif name == "p":
                in_field, sealed = self._open_fields > 0, bound or _is_sealed(element)
                atoms += self._bound(element) if bound else self._with_fields(self._atoms(element, ()))
                if sealed or not any(child(element, "pPr", "rPr", name) is not None for name in DELETIONS):
                    kind, level = self._kind(element, atoms, in_cell, in_field or self._open_fields > 0)
                    yield Paragraph(
                        element=element, atoms=tuple(atoms), kind=kind, level=level, sealed=sealed, fixed=bound
                    )
                    atoms = []
                else:
                    atoms.append(Atom("", (Piece(element),)))

    def _kind(self, element: Element, atoms: list[WordAtom], in_cell: bool, in_field: bool) -> tuple[Kind, int]:
        kind, level = self._styles.kind(child(element, "pPr"))
        if in_field and kind is not Kind.HEADING:
            return Kind.OTHER, 0
        looks = [atom.style for atom in atoms if atom.text.strip()]
        if looks and all(look & Style.CODE for look in looks):
            return Kind.CODE, 0
        return (Kind.CELL, 0) if in_cell and kind is Kind.PARAGRAPH else (kind, level)

    def _bound(self, paragraph: Element) -> list[WordAtom]:
        atoms = list(self._atoms(paragraph, ()))
        return [_anchor(atoms)] if any(atom.text for atom in atoms) else atoms

    def _atoms(self, parent: Element, around: tuple[Element, ...]) -> Iterator[WordAtom]:
        for element in parent:
            name = name_of(element)
            if name in PROPERTIES:
                continue
            if name == "r" and _has_content(element):
                yield from self._run_atoms(element, around)
            elif name in _WRAPPERS and _has_content(element) and not _is_filled_in_by_word(element):
                yield from self._atoms(element, (*around, element))
            else:
                yield self._special(Piece(element, None, around), name)

    def _run_atoms(self, run: Element, around: tuple[Element, ...]) -> Iterator[WordAtom]:
        look, target = self._styles.look(child(run, "rPr")), ""
        style = (look or Style.PLAIN) | (Style.COMMENTED if self._comments else Style.PLAIN)
        if any(name_of(element) in ("sdt", "smartTag") for element in around):
            style |= Style.TAGGED
        if (link := next((element for element in around if name_of(element) == "hyperlink"), None)) is not None:
            link_id = next((value for key, value in link.items() if str(key).endswith("}id")), "")
            style, target = style | Style.LINK, self._targets.get(link_id) or f"#{attribute(link, 'anchor')}"
        for element in run:
            name, piece = name_of(element), Piece(element, run, around)
            if name == "t" or name in _CHARACTERS:
                text = _CHARACTERS.get(name) or element.text or ""
                yield Atom("" if look is None else text, (piece,), style, target)
            elif name != "rPr":
                yield self._special(piece, name)

    def _special(self, piece: Piece, name: str) -> WordAtom:
        if name == "p":
            raise DovetailError(BROKEN)
        if name in ("footnoteReference", "endnoteReference"):
            self._notes[name] += 1
            return Atom(NOTE, (piece,), Style.ANCHOR | Style.SUPERSCRIPT, str(self._notes[name]))
        if name == "fldSimple":
            return replace(_anchor(list(self._atoms(piece.element, ()))), content=(piece,))
        if _OBJECTS.fullmatch(name):
            return _object(piece, name)
        key = attribute(piece.element, "id") if name.startswith(("bookmark", "comment")) else ""
        if name == "commentRangeStart":
            self._comments.add(key)
        elif name in ("commentRangeEnd", "commentReference"):
            self._comments.discard(key)
        marker = key and f"{name[0]}{key}"
        return Atom("", (piece,), opens=marker) if name.endswith("Start") else Atom("", (piece,), closes=marker)

    def _with_fields(self, atoms: Iterable[WordAtom]) -> list[WordAtom]:
        """Each field that begins and ends in this paragraph becomes one atom."""
        grouped: list[WordAtom] = []
        begun: list[int] = []
        for atom in atoms:
            grouped.append(atom)
            element = atom.content[0].element
            role = attribute(element, "fldCharType") if not atom.text and name_of(element) == "fldChar" else ""
            if role == "begin":
                begun.append(len(grouped) - 1)
            elif role == "end" and begun:
                start = begun.pop()
                grouped[start:] = [_anchor(grouped[start:])]
            elif role == "end":
                self._open_fields = max(self._open_fields - 1, 0)
        self._open_fields += len(begun)
        return grouped


def _anchor(atoms: list[WordAtom]) -> WordAtom:
    """A field, labelled with its result. A numbered citation reads as a note."""
    pieces = tuple(piece for atom in atoms for piece in atom.content)
    seen = [atom for atom in atoms if atom.text]
    label = "".join(atom.label if atom.style & Style.ANCHOR else atom.text for atom in seen)
    if not seen:
        return Atom("", pieces)
    if all(atom.style & Style.SUPERSCRIPT for atom in seen):
        return Atom(NOTE, pieces, Style.ANCHOR | Style.SUPERSCRIPT, label)
    return Atom(NOTE if _CITATION.fullmatch(label) else OBJECT, pieces, Style.ANCHOR, label)


def _object(piece: Piece, name: str) -> WordAtom:
    element = piece.element
    atom: WordAtom = Atom(OBJECT, (piece,), Style.ANCHOR)
    if "oMath" in name:
        return replace(atom, label=EQUATION)
    if name in ("sdt", "ruby"):
        label = "".join(text.text or "" for text in descendants(element, "t"))
        return replace(atom, text=NOTE if _CITATION.fullmatch(label.strip()) else OBJECT, label=label or EMBEDDED)
    if next(descendants(element, "txbxContent"), None) is not None:
        return replace(atom, text=NOTE, label=TEXT_BOX)
    floats = next(element.iter("{*}anchor"), None) is not None
    return replace(atom, text=NOTE if floats else OBJECT, label=EMBEDDED if name in ("sym", "object") else IMAGE)


def _has_content(element: Element) -> bool:
    return any(name_of(inner) not in PROPERTIES for inner in element)


def _is_filled_in_by_word(control: Element) -> bool:
    properties = child(control, "sdtPr")
    return properties is not None and any(str(p.tag).rpartition("}")[2] in _FILLED_IN_BY_WORD for p in properties)


def _is_sealed(paragraph: Element) -> bool:
    names = (name_of(sibling) for sibling in paragraph.itersiblings())
    following = next((name for name in names if not _BETWEEN_PARAGRAPHS.fullmatch(name)), None)
    return following != "p" or child(paragraph, "pPr", "sectPr") is not None
