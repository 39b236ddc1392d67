"""“Shares fell, closing at $4.20”; “Born in Hull, she studied law.” The subject is shared and one verb steps back."""

from collections.abc import Iterator

from core.analysis.sentence import Word
from core.fusion.connectives import connective
from core.fusion.constructions.anchors import is_indefinite, sameness, shared_subject
from core.fusion.constructions.reduction import Reduction, participial, verbless
from core.fusion.correspondence import antecedents
from core.fusion.join import IN_FRONT, Arc, Join, Merger
from core.fusion.passage import Passage


def joins(passage: Passage) -> Iterator[Join]:
    if connective(passage):
        return
    first, second = passage.first, passage.second
    if first.tag:
        yield from _after_attribution(passage, first.tag)
    merger = shared_subject(passage)
    if merger is None:
        return
    reduced = participial(second) or verbless(second)
    if reduced and second.is_single and not second.opener:
        yield from _trailing(passage, merger, reduced)
    reduced = participial(first) or verbless(first)
    if reduced is None or not first.is_single or first.opener or second.opener:
        return
    if reduced.form == "passive" or (reduced.form == "noun" and is_indefinite(passage, reduced.head)):
        yield _leading(passage, merger, reduced)


def _after_attribution(passage: Passage, tag: Word) -> Iterator[Join]:
    """“…,” she said, adding that…"""
    second, speaker = passage.second, passage.child(tag, "nsubj")
    reduced = participial(second)
    if speaker is None or second.subject is None or reduced is None or reduced.form != "-ing":
        return
    for merger in antecedents(passage, second.subject):
        if merger.first == speaker.index and second.is_statement and second.is_single and not second.opener:
            yield Join(
                construction="participle",
                variant="after an attribution",
                explanation=f"{sameness(passage, merger)}; the second becomes a closing phrase.",
                arc=Arc(tag.index, second.head.index, "participle"),
                mergers=(merger,),
                gone=passage.indexes(second.subject) | reduced.gone,
                inflections=reduced.inflections,
            )


def _trailing(passage: Passage, merger: Merger, reduced: Reduction) -> Iterator[Join]:
    is_verb = reduced.form in ("-ing", "passive")
    host = passage.first.last
    if reduced.form == "adjective" and not passage.child(reduced.head, "prep", "xcomp", "npadvmod"):
        return
    if not is_verb and (host.conjuncts or not (host.head.lemma == "be" or host.is_passive)):
        return
    yield Join(
        construction=_construction(reduced),
        variant=f"{reduced.form}, trailing",
        explanation=f"{sameness(passage, merger)}; the second becomes a closing phrase.",
        arc=Arc(host.head.index, reduced.head.index, "participle" if is_verb else "modifier"),
        mergers=(merger,),
        gone=passage.indexes(passage[merger.second]) | reduced.gone,
        inflections=reduced.inflections,
        moved=reduced.moved,
    )


def _leading(passage: Passage, merger: Merger, reduced: Reduction) -> Join:
    mention = passage[merger.second]
    return Join(
        construction=_construction(reduced),
        variant=f"{reduced.form}, leading",
        explanation=f"{sameness(passage, merger)}; the first becomes an opening phrase.",
        arc=Arc(passage.second.head.index, reduced.head.index, "participle" if reduced.form != "noun" else "modifier"),
        position=IN_FRONT,
        mergers=(merger,),
        gone=passage.indexes(mention) - {mention.index} | {merger.first} | reduced.gone,
        moved=reduced.moved,
    )


def _construction(reduced: Reduction) -> str:
    return {"-ing": "participle", "passive": "reduced passive"}.get(reduced.form, "apposition")
