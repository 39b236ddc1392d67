"""An HTML page as passages: the stretches of inline content between its block tags."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from core.documents.atoms import Atom
from core.documents.blocks import LINE_BREAK, Kind, Style
from core.documents.html_tags import BLOCK_TAGS, INLINE_STYLES, KINDS, OBJECTS, Token, tokens
from core.text import OBJECT, Span

_SPACE = " \t\r\n\f"
_SPELLED = re.compile(rf"(?P<space>[{_SPACE}]{{2,}}|[\t\r\n\f])|&(?:#\d{{1,8}}|#[xX][\da-fA-F]{{1,8}}|\w{{1,31}});?")
_SPELLED_IN_CODE = re.compile(r"(?P<space>\r\n?|\n)|&#?\w{1,31};")
_SPLITTABLE = {"p", "div", "li", "dd", "dt", "h1", "h2", "h3", "h4", "h5", "h6"}
_CLOSED_BY_SIBLING = ({"li"}, {"dd", "dt"}, {"td", "th"}, {"td", "th", "tr"})
_NOT_RUNNING_TEXT = re.compile(r"\b(?:byline|dateline|author)\b", re.IGNORECASE)
_DEEPEST = 30


@dataclass(frozen=True, slots=True)
class Element:
    """An inline element that opens and closes within one passage."""

    opening: Token
    closing: Token

    @property
    def style(self) -> Style:
        if self.opening.name == "a":
            return Style.LINK if self.opening.attribute("href") else Style.PLAIN
        declared = self.opening.attribute("style")
        bold = Style.BOLD if re.search(r"font-weight: ?(?:bold|[6-9]00)", declared) else Style.PLAIN
        italic = Style.ITALIC if re.search(r"font-style: ?italic", declared) else Style.PLAIN
        return INLINE_STYLES.get(self.opening.name, Style.PLAIN) | bold | italic


@dataclass(frozen=True, slots=True)
class Spelling:
    """How the file writes an atom, and inside which elements."""

    source: str
    around: tuple[Element, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Passage:
    atoms: tuple[Atom[Spelling], ...]
    kind: Kind = Kind.PARAGRAPH
    level: int = 0
    span: Span
    """With `opening` and `closing`."""
    opening: str = ""
    """The tag of an element that holds this passage and nothing else, and can be repeated to split it."""
    closing: str = ""


@dataclass(frozen=True, slots=True)
class _Scope:
    name: str
    kind: Kind
    level: int


def read_passages(text: str) -> list[Passage]:
    """At least one: a page with no text gets an empty paragraph at the end of its body."""
    passages, inline, outline = [], [], _Outline()
    before: Token | None = None
    body_end = len(text)
    for token in [*tokens(text), Token(Span(len(text), len(text)), "", "html", closing=True)]:
        if token.name not in BLOCK_TAGS:
            inline.append(token)
            continue
        if passage := _passage(text, inline, before, token, outline.scope):
            passages.append(passage)
        if token.closing and token.name in ("body", "html"):
            body_end = min(body_end, token.span.start)
        outline.read(token)
        before, inline = token, []
    return passages or [Passage(atoms=(), span=Span(body_end, body_end), opening="<p>", closing="</p>")]


class _Outline:
    """The block elements that are open."""

    def __init__(self) -> None:
        self._scopes = [_Scope("", Kind.PARAGRAPH, 0)]
        self._open: Counter[str] = Counter()

    @property
    def scope(self) -> _Scope:
        return self._scopes[-1]

    def read(self, tag: Token) -> None:
        if tag.closing:
            while self._open[tag.name] and self._pop() != tag.name:
                pass
            return
        while self.scope.name == "p" or any({self.scope.name, tag.name} <= group for group in _CLOSED_BY_SIBLING):
            self._pop()
        if tag.name != "hr":
            self._open[tag.name] += 1
            self._scopes.append(self._inside(tag))

    def _pop(self) -> str:
        name = self._scopes.pop().name
        self._open[name] -= 1
        return name

    def _inside(self, tag: Token) -> _Scope:
        kind = KINDS.get(tag.name)
        if tag.name == "p" and _NOT_RUNNING_TEXT.search(tag.attribute("class")):
            kind = Kind.OTHER
        if kind is None or self.scope.kind in (Kind.QUOTE, Kind.CODE, Kind.OTHER):
            return _Scope(tag.name, self.scope.kind, self.scope.level)
        rank = int(tag.name[1]) if tag.name[1:].isdigit() else 4
        return _Scope(tag.name, kind, {Kind.HEADING: rank, Kind.LIST_ITEM: max(self._open["li"], 1)}.get(kind, 0))


def _passage(text: str, inline: list[Token], before: Token | None, after: Token, scope: _Scope) -> Passage | None:
    is_code = scope.kind is Kind.CODE
    start, end = before.span.end if before else 0, after.span.start
    inline = inline if is_code else _trimmed(inline)
    atoms = tuple(_atoms(inline, is_code))
    name = before.name if before and not before.closing and before.name in _SPLITTABLE else ""
    is_closed = after.closing and after.name == name
    if not any(atom.text for atom in atoms) and not (is_closed and name != "div"):
        return None
    span = Span(inline[0].span.start, inline[-1].span.end) if inline else Span(start, end)
    opening = closing = ""
    if before and name and (is_closed or name == "p" or (name != "div" and (after.closing or after.name == name))):
        opening = text[before.span.start : span.start]
        closing = text[span.end : after.span.end] if is_closed else ""
        span = Span(before.span.start, span.end + len(closing))
    return Passage(atoms=atoms, kind=scope.kind, level=scope.level, span=span, opening=opening, closing=closing)


def _trimmed(inline: list[Token]) -> list[Token]:
    inline = inline.copy()
    if inline and not inline[0].name:
        source, end = inline[0].source.lstrip(_SPACE), inline[0].span.end
        inline[:1] = [Token(Span(end - len(source), end), source)] if source else []
    if inline and not inline[-1].name:
        source, start = inline[-1].source.rstrip(_SPACE), inline[-1].span.start
        inline[-1:] = [Token(Span(start, start + len(source)), source)] if source else []
    return inline


def _atoms(inline: Sequence[Token], is_code: bool) -> Iterator[Atom[Spelling]]:
    """Space that a browser would not show, at either end or after another space, is unseen."""
    atoms = list(_spelled_atoms(inline, is_code))
    last = max((n for n, atom in enumerate(atoms) if atom.text.strip(" ")), default=-1)
    after_space = True
    for index, atom in enumerate(atoms):
        if is_code or atom.text != " " or not (after_space or index > last):
            after_space = atom.text.endswith((" ", LINE_BREAK)) if atom.text else after_space
            yield atom
        else:
            yield Atom("", atom.content)


def _spelled_atoms(inline: Sequence[Token], is_code: bool) -> Iterator[Atom[Spelling]]:
    elements = _elements(inline)
    around: tuple[Element, ...] = ()
    style, target = Style.PLAIN, ""
    for index, token in enumerate(inline):
        if index in elements or (around and token is around[-1].closing):
            around = (*around, elements[index]) if index in elements else around[:-1]
            style = reduce(or_, (element.style for element in around), Style.PLAIN)
            target = next((e.opening.attribute("href") for e in around if e.opening.name == "a"), "")
        elif token.name:
            yield _tag_atom(token, Spelling(token.source, around), style)
        else:
            for text, source in _characters(token.source, is_code):
                yield Atom(text, Spelling(source, around), style, target)


def _elements(inline: Sequence[Token]) -> dict[int, Element]:
    """The well-nested elements with something inside, by the index of their opening tag."""
    elements = {}
    opened: list[int] = []
    for index, token in enumerate(inline):
        if token.closing:
            depth = next((n for n in reversed(range(len(opened))) if inline[opened[n]].name == token.name), None)
            if depth is not None:
                if opened[depth] < index - 1:
                    elements[opened[depth]] = Element(inline[opened[depth]], token)
                del opened[depth:]
        elif token.name not in ("", "!", "br", "q", "wbr", *OBJECTS):
            opened = [*opened[-_DEEPEST:], index]
    return elements


def _tag_atom(token: Token, spelling: Spelling, style: Style) -> Atom[Spelling]:
    if token.name == "br":
        return Atom(LINE_BREAK, spelling, style)
    if token.name == "q":
        words = " ".join(html.unescape(re.sub(r"<[^<>]*>", "", token.source)).split())
        return Atom(OBJECT, spelling, Style.ANCHOR, f"“{words}”")
    if token.name in OBJECTS and not token.closing:
        return Atom(OBJECT, spelling, Style.ANCHOR, OBJECTS[token.name])
    return Atom("", spelling)


def _characters(source: str, is_code: bool) -> Iterator[tuple[str, str]]:
    """Each stretch of text with its spelling. Only a single character is ever spelled otherwise than it reads."""
    at = 0
    for match in (_SPELLED_IN_CODE if is_code else _SPELLED).finditer(source):
        text = (LINE_BREAK if is_code else " ") if match["space"] else html.unescape(match[0])
        if len(text) == 1:
            if at < match.start():
                yield source[at : match.start()], source[at : match.start()]
            yield text, match[0]
            at = match.end()
    if at < len(source):
        yield source[at:], source[at:]
