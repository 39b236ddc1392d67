"""What a Word paragraph is, and how a run looks, from their own properties and the styles behind them."""

import re
from collections.abc import Iterator

from core.documents.blocks import Kind, Style
from core.documents.word.xml import Element, attribute, child, descendants, name_of

_KINDS = (
    (re.compile(r"^toc|table of|bibliography|^index|author|byline|^date|signature"), Kind.OTHER),
    (re.compile(r"head(?:ing|line)|subhead|title"), Kind.HEADING),
    (re.compile(r"quot|block ?text|extract|epigraph"), Kind.QUOTE),
    (re.compile(r"caption"), Kind.CAPTION),
    (_CODE := re.compile(r"code|verbatim|preformatted|listing|typewriter"), Kind.CODE),
    (re.compile(r"^list"), Kind.LIST_ITEM),
)
_SWITCHES = {"b": Style.BOLD, "i": Style.ITALIC, "u": Style.UNDERLINE, "strike": Style.STRIKE}
_POSITIONS = {"superscript": Style.SUPERSCRIPT, "subscript": Style.SUBSCRIPT}
_OFF = ("0", "false", "off", "none")
_CODE_FONTS = ("Consolas", "Menlo", "Monaco", "Lucida Console")
_LONGEST_CHAIN = 10


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._styles = {} if root is None else {attribute(s, "styleId"): s for s in descendants(root, "style")}
        self._kinds: dict[str, tuple[Kind, int]] = {}

    def kind(self, properties: Element | None) -> tuple[Kind, int]:
        """A paragraph's kind and level."""
        style_id = attribute(child(properties, "pStyle"))
        if style_id not in self._kinds:
            kinds = (_named_kind(name) or _own_kind(child(style, "pPr")) for name, style in self._chain(style_id))
            self._kinds[style_id] = next(filter(None, kinds), (Kind.PARAGRAPH, 0))
        styled = self._kinds[style_id]
        return _own_kind(properties) or styled if styled[0] in (Kind.PARAGRAPH, Kind.LIST_ITEM) else styled

    def look(self, properties: Element | None) -> Style | None:
        """None for hidden text."""
        if properties is None:
            return Style.PLAIN
        chain = list(self._chain(attribute(child(properties, "rStyle"))))
        layers = [*(child(style, "rPr") for _, style in reversed(chain)), properties]
        settings = {name_of(setting): setting for layer in layers if layer is not None for setting in layer}
        switched_on = {
            name for name in (*_SWITCHES, "vanish") if name in settings and attribute(settings[name]) not in _OFF
        }
        if "vanish" in switched_on:
            return None
        look = _POSITIONS.get(attribute(settings.get("vertAlign")), Style.PLAIN)
        for name in switched_on:
            look |= _SWITCHES[name]
        is_code = attribute(settings.get("rFonts"), "ascii") in _CODE_FONTS or any(_CODE.search(n) for n, _ in chain)
        return look | Style.CODE if is_code else look

    def _chain(self, style_id: str) -> Iterator[tuple[str, Element | None]]:
        """A style's name and definition, then those of the styles that it is based on."""
        for _ in range(_LONGEST_CHAIN):
            if not style_id:
                return
            style = self._styles.get(style_id)
            yield (attribute(child(style, "name")) or style_id).lower(), style
            style_id = attribute(child(style, "basedOn"))


def _named_kind(name: str) -> tuple[Kind, int] | None:
    kind = next((kind for pattern, kind in _KINDS if pattern.search(name)), None)
    if kind not in (Kind.HEADING, Kind.LIST_ITEM):
        return kind and (kind, 0)
    return kind, _digit(name[-1]) or (2 if name.startswith("sub") else 1)


def _own_kind(properties: Element | None) -> tuple[Kind, int] | None:
    if (outline := attribute(child(properties, "outlineLvl"))) not in ("", "9"):
        return Kind.HEADING, _digit(outline) + 1
    if attribute(child(properties, "numPr", "numId")) not in ("", "0"):
        return Kind.LIST_ITEM, _digit(attribute(child(properties, "numPr", "ilvl"))) + 1
    return None


def _digit(text: str) -> int:
    return int(text) if re.fullmatch("[0-9]", text) else 0
