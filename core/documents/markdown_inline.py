"""Markdown's inline syntax: which characters are prose, and what encloses them."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.documents.blocks import EMBEDDED, IMAGE, Style
from core.documents.html_tags import INLINE_STYLES, Token
from core.documents.prose import BARRIER, Segment, Wrapper
from core.text import NOTE, OBJECT, Span

_ADDRESS = r"\((?:[^()\\]|\\.|\([^()]{0,500}+\)){0,2000}+\)"
_SYNTAX = re.compile(
    rf"""(?=[\\`<!\[\]*_~&|{{$ hw])(?:
    (?P<escape>\\[!-/:-@\[-`{{-~])
    |(?P<line_break>(?:(?<![ ])[ ]{{2,}}+|\\)\n[ \t]*|<br[ ]?/?>\s*)
    |(?P<code>(?<!`)(?P<ticks>`{{1,8}}+)(?!`).{{1,2000}}?(?<!`)(?P=ticks)(?!`)|<code>[^<]{{1,2000}}+</code>)
    |(?P<note><sup\b[^<>]{{0,200}}>(?:<a\b[^<>]{{0,500}}>)?\[?[\d,*†–-]{{1,12}}\]?(?:</a>)?</sup>
        |(?<=[.,;!?"”])\[\[?\d{{1,3}}\]?\]{_ADDRESS})
    |(?P<comment><!--[^<]{{0,2000}}?-->)
    |(?P<typed_note>\[\^[^\[\]\s]{{1,40}}\]|\[\d{{1,3}}\](?!\())
    |(?P<image>!\[[^\[\]]{{0,1000}}+\](?:{_ADDRESS}|\[[^\[\]]{{0,200}}+\]))
    |(?P<opaque><(?:[a-z]{{2,12}}:|[\w.+-]{{1,64}}@)[^\s<>]{{1,2000}}+>
        |\b(?:https?://|www\.)[^\s<>|]*[\w/=\#](?<![_])
        |\[\[[^\[\]]{{1,200}}+\]\]|\{{[{{%][^{{}}]{{1,500}}+\}}\}}?|\$\$[^$]{{1,1000}}+\$\$|(?<!\w)\$[\\a-zA-Z][^$]{{0,200}}+(?<!\s)\$(?!\d))
    |(?P<tag></?(?P<name>[a-zA-Z][\w-]{{0,30}})(?:\s[^<>]{{0,1000}}+)?/?>)
    |(?P<entity>&\#?\w{{1,31}};)
    |(?P<bracket>\[|\](?:{_ADDRESS}|\[(?!\^)[^\[\]]{{0,200}}+\])?)
    |(?P<emphasis>\*+|_+|~~)
    |(?P<pipe>\|))""",
    re.VERBOSE | re.DOTALL,
)
_DEEPEST = 30


@dataclass(frozen=True, slots=True)
class _Opener:
    key: str
    span: Span


def inline_segments(text: str, *, start: int = 0, in_table: bool = False) -> Iterator[Segment]:
    """The prose of `text` from `start`. Whatever no segment covers is markup."""
    scanner = _Scanner(text, in_table)
    for match in _SYNTAX.finditer(text, start):
        scanner.read(match)
    marks: list[tuple[Span, Segment | Wrapper]] = [(segment.span, segment) for segment in scanner.specials]
    marks += [(span, wrapper) for wrapper in scanner.wrappers for span in (wrapper.opening, wrapper.closing)]
    around: tuple[Wrapper, ...] = ()
    for span, mark in sorted(marks, key=lambda entry: entry[0].start):
        if start < span.start:
            yield Segment(text[start : span.start], Span(start, span.start), around)
        if isinstance(mark, Segment):
            yield replace(mark, wrappers=around)
        else:
            around = (*around, mark) if span == mark.opening else around[:-1]
        start = span.end
    yield Segment(text[start:], Span(start, len(text)))


class _Scanner:
    def __init__(self, text: str, in_table: bool) -> None:
        self._text, self._in_table = text, in_table
        self._openers: list[_Opener] = []
        self.specials: list[Segment] = []
        self.wrappers: list[Wrapper] = []

    def read(self, match: re.Match[str]) -> None:
        span, source = Span(*match.span()), match[0]
        if match["emphasis"]:
            self._emphasis(span)
        elif source == "[":
            self._open("[", span)
        elif match["bracket"]:
            if (opener := self._close("[")) and source != "]":
                self._wrap(self._link(opener.span, span))
        elif match["tag"]:
            self._tag(match["name"].lower(), span)
        elif special := self._special(match, span):
            self.specials.append(special)

    def _link(self, opening: Span, closing: Span) -> Wrapper:
        source = closing.of(self._text)
        if source[1] == "[":
            name = source[2:-1] or self._text[opening.end : closing.start]
            return Wrapper(opening, closing, Style.LINK, reference=name.lower())
        address = source[2:-1].split()
        return Wrapper(opening, closing, Style.LINK, address[0].strip("<>") if address else "")

    def _special(self, match: re.Match[str], span: Span) -> Segment | None:
        source = match[0]
        match match.lastgroup:
            case "escape":
                return Segment(source[1], span)
            case "entity":
                return Segment(html.unescape(source), span)
            case "code":
                code = source.strip("`") if match["ticks"] else source[len("<code>") : -len("</code>")]
                return Segment(OBJECT, span, label=" ".join(code.split()) or " ", style=Style.CODE)
            case "note":
                number = re.sub(r"<[^>]*>|\(.*\)|[\[\]]", "", source, flags=re.DOTALL)
                return Segment(NOTE, span, label=f"[{number}]", style=Style.MARKUP)
            case "comment":
                return Segment(NOTE, span, label=EMBEDDED, style=Style.MARKUP)
            case "image":
                return Segment(OBJECT, span, label=IMAGE, style=Style.MARKUP)
            case "opaque":
                style = Style.CODE if source[0] in "{$" else Style.LINK
                return Segment(OBJECT, span, label=" ".join(source.strip("<>").split()), style=style)
        is_break = match["line_break"] or (match["pipe"] and self._in_table)
        return Segment(BARRIER, span, style=Style.MARKUP) if is_break else None

    def _tag(self, name: str, span: Span) -> None:
        if self._text[span.start + 1] != "/":
            self._open(f"<{name}", span)
            self.specials.append(Segment(OBJECT, span, label=span.of(self._text), style=Style.MARKUP))
        elif opener := self._close(f"<{name}"):
            at = next(n for n in range(len(self.specials) - 1, -1, -1) if self.specials[n].span == opener.span)
            del self.specials[at]
            address = Token(opener.span, opener.span.of(self._text), name).attribute("href")
            style = Style.LINK if address else INLINE_STYLES.get(name, Style.PLAIN)
            self._wrap(Wrapper(opener.span, span, style, address))
        else:
            self.specials.append(Segment(OBJECT, span, label=span.of(self._text), style=Style.MARKUP))

    def _emphasis(self, span: Span) -> None:
        """CommonMark's flanking rules: a mark opens before a word, and closes after one."""
        mark = self._text[span.start]
        before, after = self._text[span.start - 1 : span.start] or " ", self._text[span.end : span.end + 1] or " "
        opens, closes = _flanks(after, before), _flanks(before, after)
        if mark == "_":
            opens, closes = opens and not before.isalnum(), closes and not after.isalnum()
        while closes and span and (opener := self._close(mark)):
            size = min(2, len(span), len(opener.span))
            style = Style.STRIKE if mark == "~" else Style.BOLD if size == 2 else Style.ITALIC
            opening = Span(opener.span.end - size, opener.span.end)
            self.wrappers.append(Wrapper(opening, Span(span.start, span.start + size), style))
            self._open(mark, Span(opener.span.start, opening.start))
            span = Span(span.start + size, span.end)
        if opens:
            self._open(mark, span)

    def _wrap(self, wrapper: Wrapper) -> None:
        """Markup with no words to follow, such as a link's target, is kept as an anchor."""
        if wrapper.opening.end < wrapper.closing.start:
            self.wrappers.append(wrapper)
        else:
            span = Span(wrapper.opening.start, wrapper.closing.end)
            self.specials.append(Segment(NOTE, span, label=EMBEDDED, style=Style.MARKUP))

    def _open(self, key: str, span: Span) -> None:
        if 0 < len(span) <= (3 if key in "*_" else len(span)):
            self._openers.append(_Opener(key, span))
            del self._openers[:-_DEEPEST]

    def _close(self, key: str) -> _Opener | None:
        """The nearest such opener. Those after it can no longer close."""
        for index in reversed(range(len(self._openers))):
            if (opener := self._openers[index]).key == key:
                del self._openers[index:]
                return opener
        return None


def _flanks(inner: str, outer: str) -> bool:
    return not inner.isspace() and (not _is_punctuation(inner) or outer.isspace() or _is_punctuation(outer))


def _is_punctuation(character: str) -> bool:
    return unicodedata.category(character)[0] in "PS"
