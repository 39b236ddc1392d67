"""A Word file made from nothing, with just the styles that an article needs."""

import io
import re
import zipfile
from collections.abc import Iterable
from urllib.parse import quote

from lxml import etree

from core.documents.alignment import Fate
from core.documents.blocks import Kind, Run, Style, merged
from core.documents.source import Reviser
from core.documents.word.package import serialised
from core.documents.word.runs import TYPED_ELEMENTS
from core.documents.word.xml import TRANSITIONAL, Element, Signer, add, add_text, child, make, remove, track_mark

_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_CONTENT = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_CONTENT_TYPES = f"""<Types xmlns="{_PACKAGE}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/word/document.xml" ContentType="{_CONTENT}.document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="{_CONTENT}.styles+xml"/>
<Override PartName="/word/numbering.xml" ContentType="{_CONTENT}.numbering+xml"/></Types>"""
_NUMBERING = f"""<w:numbering xmlns:w="{TRANSITIONAL}"><w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0">
<w:numFmt w:val="bullet"/><w:lvlText w:val="•"/><w:pPr><w:ind w:left="567" w:hanging="283"/></w:pPr></w:lvl>
</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num></w:numbering>"""
_MONOSPACE = '<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/>'
_STYLES = {
    "List Bullet": ('<w:numPr><w:numId w:val="1"/></w:numPr>', ""),
    "Quote": ('<w:ind w:left="567" w:right="567"/>', "<w:i/>"),
    "Caption": ("", '<w:i/><w:sz w:val="18"/>'),
    "Source Code": ('<w:spacing w:after="0"/>', _MONOSPACE),
    **{
        f"Heading {rank + 1}": (
            f'<w:keepNext/><w:spacing w:before="240"/><w:outlineLvl w:val="{rank}"/>',
            f'<w:b/><w:sz w:val="{size}"/>',
        )
        for rank, size in enumerate((36, 30, 26, 24, 22, 22))
    },
}
_STYLE_IDS = {Kind.LIST_ITEM: "ListBullet", Kind.QUOTE: "Quote", Kind.CAPTION: "Caption", Kind.CODE: "SourceCode"}
_RUN_PROPERTIES: tuple[tuple[Style, str, dict[str, str]], ...] = (
    (Style.CODE, "rFonts", {"ascii": "Consolas", "hAnsi": "Consolas"}),
    (Style.BOLD, "b", {}),
    (Style.ITALIC, "i", {}),
    (Style.STRIKE, "strike", {}),
    (Style.LINK, "color", {"val": "0563C1"}),
    (Style.UNDERLINE | Style.LINK, "u", {"val": "single"}),
    (Style.SUPERSCRIPT, "vertAlign", {"val": "superscript"}),
    (Style.SUBSCRIPT, "vertAlign", {"val": "subscript"}),
)
_MARKS = {Fate.INSERTED: "ins", Fate.DELETED: "del"}


class NewDocument:
    def __init__(self, reviser: Reviser | None) -> None:
        self._root = etree.Element(f"{{{TRANSITIONAL}}}document", nsmap={"w": TRANSITIONAL, "r": _RELATIONSHIPS})
        self._body = add(self._root, "body")
        self._paragraph = add(self._body, "p")
        self._signer = Signer(self._root, reviser)
        self._links: dict[str, str] = {}

    def add_runs(self, fate: Fate, runs: Iterable[Run]) -> None:
        for run in merged(runs):
            parent = self._paragraph
            if run.style & Style.LINK and run.label:
                parent = add(parent, "hyperlink")
                parent.set(f"{{{_RELATIONSHIPS}}}id", self._links.setdefault(run.label, f"link{len(self._links)}"))
            if fate is not Fate.KEPT:
                parent.append(parent := self._signer.change(_MARKS[fate]))
            _write(add(parent, "r"), run, fate)

    def end_paragraph(self, fate: Fate, kind: Kind, level: int) -> None:
        if style := f"Heading{level}" if kind is Kind.HEADING else _STYLE_IDS.get(kind):
            self._paragraph.insert(0, properties := make(self._body, "pPr"))
            add(properties, "pStyle", val=style)
        if fate is not Fate.KEPT:
            track_mark(self._paragraph, self._signer.change(_MARKS[fate]))
        self._paragraph = add(self._body, "p")

    def finish(self) -> bytes:
        # A document's last mark cannot be tracked, so the empty paragraph stays after one that is.
        if len(self._body) > 1 and child(self._body[-2], "pPr", "rPr") is None:
            remove(self._paragraph)
        links = [("styles", "styles", "styles.xml"), ("numbering", "numbering", "numbering.xml")]
        links += [(key, "hyperlink", quote(url, safe="%/:?#[]@!$&'()*+,;=")) for url, key in self._links.items()]
        parts = {
            "[Content_Types].xml": etree.fromstring(_CONTENT_TYPES),
            "_rels/.rels": _relationships([("document", "officeDocument", "word/document.xml")]),
            "word/document.xml": self._root,
            "word/_rels/document.xml.rels": _relationships(links),
            "word/styles.xml": _styles(),
            "word/numbering.xml": etree.fromstring(_NUMBERING),
        }
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w") as archive:
            for name, root in parts.items():
                archive.writestr(zipfile.ZipInfo(name), serialised(root), zipfile.ZIP_DEFLATED)
        return output.getvalue()


def _write(element: Element, run: Run, fate: Fate) -> None:
    settings = {name: attributes for style, name, attributes in _RUN_PROPERTIES if run.style & style}
    if settings:
        properties = add(element, "rPr")
        for name, attributes in settings.items():
            add(properties, name, **attributes)
    for text in filter(None, re.split(f"([{''.join(TYPED_ELEMENTS)}])", run.text)):
        if text in TYPED_ELEMENTS:
            add(element, TYPED_ELEMENTS[text])
        else:
            add_text(element, text, "delText" if fate is Fate.DELETED else "t")


def _relationships(links: list[tuple[str, str, str]]) -> Element:
    root = etree.fromstring(f'<Relationships xmlns="{_PACKAGE}/relationships"/>')
    for key, kind, target in links:
        link = etree.SubElement(root, f"{{{_PACKAGE}/relationships}}Relationship", Id=key, Target=target)
        link.set("Type", f"{_RELATIONSHIPS}/{kind}")
        if kind == "hyperlink":
            link.set("TargetMode", "External")
    return root


def _styles() -> Element:
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{name.replace(" ", "")}"><w:name w:val="{name}"/>'
        f'<w:basedOn w:val="Normal"/><w:pPr>{layout}</w:pPr><w:rPr>{look}</w:rPr></w:style>'
        for name, (layout, look) in _STYLES.items()
    )
    return etree.fromstring(
        f'<w:styles xmlns:w="{TRANSITIONAL}"><w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
        '<w:name w:val="Normal"/><w:pPr><w:spacing w:after="160"/></w:pPr>'
        f'<w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:sz w:val="22"/></w:rPr></w:style>{styles}</w:styles>'
    )
