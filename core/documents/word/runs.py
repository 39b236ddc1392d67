"""Writing the inside of Word paragraphs: runs, in their links and controls, marked as kept, deleted or inserted."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import takewhile

from core.documents.alignment import Fate
from core.documents.atoms import Placed
from core.documents.blocks import LINE_BREAK
from core.documents.word.reader import PROPERTIES, Piece
from core.documents.word.xml import (
    DELETIONS,
    INSERTIONS,
    Element,
    Signer,
    add,
    add_text,
    attribute,
    child,
    descendants,
    make,
    name_of,
    qualified,
    remove,
)

TYPED_ELEMENTS = {"\t": "tab", LINE_BREAK: "br", "\u00ad": "softHyphen"}

_MARKS = {Fate.INSERTED: "ins", Fate.DELETED: "del"}
_WHEN_DELETED = {"t": "delText", "instrText": "delInstrText"}


@dataclass(frozen=True, slots=True)
class _Layer:
    """An open element of the output, and what it copies: a wrapper, a run, or a fate."""

    model: object
    element: Element


class RunWriter:
    def __init__(self, like: Element, signer: Signer) -> None:
        self._signer = signer
        self._paragraph = make(like, "p")
        self._layers: list[_Layer] = []
        self._copied: set[Element] = set()
        self._text: list[str] = []
        self._text_name = "t"

    def add(self, item: Placed[tuple[Piece, ...]]) -> None:
        pieces = item.atom.content if item.atom else ()
        if item.fate is Fate.DELETED and not self._signer.tracking:
            pieces = tuple(piece for piece in pieces if _is_marker(piece))
        elif item.character and item.character.typed:
            self._type(item.character.text, pieces[0] if pieces else None)
            return
        for piece in pieces:
            if item.atom and item.character and len(pieces) == 1 and name_of(piece.element) == "t":
                self._enter(piece.around, item.fate, piece.run)
                self._write(item.atom.text[item.index], item.fate)
            elif item.beside and item.beside.content:
                around = tuple(e for e in item.beside.content[0].around if name_of(e) not in INSERTIONS)
                self._copy(Piece(piece.element, piece.run, around), Fate.KEPT)
            elif not _is_marker(piece):
                self._copy(piece, item.fate)
            elif item.fate is not Fate.INSERTED:
                self._copy(piece, Fate.KEPT)

    def finish(self) -> list[Element]:
        """What was written since the last paragraph ended."""
        self._flush()
        children, self._paragraph, self._layers = list(self._paragraph), make(self._paragraph, "p"), []
        return children

    def _type(self, character: str, model: Piece | None) -> None:
        around = tuple(element for element in model.around if name_of(element) not in INSERTIONS) if model else ()
        run = self._enter(around, Fate.INSERTED, self._paragraph if model is None or model.run is None else model.run)
        if character in TYPED_ELEMENTS:
            self._flush()
            add(run, TYPED_ELEMENTS[character])
        else:
            self._write(character, Fate.INSERTED)

    def _copy(self, piece: Piece, fate: Fate) -> None:
        self._flush()
        parent = self._enter(piece.around, fate, piece.run)
        is_tracked = self._signer.tracking and fate is not Fate.KEPT
        copy = deepcopy(piece.element)
        for element in _spelled_out(copy) if is_tracked and name_of(copy) == "fldSimple" else [copy]:
            if is_tracked and fate is Fate.DELETED:
                _mark_text_deleted(element)
            parent.append(element)

    def _write(self, character: str, fate: Fate) -> None:
        self._text.append(character)
        self._text_name = "delText" if fate is Fate.DELETED else "t"

    def _flush(self) -> None:
        if self._text:
            add_text(self._layers[-1].element, "".join(self._text), self._text_name)
            self._text = []

    def _enter(self, around: tuple[Element, ...], fate: Fate, run: Element | None) -> Element:
        """The element to write into, opening only the layers that differ from the last one's."""
        models: list[Element | Fate] = list(around)
        if self._signer.tracking and fate is Fate.INSERTED:
            models = [element for element in around if self._takes_insertions(element)]
        if self._signer.tracking and fate is not Fate.KEPT:
            models.append(fate)
        if run is not None:
            models.append(run)
        kept = len(list(takewhile(lambda pair: pair[0].model is pair[1], zip(self._layers, models, strict=False))))
        if not kept == len(models) == len(self._layers):
            self._flush()
            del self._layers[kept:]
        parent = self._layers[-1].element if self._layers else self._paragraph
        for model in models[kept:]:
            element = self._signer.change(_MARKS[model]) if isinstance(model, Fate) else self._shell(model, fate)
            parent.append(element)
            self._layers.append(_Layer(model, parent := element))
        return parent

    def _takes_insertions(self, wrapper: Element) -> bool:
        """Not somebody else's insertion, nor a copy of a content control, which rejecting would leave empty."""
        if name_of(wrapper).startswith("sdt"):
            return any(layer.model is wrapper for layer in self._layers)
        return name_of(wrapper) not in INSERTIONS

    def _shell(self, model: Element, fate: Fate) -> Element:
        """An empty copy with the model's properties. Ids are not repeated."""
        if model is self._paragraph:
            return make(model, "r")
        shell = model.makeelement(model.tag, dict(model.items()))
        shell.extend(deepcopy(inner) for inner in model if name_of(inner) in PROPERTIES)
        if fate is Fate.INSERTED:
            remove(child(shell, "rPr", "rPrChange"))
        if model in self._copied:
            remove(child(shell, "sdtPr", "id"))
            for change in descendants(shell, *INSERTIONS, "rPrChange"):
                change.set(qualified(change, "id"), self._signer.new_id())
        self._copied.add(model)
        return shell


def _is_marker(piece: Piece) -> bool:
    """What must outlive the deletion of a field around it, and must not be repeated when the field moves."""
    name = name_of(piece.element)
    return name in DELETIONS or name.startswith(("bookmark", "comment", "move"))


def _mark_text_deleted(element: Element) -> None:
    name = name_of(element)
    if name in _WHEN_DELETED:
        element.tag = qualified(element, _WHEN_DELETED[name])
    elif name != "txbxContent":
        for inner in element:
            _mark_text_deleted(inner)


def _spelled_out(field: Element) -> Iterator[Element]:
    """A simple field as the runs of a complex one, since only runs can be tracked."""
    for step in ("begin", "code", "separate", "end"):
        run = make(field, "r")
        if step == "code":
            add_text(run, attribute(field, "instr"), "instrText")
        else:
            add(run, "fldChar", fldCharType=step)
        yield from (*(list(field) if step == "end" else ()), run)
