"""What HTML's elements mean to an editor, and a tokeniser that keeps every character's place."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from core.documents.blocks import EMBEDDED, EQUATION, IMAGE, Kind, Style
from core.text import Span

KINDS = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "summary", "dt"), Kind.HEADING),
    **dict.fromkeys(("li", "dd"), Kind.LIST_ITEM),
    **dict.fromkeys(("td", "th"), Kind.CELL),
    **dict.fromkeys(("caption", "figcaption"), Kind.CAPTION),
    **dict.fromkeys(("nav", "address", "legend"), Kind.OTHER),
    "blockquote": Kind.QUOTE,
    "pre": Kind.CODE,
}
_CONTAINERS = """article aside body center details dialog div dl fieldset figure footer form head header hgroup hr html
main menu ol p section table tbody tfoot thead tr ul"""
BLOCK_TAGS = frozenset((*KINDS, *_CONTAINERS.split()))
INLINE_STYLES = {
    **dict.fromkeys(("b", "strong"), Style.BOLD),
    **dict.fromkeys(("i", "em", "cite", "dfn", "var"), Style.ITALIC),
    **dict.fromkeys(("u", "ins"), Style.UNDERLINE),
    **dict.fromkeys(("s", "del", "strike"), Style.STRIKE),
    **dict.fromkeys(("code", "kbd", "samp", "tt"), Style.CODE),
    "sup": Style.SUPERSCRIPT,
    "sub": Style.SUBSCRIPT,
}
OBJECTS = {
    **dict.fromkeys(("audio", "button", "canvas", "embed", "iframe", "input", "object"), EMBEDDED),
    **dict.fromkeys(("select", "textarea", "video"), EMBEDDED),
    **dict.fromkeys(("img", "picture", "svg"), IMAGE),
    "math": EQUATION,
}
_WHOLE = {*OBJECTS, "noscript", "q", "script", "style", "template", "title"} - {"embed", "img", "input"}
_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)|<\?php.*?(?:\?>|\Z)|<[!?][^>]*+>?"
    r"""|<(/?)([a-zA-Z][^\s/>]*+)(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+>?""",
    re.DOTALL,
)


@dataclass(frozen=True, slots=True)
class Token:
    """Text, a tag, a comment, or a whole element whose inside is not prose."""

    span: Span
    source: str
    name: str = ""
    """Empty for text; "!" for a comment or a declaration."""
    closing: bool = False

    def attribute(self, name: str) -> str:
        found = re.search(rf"""\s{name}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", self.source[:4000], re.IGNORECASE)
        return html.unescape("".join(found.groups(""))) if found else ""


def tokens(text: str) -> Iterator[Token]:
    at, never_closed = 0, set()
    while match := _MARKUP.search(text, at):
        if at < match.start():
            yield Token(Span(at, match.start()), text[at : match.start()])
        name, at = (match[2] or "!").lower(), match.end()
        if name in _WHOLE and name not in never_closed and not match[1] and not match[0].endswith("/>"):
            if end := re.compile(rf"</{name}\s*>", re.IGNORECASE).search(text, at):
                at = end.end()
            else:
                never_closed.add(name)
        yield Token(Span(match.start(), at), text[match.start() : at], name, bool(match[1]))
    if at < len(text):
        yield Token(Span(at, len(text)), text[at:])
