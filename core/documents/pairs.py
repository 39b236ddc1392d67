"""The neighbouring sentences of an article that may be fused."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.documents.article import Article
from core.documents.blocks import Kind, Position
from core.documents.located import LocatedPair, LocatedSentence
from core.documents.prose import BARRIER
from core.documents.sentences import LONGEST_SENTENCE, QUOTED, Paragraph, read_paragraph
from core.documents.source import Source
from core.errors import DovetailError
from core.fusion.pair import Pair

NOT_ENGLISH = "This article does not seem to be in English, so Dovetail has no suggestions for it."
SHORT_PARAGRAPHS = "Most paragraphs here are one sentence long, and fusing across paragraphs is switched off."

_CONTEXT = 3
_LONGEST_CONTEXT = 10 * LONGEST_SENTENCE
_LONGEST_QUOTATION = 12
"""The most paragraphs that a quotation is taken to run over without a mark."""


class PairFinder:
    """Follows an article through its edits, and reads again only the paragraphs that changed."""

    def __init__(self, article: Article) -> None:
        self.article = article
        """May be replaced by a later snapshot."""
        self._known: dict[tuple[int, ...], Paragraph] = {}
        self._paragraphs: list[Paragraph] = []
        self._read: tuple[Source, int] | None = None

    @property
    def english(self) -> bool:
        paragraphs = [paragraph for paragraph in self._current() if paragraph.kind is not Kind.CODE]
        english, other = (sum(p.size for p in paragraphs if p.english is verdict) for verdict in (True, False))
        return 3 * english >= other

    def sentences(self) -> list[LocatedSentence]:
        return [sentence for paragraph in self._current() for sentence in paragraph.sentences]

    def pairs(self, *, across_paragraphs: bool = False) -> list[LocatedPair]:
        """Every pair that may be fused, in order. Neighbouring pairs share a sentence."""
        if not self.english:
            return []
        sentences, owners = self._flattened()
        return [
            _located(sentences, owners, index)
            for index in range(len(sentences) - 1)
            if (across_paragraphs or owners[index] is owners[index + 1])
            and not self._obstacle(sentences, owners, index)
        ]

    def pair_at(self, position: Position) -> LocatedPair:
        """The sentence at `position` with the next one, even over a paragraph's end. Else an error says why not."""
        if not self.english:
            raise DovetailError(NOT_ENGLISH)
        sentences, owners = self._flattened()
        if len(sentences) < 2:
            raise DovetailError("It takes two sentences to make a fusion.")
        place = self.article.order(position)
        begun = sum(self.article.order(sentence.range.start) <= place for sentence in sentences)
        index = min(max(begun - 1, 0), len(sentences) - 2)
        if obstacle := self._obstacle(sentences, owners, index):
            raise DovetailError(obstacle)
        return _located(sentences, owners, index)

    def note(self, *, across_paragraphs: bool = False) -> str:
        """Why this article gets few suggestions or none: `NOT_ENGLISH`, `SHORT_PARAGRAPHS`, or nothing."""
        if not self.english:
            return NOT_ENGLISH
        counts = [
            len(paragraph.sentences)
            for paragraph in self._current()
            if paragraph.kind is Kind.PARAGRAPH and any(not sentence.obstacle for sentence in paragraph.sentences)
        ]
        return SHORT_PARAGRAPHS if not across_paragraphs and 2 * counts.count(1) > max(len(counts), 2) else ""

    def _current(self) -> list[Paragraph]:
        if self._read != (self.article.source, self.article.revision):
            source, known = self.article.source, {}
            for blocks in source.paragraphs(self.article.blocks):
                key = tuple(map(id, blocks))  # Safe, since each known paragraph keeps its blocks alive.
                known[key] = self._known.get(key) or read_paragraph(blocks, source.prose(blocks))
            self._known, self._read = known, (source, self.article.revision)
            self._paragraphs = list(known.values())
            for index in list(_inside_long_quotations(self._paragraphs)):
                self._paragraphs[index] = _quoted(self._paragraphs[index])
        return self._paragraphs

    def _flattened(self) -> tuple[list[LocatedSentence], list[Paragraph]]:
        return self.sentences(), [paragraph for paragraph in self._current() for _ in paragraph.sentences]

    def _obstacle(self, sentences: Sequence[LocatedSentence], owners: Sequence[Paragraph], index: int) -> str:
        first, second = sentences[index], sentences[index + 1]
        if first.obstacle or second.obstacle:
            return first.obstacle or second.obstacle
        if owners[index] is owners[index + 1]:
            gap = first.prose.text[first.span.end : second.span.start]
            apart = BARRIER in gap or not gap.isspace()
        else:
            apart = not self._flows_on(owners[index], owners[index + 1])
        return "Sentences are not fused across cells, list items, captions or other breaks." if apart else ""

    def _flows_on(self, one: Paragraph, other: Paragraph) -> bool:
        if one.kind is not Kind.PARAGRAPH or other.kind is not Kind.PARAGRAPH:
            return False
        last, following = self.article.index_of(one.blocks[-1].id), self.article.index_of(other.blocks[0].id)
        between = self.article.blocks[last + 1 : following]
        if any(block.sealed for block in (one.blocks[-1], *between)) or any(b.text.strip() for b in between):
            return False
        end, start = one.sentences[-1].range.end, other.sentences[0].range.start
        passed_over = one.blocks[-1].text[end.offset :] + other.blocks[0].text[: start.offset]
        adjacent = (end.block, start.block) == (one.blocks[-1].id, other.blocks[0].id)
        return adjacent and not passed_over.strip(" \t*_")


def _located(sentences: Sequence[LocatedSentence], owners: Sequence[Paragraph], index: int) -> LocatedPair:
    def is_context(at: int) -> bool:
        is_prose = at < len(sentences) and owners[at].kind not in (Kind.HEADING, Kind.CODE, Kind.OTHER)
        return is_prose and len(sentences[at].text) <= _LONGEST_CONTEXT

    start = index
    while start > max(index - _CONTEXT, 0) and is_context(start - 1):
        start -= 1
    before = tuple([sentence.text for sentence in sentences[start:index]])
    after = sentences[index + 2].text if is_context(index + 2) else ""
    first, second = sentences[index], sentences[index + 1]
    return LocatedPair(Pair(first.text, second.text, before, after), first, second)


def _inside_long_quotations(paragraphs: Sequence[Paragraph]) -> Iterator[int]:
    """Paragraphs with no marks of their own, between one that opens a quotation and one that closes it."""
    opened = None
    for index, paragraph in enumerate(paragraphs):
        if opened is not None and paragraph.quotations.begun_earlier and index - opened <= _LONGEST_QUOTATION:
            yield from range(opened + 1, index)
        if paragraph.quotations.left_open:
            opened = index
        elif paragraph.quotations.begun_earlier:
            opened = None


def _quoted(paragraph: Paragraph) -> Paragraph:
    return replace(paragraph, sentences=tuple(replace(sentence, obstacle=QUOTED) for sentence in paragraph.sentences))
