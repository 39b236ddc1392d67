"""Proposals made without the fuser, and a reviewer's hand in Word."""

from dataclasses import replace

from core.documents.pairs import PairFinder
from core.documents.rewording import reworded
from core.documents.word.package import Package
from core.documents.word.xml import child, descendants, name_of, qualified, remove
from core.review.ledger import Ledger
from core.review.proposal import Proposal
from core.review.survey import Survey
from tests.core.documents.samples import parts_of, zipped

HUT = "The hut is small. The hut is warm."
HUT_FUSED = "The hut is small and warm."
MILL = "The mill shut in May. It reopened in June."
MILL_FUSED = "The mill shut in May and reopened in June."
FIRE = "Police said the fire began at noon. It spread to the barn."
FIRE_FUSED = "Police said the fire began at noon and spread to the barn."
ARTICLE = f"Bring boots. {HUT}\n\n{MILL}\n\n{FIRE} Nobody was hurt.\n"


def proposed(article, wording, *, pair=0, who="Ada", claim=False):
    located = PairFinder(article).pairs(across_paragraphs=True)[pair]
    candidate = replace(reworded(located, wording), touches_claim=claim)
    return replace(Proposal.of(located, candidate, model=0, article="/desk/hut.txt"), who=who)


def agenda(article, *proposals, decisions=(), applied=(), recent=(), locked=()):
    ledger = Ledger(proposals=proposals, decisions=tuple(decisions), applied=frozenset(applied))
    return Survey(PairFinder(article)).agenda(ledger, recent=recent, locked=locked)


def decided_in_word(data, *, accept=(), reject=(), by=None):
    """Resolve the tracked changes in the paragraphs that hold these words, and drop the marks as Word does."""
    package = Package(data)
    root = package.parse(package.main)
    for paragraph in list(descendants(root, "p")):
        for words, kept in (*((each, "ins") for each in accept), *((each, "del") for each in reject)):
            if words in "".join(paragraph.itertext()):
                _resolve(paragraph, kept)
    parts = parts_of(package.with_document(root))
    if by:
        parts["docProps/core.xml"] = f'<p xmlns="urn:core"><lastModifiedBy>{by}</lastModifiedBy></p>'
    return zipped(parts)


def _resolve(paragraph, kept):
    assert child(paragraph, "ins") is not None or child(paragraph, "del") is not None
    for change in list(descendants(paragraph, "ins", "del")):
        if name_of(change) == kept:
            for text in list(descendants(change, "delText")):
                text.tag = qualified(text, "t")
            for inner in list(change):
                change.addprevious(inner)
        remove(change)
