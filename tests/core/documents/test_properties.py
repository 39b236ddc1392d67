"""Any run of accepts, typing and undos, in each format, changes just what it should."""

import random
import re
from collections import Counter

import pytest
from lxml import etree

from core.documents.blocks import Style
from core.documents.export import as_word
from core.documents.pairs import PairFinder
from core.documents.rewording import reworded
from core.documents.source import Format
from core.documents.word.revisions import with_changes_rejected
from core.documents.word.xml import attribute, descendants
from tests.core.documents.samples import REVISER, RICH, at, looks, opened, parts_of

SEEDS = range(40)
TYPED = ("", "", "x", " ", "\n", "\n", "new words", "🍐", "<b>&amp;", "One.\nTwo. ", "*", "\u00a0", "\u2028")


def accept_a_reordering(article, chance, limit):
    pairs = PairFinder(article).pairs(across_paragraphs=True)
    if pairs := [p for p in pairs if article.index_of(p.range.end.block) < len(article.blocks) - limit]:
        located = chance.choice(pairs)
        words = f"{located.first.readable} {located.second.readable}".split(" ")
        cuts = sorted(chance.randrange(len(words)) for _ in range(2))
        stretches = [words[: cuts[0]], ["and"], words[cuts[0] : cuts[1]], words[cuts[1] + chance.randrange(2) :]]
        chance.shuffle(stretches)
        return article.apply(located, reworded(located, " ".join(word for words in stretches for word in words)))
    return None


def type_somewhere(article, chance, limit):
    last = len("\n".join(block.text for block in article.blocks[: len(article.blocks) - limit]))
    ends = [match.start() for match in re.finditer("\n", article.text[:last])]
    start = chance.choice([chance.randint(0, last), chance.choice(ends or [0])])
    end = min(start + chance.choice((0, 0, 1, 1, 5, 60)), last)
    return article.replace(at(article, start, end), chance.choice(TYPED))


def edited(format, seed, *, spared=0):
    """An article after random steps that spare its last blocks. A view that follows its changes must keep up."""
    article, chance = opened(RICH[format], format), random.Random(seed)
    view = list(article.blocks)
    for _ in range(chance.randint(1, 10)):
        step = chance.choice([accept_a_reordering] * 3 + [type_somewhere] * 3 + ["undo", "redo"])
        if change := getattr(article, step)() if isinstance(step, str) else step(article, chance, spared):
            view[change.index : change.index + change.removed] = change.blocks
            assert change.caret.offset <= len(view[article.index_of(change.caret.block)].text)
        assert view == list(article.blocks)
    assert len({block.id for block in view}) == len(view)
    return article


@pytest.mark.parametrize("format", Format)
def test_undoing_everything_restores_the_bytes_and_redoing_restores_the_edits(format):
    for seed in SEEDS:
        article = edited(format, seed)
        blocks, steps = list(article.blocks), 0
        while article.undo():
            steps += 1
        assert (article.serialise(), article.modified) == (RICH[format], False)
        for _ in range(steps):
            article.redo()
        assert list(article.blocks) == blocks


@pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN, Format.WORD])
def test_a_saved_file_opens_as_it_was_shown(format):
    for seed in SEEDS:
        article = edited(format, seed)
        for reviser in (None, REVISER):
            reopened = opened(article.serialise(reviser=reviser), format)
            assert reopened.text == article.text, seed
            assert emphasis(reopened) == emphasis(article), seed


def emphasis(article):
    """Comments and content controls are ranges, which take in whatever is written inside them."""
    ranges = Style.COMMENTED | Style.TAGGED
    return [(c, style & ~ranges) for block in looks(article) for c, style in block if not c.isspace()]


def test_saved_html_opens_as_it_was_shown_apart_from_collapsed_space():
    for seed in SEEDS:
        article = edited(Format.HTML, seed)
        reopened = opened(article.serialise(), Format.HTML)
        assert reopened.text.split() == article.text.split(), seed
        assert emphasis(reopened) == emphasis(article), seed


@pytest.mark.parametrize(
    ("format", "spared", "tail"),
    [(Format.TEXT, 3, b"\r\rThe tide"), (Format.MARKDOWN, 7, b"```\n\n- The rope"), (Format.HTML, 5, b"<ul>")],
)
def test_the_rest_of_a_text_file_keeps_its_bytes(format, spared, tail):
    spared -= format is Format.TEXT
    for seed in SEEDS:
        saved = edited(format, seed, spared=spared).serialise()
        assert saved.endswith(RICH[format][RICH[format].index(tail) :]), seed
        if format is Format.HTML:
            assert saved.startswith(RICH[format][: RICH[format].index(b"<h1")])
            assert saved.count(b"<!-- check -->") == 1
            assert saved.count(b'id="s"') <= 1


def test_the_rest_of_a_word_file_keeps_its_bytes_and_every_marker_stands_once():
    before = parts_of(RICH[Format.WORD])
    old = before.pop("word/document.xml")
    for seed in SEEDS:
        for reviser in (None, REVISER):
            after = parts_of(edited(Format.WORD, seed, spared=3).serialise(reviser=reviser))
            new = after.pop("word/document.xml")
            assert after == before
            assert new.endswith(old[old.index(b"<w:tbl>") :])
            root = etree.fromstring(new)
            for names in (
                ("bookmarkStart", "bookmarkEnd"),
                ("commentRangeStart", "commentRangeEnd", "commentReference"),
            ):
                assert tuple(etree.QName(e).localname for e in descendants(root, *names)) == names, seed
            ids = Counter(attribute(change, "id") for change in descendants(root, "ins", "del", "pPrChange"))
            assert set(ids.values()) == {1}, seed


def test_rejecting_our_tracked_changes_restores_text_emphasis_and_headings():
    original = opened(RICH[Format.WORD], Format.WORD)
    for seed in SEEDS:
        saved = edited(Format.WORD, seed).serialise(reviser=REVISER)
        rejected = opened(with_changes_rejected(saved, author=REVISER.name), Format.WORD)
        assert (rejected.text, emphasis(rejected)) == (original.text, emphasis(original)), seed
        assert [block.kind for block in rejected.blocks] == [block.kind for block in original.blocks], seed


@pytest.mark.parametrize("format", [Format.TEXT, Format.MARKDOWN, Format.HTML])
def test_an_export_holds_both_the_old_text_and_the_new(format):
    def text(data):
        return opened(data, Format.WORD).text.rstrip("\n")

    old = text(as_word(opened(RICH[format], format), None))
    for seed in SEEDS[:25]:
        article = edited(format, seed)
        tracked = as_word(article, REVISER)
        assert text(with_changes_rejected(tracked)) == old, seed
        assert text(tracked) == text(as_word(article, None)), seed
