"""“The minister said the tax would rise and that the change would take effect in May.”"""

from collections.abc import Iterator

from core.fusion.connectives import links
from core.fusion.constructions.anchors import name, shared_subject
from core.fusion.correspondence import antecedents, word_merger
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage

_NEUTRAL_VERBS = ("say", "add", "state")


def joins(passage: Passage) -> Iterator[Join]:
    yield from _leading(passage)
    yield from _trailing(passage)


def _trailing(passage: Passage) -> Iterator[Join]:
    """ "The dam is sound and the water is falling, officials said." """
    first, second = passage.first, passage.second
    if (
        first.tag is None
        or second.tag is None
        or first.tag.lower != second.tag.lower
        or '"' in (w.text for w in passage)
    ):
        return
    ours, theirs = (passage.child(tag, "nsubj") for tag in (first.tag, second.tag))
    if ours is None or theirs is None or not (first.is_statement and second.is_statement):
        return
    link = next(links(passage), None)
    if link is None or link.conjunction not in ("and", "but"):
        return
    tag = passage.indexes(second.tag) - passage.indexes(second.head) - link.gone
    says_more = any(not passage[i].is_punctuation for i in tag - passage.indexes(theirs) - {second.tag.index})
    for merger in antecedents(passage, theirs):
        if merger.first == ours.index and not (says_more or first.conjuncts or second.conjuncts or first.report):
            yield Join(
                construction="shared attribution",
                variant="trailing",
                explanation=f"Both claims come from {name(passage, ours)}; the source is named once.",
                arc=Arc(first.head.index, second.head.index, "conjunct"),
                features={"conjunction": link.conjunction, "level": "clause"},
                set_off=False,
                mergers=(merger, word_merger(first.tag, second.tag)),
                gone=tag | link.gone,
            )


def _leading(passage: Passage) -> Iterator[Join]:
    merger = shared_subject(passage)
    first, second = passage.first.last, passage.second
    if merger is None or first.report is None or second.report is None or first.conjuncts or second.conjuncts:
        return
    same_verb = first.head.lemma == second.head.lemma and first.is_passive == second.is_passive
    if not (same_verb or (first.head.lemma in _NEUTRAL_VERBS and second.head.lemma in _NEUTRAL_VERBS)):
        return
    if second.complements != (second.report,) or first.tense != second.tense or first.is_negated or second.is_negated:
        return
    has_that = passage.subtree(second.report)[0].lower == "that" and passage.child(second.report, "mark")
    for link in links(passage):
        left = [word for word in (*second.opener, *second.adverbs) if word.index not in link.gone]
        if link.conjunction in ("and", "but") and not left and passage.ends_sentence(first.report):
            yield Join(
                construction="shared attribution",
                variant=link.name,
                explanation=f"Both claims come from {name(passage, passage[merger.first])}; the source is named once.",
                arc=Arc(first.report.index, second.report.index, "conjunct"),
                features={"conjunction": link.conjunction + ("" if has_that else " that"), "level": "clause"},
                set_off=len(passage.subtree(first.report)) > 12 or link.conjunction == "but",
                mergers=(merger, word_merger(first.head, second.head)),
                gone=passage.indexes(passage[merger.second], *second.auxiliaries) | {second.head.index} | link.gone,
            )
