"""The sentences of one paragraph, each with its place and with any reason to leave it alone."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from core.analysis.language import is_english
from core.analysis.segmentation import CAPTION_LABEL, is_finished, split_sentences
from core.documents.attachments import ATTACHING, attachments_in
from core.documents.blocks import IMAGE, Block, Kind, Places, Range
from core.documents.lines import BULLET
from core.documents.located import LocatedSentence
from core.documents.prose import Prose
from core.documents.quotations import Quotations, find_quotations
from core.text import NOTE, OBJECT, Span

LONGEST_SENTENCE = 120
"""In words."""

QUOTED = "Nothing inside a quotation is fused."
_TITLE = "Headings and bylines are never fused."
_KIND_OBSTACLES = {
    Kind.HEADING: _TITLE,
    Kind.QUOTE: QUOTED,
    Kind.CODE: "Code is never fused.",
    Kind.OTHER: "This is not running text.",
}
_MOST_CHARACTERS = 20 * LONGEST_SENTENCE
_DASH = r"(?: ?—| ?--| [–-](?= )) ?"
_PLACE = r"[A-ZÀ-Þ][A-ZÀ-Þ.'’/-]+(?: [A-ZÀ-Þ][A-ZÀ-Þ.'’/-]+){0,3}(?:, [A-Z][\w.]*(?: [A-Z\d][\w.]*){0,2}){0,3}"
_AGENCY = r"\([A-Z][\w ./&-]{1,30}\)"
_TOWN = r"[A-Z][\w.]*(?: [A-Z][\w.]*){0,2}(?:, [A-Z][\w.]*(?: [A-Z\d][\w.]*){0,2}){0,3}"
_LEAD_IN = re.compile(
    rf"\s*(?:(?:{_PLACE} |{_TOWN} )?{_AGENCY}(?:{_DASH}|: )|(?:{_PLACE}|{_TOWN}){_DASH}(?![^.!?]{{0,200}}{_DASH})"
    rf"|{_PLACE}: |[QA]: )"
    r"(?=[\"'“‘]?[A-Z\d])"
)
_ANCHORS = re.compile(rf"(?:{NOTE} ?|{OBJECT}(?=[A-Z{NOTE}{OBJECT}]))++(?=.)")
_AFTER_PICTURE = re.compile(r" [A-Z\"“‘]")
_SMALL_IN_TITLES = frozenset("a an and as at but by for from in of on or the to with".split())
_BYLINE = re.compile(
    r"(?:(?:\w+ )?[Bb]y|BY|Photo(?:graph)?:|Source:) (?:(?:[A-ZÀ-Þ][\w.'’-]*|and|in|for|de|van|von)[,;]?(?: |$))+"
    r"(?:(?:[\w-]+ ){0,3}(?:writer|reporter|correspondent|editor|columnist|contributor|photographer)s?\.?)?"
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Paragraph:
    blocks: tuple[Block, ...]
    kind: Kind
    sentences: tuple[LocatedSentence, ...]
    quotations: Quotations
    english: bool | None
    size: int


def read_paragraph(blocks: tuple[Block, ...], prose: Prose) -> Paragraph:
    kind, start = _kind_and_start(blocks[0].kind, prose.text)
    quotations, english, places = find_quotations(prose.text), is_english(prose.text), Places(blocks)
    general = _KIND_OBSTACLES.get(kind, "") or ("This paragraph is not in English." if english is False else "")
    has_attachments = any(run.style & ATTACHING for block in blocks for run in block.runs)
    sentences = []
    for span in _spans(prose, start):
        text, source = span.of(prose.text), prose.source(span)
        sentences.append(
            LocatedSentence(
                text=text,
                range=Range(places.at(source.start), places.at(source.end)),
                paragraph=blocks,
                places=places,
                prose=prose,
                span=span,
                attachments=attachments_in(span, prose, places) if has_attachments else (),
                obstacle=general or _obstacle(text, span, quotations),
            )
        )
    return Paragraph(
        blocks=blocks,
        kind=kind,
        sentences=tuple(sentences),
        quotations=quotations,
        english=english,
        size=len(prose.text),
    )


def _kind_and_start(kind: Kind, text: str) -> tuple[Kind, int]:
    """What plain text shows only by its wording, and where the sentences begin after a bullet or a dateline."""
    if kind is not Kind.PARAGRAPH:
        return kind, 0
    if text.lstrip().startswith(">"):
        return Kind.QUOTE, 0
    if bullet := BULLET.match(text):
        return Kind.LIST_ITEM, bullet.end()
    if label := CAPTION_LABEL.match(text):
        return Kind.CAPTION, label.end()
    if len(text) < 120 and _is_title(text.strip()):
        return Kind.HEADING, 0
    lead_in = _LEAD_IN.match(text)
    return kind, lead_in.end() if lead_in else 0


def _is_title(text: str) -> bool:
    words = [word for word in text.split() if word not in _SMALL_IN_TITLES]
    in_title_case = len(words) >= 3 and not any(word[0].islower() for word in words)
    return in_title_case or text.startswith("# ") or bool(_BYLINE.fullmatch(text))


def _spans(prose: Prose, start: int) -> Iterator[Span]:
    """The sentences, without any picture or text box that is anchored in front of them."""
    text = prose.text
    for span in split_sentences(text[start:]):
        first, end = start + span.start, start + span.end
        is_picture = text[first] == OBJECT and prose.readable(Span(first, first + 1)) == IMAGE
        if is_picture and _AFTER_PICTURE.match(text, first + 1, end):
            first += 2
        anchors = _ANCHORS.match(text, first, end)
        yield Span(anchors.end() if anchors else first, end)


def _obstacle(text: str, span: Span, quotations: Quotations) -> str:
    if _is_quoted(span, text, quotations.spans):
        return QUOTED
    if len(text) > _MOST_CHARACTERS or len(text.split()) > LONGEST_SENTENCE:
        return f"A sentence of over {LONGEST_SENTENCE} words is skipped."
    if not is_finished(text):
        return "Only whole sentences are fused, not headings, bylines or fragments."
    if text.count("(") != text.count(")") or (text[0] == "(" and text[-1] == ")"):
        return "Sentences in brackets are left as they are."
    return ""


def _is_quoted(span: Span, text: str, quotations: tuple[Span, ...]) -> bool:
    """Whether the sentence holds only part of a quotation, or nothing else."""
    for edge in (span.start, span.end - 1):
        index = bisect_right(quotations, edge, key=lambda quotation: quotation.start) - 1
        if index < 0 or quotations[index].end <= edge:
            continue
        inside = quotations[index].shifted(-span.start)
        if not span.covers(quotations[index]) or not re.search(r"[^\W\d]", text[: inside.start] + text[inside.end :]):
            return True
    return False
