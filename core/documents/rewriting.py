"""A candidate as an edit in which formatting follows its words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from core.candidate import Candidate, Copied, Inserted, Piece
from core.documents.blocks import Block, Kind, Places, Position, Range, Run, Style, sliced
from core.documents.located import LocatedPair, LocatedSentence
from core.documents.prose import Wrapper
from core.errors import DovetailError
from core.text import NOTE, OBJECT


@dataclass(frozen=True, slots=True)
class _Markup:
    """A wrapper, spelled out. Its place tells it from another that looks the same."""

    place: Position
    opening: str
    closing: str


@dataclass(frozen=True, slots=True)
class _Glyph:
    """One character of prose, and the runs that write it."""

    character: str
    runs: tuple[Run, ...]
    markup: tuple[_Markup, ...] = ()
    new: bool = False

    @property
    def look(self) -> tuple[Style, str]:
        return self.runs[0].style, self.runs[0].label


def rewrite(located: LocatedPair, candidate: Candidate, *, width: int | None) -> tuple[Range, list[Run]]:
    """The range to replace, and the runs to put there. Lines that grow past `width` are broken."""
    sentences = (_glyphs(located.first), _glyphs(located.second))
    glyphs = [glyph for piece in candidate.pieces for glyph in _piece_glyphs(piece, sentences)]
    glyphs = _dressed(glyphs, [*sentences[0], *sentences[1]])
    start, opened = _edge(located.first, at_start=True)
    end, still_open = _edge(located.second, at_start=False)
    lines = [*located.first.paragraph, *located.second.paragraph]
    longest = max(len(line.text) for line in lines)
    if width and lines[0].kind is not Kind.CELL and (longest <= width or len(located.first.paragraph) > 1):
        last = lines[-1].text if len(located.second.paragraph) > 1 else ""
        line_break = Run("\n" + last[: len(last) - len(last.lstrip())])
        rest = next(len(block.text) for block in located.second.paragraph if block.id == end.block) - end.offset
        glyphs = _wrapped(glyphs, max(width, longest), line_break, column=start.offset, rest=rest)
    return Range(start, end), list(_written(glyphs, opened, still_open))


def _glyphs(sentence: LocatedSentence) -> list[_Glyph]:
    runs = [run for block in sentence.paragraph for run in (*block.runs, Run("\n"))]
    extent = sentence.prose.source(sentence.span)
    near = list(sliced(runs, extent.start, extent.end))
    glyphs = []
    for segment in sentence.prose.within(sentence.span):
        markup = _spelled(segment.wrappers, sentence.paragraph)
        for index, character in enumerate(segment.text):
            span = segment.cut(index, index + 1).span.shifted(-extent.start)
            glyphs.append(_Glyph(character, tuple(sliced(near, span.start, span.end)) or (Run(""),), markup))
    return glyphs


def _spelled(wrappers: Sequence[Wrapper], paragraph: Sequence[Block]) -> tuple[_Markup, ...]:
    text = "\n".join(block.text for block in paragraph) if wrappers else ""
    return tuple(
        _Markup(Places(paragraph).at(wrapper.opening.start), wrapper.opening.of(text), wrapper.closing.of(text))
        for wrapper in wrappers
    )


def _edge(sentence: LocatedSentence, *, at_start: bool) -> tuple[Position, tuple[_Markup, ...]]:
    """One end of the edit, taking in the markup that opens or closes there, and the markup that reaches past it."""
    segment = list(sentence.prose.within(sentence.span))[0 if at_start else -1]
    offset, wrappers = segment.span.start if at_start else segment.span.end, list(segment.wrappers)
    while wrappers and offset == (wrappers[-1].opening.end if at_start else wrappers[-1].closing.start):
        wrapper = wrappers.pop()
        offset = wrapper.opening.start if at_start else wrapper.closing.end
    return Places(sentence.paragraph).at(offset), _spelled(wrappers, sentence.paragraph)


def _piece_glyphs(piece: Piece, sentences: Sequence[list[_Glyph]]) -> list[_Glyph]:
    if isinstance(piece, Inserted):
        return [_Glyph(character, (), new=True) for character in piece.text if character not in (OBJECT, NOTE)]
    source = sentences[piece.sentence][piece.span.start : piece.span.end]
    same = "".join(glyph.character for glyph in source) == piece.text
    if (not source and piece.text) or (isinstance(piece, Copied) and not same):
        raise DovetailError("This version was made for other sentences; ask for the pair again.")
    glyphs = []
    for index, character in enumerate(piece.text):
        model = source[min(index, len(source) - 1)]
        if index >= len(source) or model.character != character:
            model = _Glyph(character, (_typed(model.runs[0], character),), model.markup)
        glyphs.append(model)
    return glyphs


def _typed(model: Run, text: str) -> Run:
    return Run(text, typed=True) if model.style & Style.ANCHOR else model.retyped(text)


def _dressed(glyphs: list[_Glyph], originals: list[_Glyph]) -> list[_Glyph]:
    """Give new text the formatting that both its neighbours have, or else the plainest in the pair."""
    plainest = _plainest(originals)
    everywhere = _shared(originals[0].markup, originals[-1].markup)
    dressed: list[_Glyph] = []
    for new, group in groupby(glyphs, lambda glyph: glyph.new):
        members = list(group)
        if new:
            model, markup = plainest, everywhere
            if dressed and (after := len(dressed) + len(members)) < len(glyphs):
                left, right = dressed[-1], glyphs[after]
                model = left.runs[0] if left.look == right.look and left.look[0] else plainest
                markup = _shared(left.markup, right.markup)
            members = [_Glyph(glyph.character, (_typed(model, glyph.character),), markup) for glyph in members]
        dressed += members
    return dressed


def _plainest(glyphs: list[_Glyph]) -> Run:
    runs = [glyph.runs[0] for glyph in glyphs]
    # Characters of one original run have origins in step with their places.
    families = [None if run.origin is None else run.origin - place for place, run in enumerate(runs)]
    sizes = Counter(zip(families, (run.style for run in runs), strict=True))
    spaces_first = sorted(range(len(runs)), key=lambda n: not runs[n].text.isspace())
    return runs[min(spaces_first, key=lambda n: (runs[n].style.bit_count(), -sizes[families[n], runs[n].style]))]


def _shared(one: tuple[_Markup, ...], other: tuple[_Markup, ...]) -> tuple[_Markup, ...]:
    return tuple(markup for markup, same in zip(one, other, strict=False) if markup == same)


def _wrapped(glyphs: list[_Glyph], width: int, line_break: Run, *, column: int, rest: int) -> list[_Glyph]:
    """Break overlong lines, only before a letter, where Markdown cannot take the new line for a list or a heading."""
    glyphs, space, since = list(glyphs), None, 0
    for index, glyph in enumerate(glyphs):
        text = "".join(run.text for run in glyph.runs)
        if "\n" in text:
            column, space = len(text.rpartition("\n")[2]), None
            continue
        if text == " " and index + 1 < len(glyphs) and glyphs[index + 1].character.isalpha() and column <= width:
            space, since = index, column + 1
        column += len(text) + (rest if index == len(glyphs) - 1 else 0)
        if column > width and space is not None and text != " ":
            glyphs[space] = replace(glyphs[space], runs=(line_break,))
            column, space = column - since + len(line_break.text) - 1, None
    return glyphs


def _written(glyphs: list[_Glyph], opened: tuple[_Markup, ...], still_open: tuple[_Markup, ...]) -> Iterator[Run]:
    for index, glyph in enumerate(glyphs):
        markup = glyph.markup
        if glyph.character.isspace():  # Markdown's emphasis cannot begin or end with a space.
            following = next((later.markup for later in glyphs[index:] if not later.character.isspace()), still_open)
            markup = _shared(opened, following)
        yield _transition(opened, markup)
        yield from glyph.runs
        opened = markup
    yield _transition(opened, still_open)


def _transition(opened: tuple[_Markup, ...], wanted: tuple[_Markup, ...]) -> Run:
    kept = len(_shared(opened, wanted))
    closings = [markup.closing for markup in reversed(opened[kept:])]
    return Run("".join([*closings, *(markup.opening for markup in wanted[kept:])]))
