"""The smallest parts of a Word or HTML paragraph, seen and unseen, and their order after an edit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.documents.alignment import Character, Fate, Stretch, align
from core.documents.blocks import Block, Run, Style, merged

Content = TypeVar("Content")

_UNSHOWABLE = str.maketrans(dict.fromkeys("\n\r\u2029\ufdd0\ufdd1", " "))


@dataclass(frozen=True, slots=True)
class Atom(Generic[Content]):
    """Some text, an anchor, a block's end (a newline) or, with no text, something unseen such as a bookmark."""

    text: str
    content: Content
    style: Style = Style.PLAIN
    label: str = ""
    opens: str = ""
    closes: str = ""
    """Markers that open and close the same name enclose words, and follow them."""


@dataclass(frozen=True, slots=True)
class Placed(Generic[Content]):
    """A character or an unseen atom of the revised text. For typed text, `atom` lends its formatting."""

    fate: Fate
    atom: Atom[Content] | None
    character: Character | None = None
    index: int = 0
    """Which of the atom's characters this is."""
    beside: Atom[Content] | None = None
    """For a marker that followed its words: its new neighbour."""


def runs_of(atoms: Iterable[Atom[Content]], *, start: int) -> tuple[Run, ...]:
    runs = []
    for atom in atoms:
        runs.append(Run(atom.text.translate(_UNSHOWABLE), atom.style, atom.label, start))
        start += len(atom.text)
    return merged(runs)


def revised(
    stretch: Stretch, blocks: Sequence[Block], atoms: Sequence[Atom[Content]], *, start: int
) -> list[Placed[Content]]:
    """The `atoms` of a stretch of `blocks` that began at `start`, with the new text among them."""
    seen: dict[int | None, tuple[Atom[Content], int]] = {}
    unseen: dict[int | None, list[Atom[Content]]] = defaultdict(list)
    for atom in atoms:
        address = start + len(seen)
        seen.update({address + index: (atom, index) for index in range(len(atom.text))})
        if not atom.text:
            unseen[address].append(atom)
    ranges = list(_ranges(unseen))
    placed: list[Placed[Content]] = []
    address = start
    for fate, character in align(blocks[stretch.old.start : stretch.old.stop], stretch.new, start=start):
        waiting = unseen.get(address, [])
        if fate is not Fate.INSERTED:
            placed += [Placed(Fate.KEPT, atom) for atom in waiting]
            address += 1
        elif placed and placed[-1].fate is Fate.KEPT:  # Text added after a comment's last word is not part of it.
            while waiting and waiting[0].closes:
                placed.append(Placed(Fate.KEPT, waiting.pop(0)))
        model, index = seen.get(character.origin, (None, 0))
        placed.append(Placed(fate, model, character, index))
    return _with_markers_moved(placed, ranges)


def _ranges(unseen: dict[int | None, list[Atom[Content]]]) -> Iterator[tuple[str, range]]:
    """What each pair of markers encloses. One that encloses nothing holds on to the next character."""
    places = [(address, atom) for address, atoms in unseen.items() if address is not None for atom in atoms]
    ends = {atom.closes: address for address, atom in reversed(places) if atom.closes}
    for address, atom in places:
        if atom.opens:
            yield atom.opens, range(address, max(ends.get(atom.opens, 0), address + 1))


def _with_markers_moved(placed: list[Placed[Content]], ranges: list[tuple[str, range]]) -> list[Placed[Content]]:
    now = {
        item.character.origin: at
        for at, item in enumerate(placed)
        if item.character and item.fate is not Fate.DELETED and not item.character.typed
    }
    targets = {}
    for name, covered in ranges:
        places = [now[address] for address in covered if address in now]
        if any(placed[at].fate is Fate.INSERTED for at in places):
            targets[name] = _word_edge(placed, min(places), -1), _word_edge(placed, max(places), 1)
    order: list[tuple[float, Placed[Content]]] = []
    for at, item in enumerate(placed):
        if item.atom and (target := targets.get(item.atom.opens or item.atom.closes)):
            beside, side = (target[0], -0.25) if item.atom.opens else (target[1], 0.25)
            order.append((beside + side, Placed(Fate.KEPT, item.atom, beside=placed[beside].atom)))
        else:
            order.append((at, item))
    return [item for _, item in sorted(order, key=lambda entry: entry[0])]


def _word_edge(placed: list[Placed[Content]], at: int, step: int) -> int:
    """Take in the letters that were typed on to a word, such as a new capital."""
    while 0 <= at + step < len(placed) and (character := placed[at + step].character):
        if not character.typed or not character.text.isalnum():
            break
        at += step
    return at
