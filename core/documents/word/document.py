"""Word: a save rewrites only the paragraphs that changed, with tracked changes if a reviser signs them."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from lxml import etree

from core.documents.alignment import Character, Fate, changed_stretches
from core.documents.atoms import Placed, revised, runs_of
from core.documents.blocks import LINE_BREAK, Block, Places
from core.documents.encoding import Encoding
from core.documents.limits import MOST_LINES, check_count, check_text_size
from core.documents.source import Format, Reviser, Source
from core.documents.word.new_document import NewDocument
from core.documents.word.package import Package
from core.documents.word.reader import Paragraph, Piece, read_paragraphs
from core.documents.word.runs import RunWriter
from core.documents.word.xml import (
    NOT_LAYOUT,
    Element,
    Signer,
    child,
    descendants,
    make,
    name_of,
    properties_of,
    remove,
    track_mark,
)


class WordSource(Source):
    format = Format.WORD

    def __init__(self, data: bytes) -> None:
        self.data = data
        self._package = data or NewDocument(None).finish()  # Windows makes new Word files with no bytes at all.
        package = Package(self._package)
        root = package.parse(package.main)
        check_text_size(sum(len(text.text or "") for text in descendants(root, "t")))
        check_count(sum(1 for _ in descendants(root, "p")), MOST_LINES, "paragraphs")
        package.verify()
        self.blocks = tuple(_blocks(read_paragraphs(package, root)))

    def write(self, blocks: Sequence[Block], *, encoding: Encoding | None, reviser: Reviser | None) -> bytes:
        package = Package(self._package)
        root = package.parse(package.main)
        paragraphs, starts, signer = read_paragraphs(package, root), Places(self.blocks).starts, Signer(root, reviser)
        for stretch in changed_stretches(self.blocks, blocks):
            old = {number: paragraphs[number] for number in stretch.old}
            atoms = [atom for one in old.values() for atom in (*one.atoms, one.mark)]
            _rewrite(revised(stretch, self.blocks, atoms, start=starts[stretch.old[0]]), old, signer)
        return package.with_document(root)


def _blocks(paragraphs: Sequence[Paragraph]) -> Iterator[Block]:
    start = 0
    for number, paragraph in enumerate(paragraphs):
        block = Block(
            id=number,
            runs=runs_of(paragraph.atoms, start=start),
            kind=paragraph.kind,
            level=paragraph.level,
            origin=number,
            ending=number,
            sealed=paragraph.sealed,
            fixed=paragraph.fixed,
        )
        start += len(block.text) + 1
        yield block


def _rewrite(items: Sequence[Placed[tuple[Piece, ...]]], old: dict[int, Paragraph], signer: Signer) -> None:
    """A paragraph element goes with its mark. New ones are put in front of the next mark that was there."""
    layouts = {number: _layout(paragraph.element) for number, paragraph in old.items()}
    like = old[min(old)].element
    writer, new = RunWriter(like, signer), []
    for item in items:
        block = item.character and item.character.block
        layout = layouts[block.origin] if block and block.origin is not None else []
        if block and item.fate is Fate.INSERTED and _allows_one_paragraph(like):
            writer.add(Placed(item.fate, None, Character(LINE_BREAK, None, typed=True)))
        elif block and item.fate is Fate.INSERTED:
            new.append(_new_paragraph(like, layout, writer.finish(), signer))
        elif (paragraph := _own_paragraph(item)) is None:
            writer.add(item)
        elif item.fate is Fate.DELETED and not signer.tracking:
            remove(paragraph)
        else:
            paragraph[:] = [*(inner for inner in paragraph if name_of(inner) == "pPr"), *writer.finish()]
            while new:
                paragraph.addprevious(new.pop(0))
            if item.fate is Fate.DELETED:
                track_mark(paragraph, signer.change("del"))
            elif block:
                _lay_out(paragraph, layout, signer)


def _allows_one_paragraph(paragraph: Element) -> bool:
    """A plain text control cannot hold a second paragraph."""
    return any(child(control, "sdtPr", "text") is not None for control in paragraph.iterancestors("{*}sdt"))


def _own_paragraph(item: Placed[tuple[Piece, ...]]) -> Element | None:
    """The paragraph whose mark this is."""
    is_typed = item.character and item.character.typed
    element = item.atom.content[0].element if item.atom and not is_typed else None
    return element if element is not None and name_of(element) == "p" else None


def _layout(paragraph: Element) -> list[Element]:
    properties = child(paragraph, "pPr")
    return [] if properties is None else [deepcopy(p) for p in properties if name_of(p) not in NOT_LAYOUT]


def _new_paragraph(like: Element, layout: list[Element], content: list[Element], signer: Signer) -> Element:
    paragraph = make(like, "p")
    paragraph.extend(content)
    if layout:
        properties_of(paragraph).extend(map(deepcopy, layout))
    if signer.tracking:
        track_mark(paragraph, signer.change("ins"))
    return paragraph


def _lay_out(paragraph: Element, layout: list[Element], signer: Signer) -> None:
    """Joined paragraphs end in the second's mark, but look like the first."""
    former = _layout(paragraph)
    if [etree.tostring(p) for p in former] == [etree.tostring(p) for p in layout]:
        return
    properties = properties_of(paragraph)
    properties[:] = [*map(deepcopy, layout), *(p for p in properties if name_of(p) in NOT_LAYOUT)]
    if signer.tracking and child(properties, "pPrChange") is None:
        properties.append(change := signer.change("pPrChange"))
        change.append(make(paragraph, "pPr"))
        change[0].extend(former)
