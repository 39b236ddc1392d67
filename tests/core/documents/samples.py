"""Small documents, and the edits that tests make to them."""

import io
import zipfile
from datetime import UTC, datetime

from core.documents.blocks import Position, Range
from core.documents.formats import read_article
from core.documents.pairs import PairFinder
from core.documents.rewording import reworded
from core.documents.source import Format, Reviser
from core.documents.word.xml import TRANSITIONAL

REVISER = Reviser("Desk <Editor>", datetime(2030, 1, 2, 3, 4, 5, tzinfo=UTC))
EARLIER = 'w:author="Earlier" w:date="2020-05-06T07:08:09Z"'
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def run(text, properties=""):
    return f'<w:r>{properties and f"<w:rPr>{properties}</w:rPr>"}<w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content, style=""):
    properties = style and f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>'
    return f"<w:p>{properties}{''.join(part if part.startswith('<') else run(part) for part in content)}</w:p>"


def field(code, result):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    return f"{mark('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>{mark('separate')}{run(result)}{mark('end')}"


def bookmark(number, content):
    return f'<w:bookmarkStart w:id="{number}" w:name="mark{number}"/>{content}<w:bookmarkEnd w:id="{number}"/>'


def comment(number, content):
    ending = f'<w:commentRangeEnd w:id="{number}"/><w:r><w:commentReference w:id="{number}"/></w:r>'
    return f'<w:commentRangeStart w:id="{number}"/>{content}{ending}'


def footnote(number):
    return f'<w:r><w:footnoteReference w:id="{number}"/></w:r>'


def link(content):
    return f'<w:hyperlink r:id="map">{content}</w:hyperlink>'


def table(*cells):
    return f"<w:tbl><w:tr>{''.join(f'<w:tc>{paragraph(cell)}</w:tc>' for cell in cells)}</w:tr></w:tbl>"


def docx(*body, namespace=TRANSITIONAL, prolog=""):
    relationships = (
        '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>'
    )
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "_rels/.rels": relationships.format(
                f'<Relationship Id="a" Type="{RELATIONSHIPS}/officeDocument" Target="word/document.xml"/>'
            ),
            "word/_rels/document.xml.rels": relationships.format(
                f'<Relationship Id="map" Type="{RELATIONSHIPS}/hyperlink" Target="https://example.org/map"/>'
            ),
            "word/document.xml": f'{prolog}<w:document xmlns:w="{namespace}" xmlns:r="{RELATIONSHIPS}">'
            f"<w:body>{''.join(body)}<w:sectPr/></w:body></w:document>",
            "word/media/image1.png": bytes(range(256)),
        }
    )


def zipped(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def opened(content, format=Format.TEXT):
    return read_article(content.encode() if isinstance(content, str) else content, format)


def pairs_in(content, format=Format.TEXT, **options):
    return [(p.pair.first, p.pair.second) for p in PairFinder(opened(content, format)).pairs(**options)]


def fuse(article, wording, *, pair=0, **options):
    located = PairFinder(article).pairs(across_paragraphs=True)[pair]
    return article.apply(located, reworded(located, wording), **options)


def fused(content, wording, format=Format.TEXT, *, pair=0):
    article = opened(content, format)
    fuse(article, wording, pair=pair)
    return article.serialise().decode()


def at(article, start, end=None):
    """A range from offsets in the article's whole text."""

    def position(offset):
        before = article.text[:offset]
        return Position(article.blocks[before.count("\n")].id, len(before.rpartition("\n")[2]))

    return Range(position(start), position(start if end is None else end))


def retype(article, old, new):
    start = article.text.index(old)
    return article.replace(at(article, start, start + len(old)), new)


def looks(article):
    return [[(c, run.style) for run in block.runs for c in run.text] for block in article.blocks]


RICH_WORD = docx(
    paragraph("The Harbour", style="Heading1"),
    paragraph(
        "The va", "ult is ", run("cold", "<w:b/>"), ".", footnote(2), " The vault is ",
        bookmark(1, run("silent", "<w:i/>")), ".", footnote(3),
        " It has ", link(run("a map") + run(" inside", "<w:b/>")), ".",
    ),
    paragraph(
        "The path is ", f"<w:del w:id='5' {EARLIER}><w:r><w:delText>wide</w:delText></w:r></w:del>",
        f"<w:ins w:id='6' {EARLIER}>{run('very narrow')}</w:ins>", ". The path is ", comment(7, run("steep and wet")),
        ". It ends on page ", field("PAGEREF mark1", "4"), f"<w:fldSimple w:instr='PAGE'>{run('9')}</w:fldSimple>", ".",
    ),
    "<w:p/>",
    f"<w:p><w:pPr><w:rPr><w:del w:id='8' {EARLIER}/></w:rPr></w:pPr>{run('The gate is shut. ')}</w:p>",
    paragraph(
        f"<w:sdt><w:sdtPr><w:id w:val='44'/></w:sdtPr><w:sdtContent>{run('The keeper')}</w:sdtContent></w:sdt>",
        " is in ", f"<w:smartTag w:element='place'>{run('Orvane')}</w:smartTag>", "<w:r><w:drawing/></w:r>",
        "<w:r><w:t>. He is a</w:t><w:softHyphen/><w:t>sleep.</w:t></w:r>",
    ),
    table("The cell is dry. The cell is dark.", "It is free."),
    paragraph("The tide is out. The boats lie on the mud."),
)  # fmt: skip

RICH_HTML = """<!DOCTYPE html>
<html><head><title>A. B.</title><style>p > b { color: red }</style></head>
<body>
  <h1 id="top">The Harbour</h1>
  <p class=lead>The vault is <b>cold</b>.<sup>2</sup> The vault is
     <i id="s">silent</i>. It has <a href="/map?a=1&amp;b=2">a map <b>inside</b></a>.</p>
  <p>The path is 9&#x202F;km long. <!-- check --> The path is steep &amp; wet. It ends at <code>Stop. Go.</code> today.
  <p>The gate is <img src="gate.png" alt="a > b"> shut.<br>The keeper is away. He is asleep.</p>
  <ul><li>The rope is new. The rope is long.</li><li>It is blue.</li></ul>
  <table><tr><td>The cell is dry. The cell is dark.</td><td>It is free.</td></tr></table>
  <p>The tide is out. The boats lie on the mud.</p>
</body></html>
"""

RICH_MARKDOWN = """---
title: A. The B.
---
# The Harbour

The vault is **cold**.[^2] The vault is *silent*. It has [a map **inside**](https://example.org/a.B?x[]=1).

The path is 9&#x202F;km long. The path is steep and wet. It ends at `Stop. Go.` today.

> The gate is shut. The keeper is away.

```
The code is old. The code is slow.
```

- The rope is new. The rope is long.
- It is blue.

The tide is out. The boats lie on the mud.
"""

RICH_TEXT = (
    "The Harbour\r\n\r\nHarvest day 🍐🍐 is here! The vault is cold.  The vault\r\nis silent. "
    "It has a map of the whole coast and of the\nislands inside.\r\n\r\n"
    "The path is 9\u00a0km long. The cafe\u0301 is shut.\r\rThe tide is out. The boats lie low."
)

RICH = {
    Format.TEXT: RICH_TEXT.encode(),
    Format.MARKDOWN: RICH_MARKDOWN.encode(),
    Format.HTML: RICH_HTML.encode(),
    Format.WORD: RICH_WORD,
}
