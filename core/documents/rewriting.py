"""A candidate as an edit in which formatting follows its words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from core.candidate import Candidate, Copied, Inserted, Piece
from core.documents.attachments import carrying_attachments
from core.documents.blocks import UNTYPABLE, Kind, Position, Range, Run, Style
from core.documents.located import LocatedPair, LocatedSentence
from core.documents.prose import Wrapper
from core.errors import DovetailError
from core.text import NOTE, OBJECT, Span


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
    runs: tuple[Run, ...] = ()
    markup: tuple[_Markup, ...] = ()
    place: int | None = None
    """Where it stood in the pair. None for a new one."""

    @property
    def look(self) -> tuple[Style, str]:
        return self.runs[0].style, self.runs[0].label


@dataclass(frozen=True, slots=True)
class _Edge:
    """One end of the edit, the markup that reaches past it, and any space beside the pair that it takes in."""

    position: Position
    markup: tuple[_Markup, ...]
    space: tuple[_Glyph, ...] = ()


def rewrite(located: LocatedPair, candidate: Candidate, *, width: int | None) -> tuple[Range, list[Run]]:
    """The range to replace, and the runs to put there. Lines that grow past `width` are broken."""
    first = _glyphs(located.first, located.first.span)
    second = _glyphs(located.second, located.second.span, place=len(first))
    pieces = carrying_attachments(located, candidate).pieces
    glyphs = _dressed([glyph for piece in pieces for glyph in _traced(piece, first, second)], first + second)
    if not any(glyph.character.strip() for glyph in glyphs):
        raise DovetailError("The new wording is empty; type a sentence, or cancel.")
    start, end = _edge(located.first, glyphs[0], at_start=True), _edge(located.second, glyphs[-1], at_start=False)
    glyphs, where = [*start.space, *glyphs, *end.space], Range(start.position, end.position)
    if width:
        glyphs = _wrapped(glyphs, located, where, width)
    return where, list(_written(glyphs, start.markup, end.markup))


def _glyphs(sentence: LocatedSentence, span: Span, *, place: int = 0) -> list[_Glyph]:
    glyphs: list[_Glyph] = []
    for segment in sentence.prose.within(span):
        markup = _spelled(segment.wrappers, sentence)
        for index, character in enumerate(segment.text):
            runs = sentence.places.runs(segment.cut(index, index + 1).span) or (Run(""),)
            glyphs.append(_Glyph(character, runs, markup, place + len(glyphs)))
    return glyphs


def _spelled(wrappers: Sequence[Wrapper], sentence: LocatedSentence) -> tuple[_Markup, ...]:
    places = sentence.places
    return tuple(
        _Markup(
            places.at(wrapper.opening.start), _text(places.runs(wrapper.opening)), _text(places.runs(wrapper.closing))
        )
        for wrapper in wrappers
    )


def _text(runs: Sequence[Run]) -> str:
    return "".join([run.text for run in runs])


def _edge(sentence: LocatedSentence, outermost: _Glyph, *, at_start: bool) -> _Edge:
    """Markup that opens or closes right at the pair's edge is written again with its words."""
    span = sentence.span
    segment = list(sentence.prose.within(span))[0 if at_start else -1]
    offset, wrappers = segment.span.start if at_start else segment.span.end, list(segment.wrappers)
    while wrappers and offset == (wrappers[-1].opening.end if at_start else wrappers[-1].closing.start):
        wrapper = wrappers.pop()
        offset = wrapper.opening.start if at_start else wrapper.closing.end
    markup = _spelled(wrappers, sentence)
    beside = Span(span.start - 1, span.start) if at_start else Span(span.end, span.end + 1)
    if _shared(markup, outermost.markup) != markup and beside.of(sentence.prose.text) == " ":
        # Emphasis now stops short of the pair, and must do so on the far side of the space.
        space = sentence.prose.source(beside)
        if offset in (space.start, space.end):
            position = sentence.places.at(space.start if at_start else space.end)
            return _Edge(position, markup, tuple(_glyphs(sentence, beside)))
    return _Edge(sentence.places.at(offset), markup)


def _traced(piece: Piece, *sentences: list[_Glyph]) -> list[_Glyph]:
    if isinstance(piece, Inserted):
        return [_Glyph(character) for character in UNTYPABLE.sub("", piece.text)]
    source = sentences[piece.sentence][piece.span.start : piece.span.end]
    same = "".join(glyph.character for glyph in source) == piece.text
    if (piece.text and not source) or (isinstance(piece, Copied) and not same):
        raise DovetailError("This version was made for other sentences; ask for the pair again.")
    models = (source[min(index, len(source) - 1)] for index in range(len(piece.text)))
    return [
        model if index < len(source) and model.character == character else _like(model, character, model.markup)
        for index, (character, model) in enumerate(zip(piece.text, models, strict=True))
    ]


def _like(model: _Glyph, character: str, markup: tuple[_Markup, ...]) -> _Glyph:
    run = Run("") if model.runs[0].style & Style.ANCHOR else model.runs[0]
    return _Glyph(character, (run.retyped(character),), markup, model.place)


def _dressed(glyphs: list[_Glyph], originals: list[_Glyph]) -> list[_Glyph]:
    """New text shares the markup of both its neighbours, or at an end, that of the whole pair."""
    dressed: list[_Glyph] = []
    for is_new, group in groupby(glyphs, lambda glyph: glyph.place is None):
        members = list(group)
        if is_new:
            after = len(dressed) + len(members)
            is_inside = bool(dressed) and after < len(glyphs)
            left, right = (dressed[-1], glyphs[after]) if is_inside else (originals[0], originals[-1])
            model = _model(originals, left.place or 0, right.place or 0)
            members = [_like(model, glyph.character, _shared(left.markup, right.markup)) for glyph in members]
        dressed += members
    return dressed


def _model(originals: list[_Glyph], left: int, right: int) -> _Glyph:
    """Inside one emphasised phrase or link, new text joins it. Elsewhere it looks like the nearest plain space."""
    phrase = originals[min(left, right) : max(left, right) + 1]
    look = phrase[0].look
    if look[0] and all(glyph.look == look and glyph.character not in (OBJECT, NOTE) for glyph in phrase):
        return originals[left]

    def oddness(place: int) -> tuple[int, bool, int]:
        return originals[place].look[0].bit_count(), originals[place].character != " ", abs(place - left - 1)

    return originals[min(range(len(originals)), key=oddness)]


def _shared(one: tuple[_Markup, ...], other: tuple[_Markup, ...]) -> tuple[_Markup, ...]:
    return tuple(markup for markup, same in zip(one, other, strict=False) if markup == same)


def _wrapped(glyphs: list[_Glyph], located: LocatedPair, where: Range, width: int) -> list[_Glyph]:
    """Break overlong lines, only before a letter, where Markdown cannot take the new line for a list or a heading."""
    lines = located.second.paragraph
    longest = max(located.first.places.longest, located.second.places.longest)
    if lines[0].kind is Kind.CELL or (longest > width and len(lines) == 1):
        return glyphs
    width, last = max(width, longest), lines[-1].text if len(lines) > 1 else ""
    indent = last[: len(last) - len(last.lstrip())]
    rest = next(len(line.text) for line in lines if line.id == where.end.block) - where.end.offset
    glyphs, column, space, since = list(glyphs), where.start.offset, None, 0
    for index, glyph in enumerate(glyphs):
        text = _text(glyph.runs)
        if "\n" in text:
            column, space = len(text.rpartition("\n")[2]), None
            continue
        if text == " " and index + 1 < len(glyphs) and glyphs[index + 1].character.isalpha() and column <= width:
            space, since = index, column + 1
        column += len(text) + (rest if index == len(glyphs) - 1 else 0)
        if column > width and space is not None and text != " ":
            glyphs[space] = replace(glyphs[space], runs=(Run("\n" + indent),))
            column, space = column - since + len(indent), None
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
