"""“The council met and approved the budget”; “was designed in 1931 and opened in 1936”."""

from collections.abc import Iterator
from dataclasses import replace

from core.fusion.clause import Clause
from core.fusion.connectives import Link, links
from core.fusion.constructions.anchors import sameness, shared_subject
from core.fusion.correspondence import antecedents, word_merger
from core.fusion.join import Arc, Join, Merger
from core.fusion.passage import Passage


def joins(passage: Passage) -> Iterator[Join]:
    merger = shared_subject(passage)
    host = passage.first.last
    if merger is None and (inner := _closing_relative(passage)):
        host, merger = inner
    if merger is None:
        return
    for link in links(passage):
        if not link.coordinates or link.conjunction == "so" or link.name == "or for comment":
            continue
        join = _predicates(passage, host, merger, link)
        yield join
        if _share_auxiliaries(host, passage.second):
            yield _without_auxiliaries(passage, host, join)
        if link.conjunction == "and" and (series := _series(passage, host, join)):
            yield series


def _closing_relative(passage: Passage) -> tuple[Clause, Merger] | None:
    """ "They hired Nair, who was a judge. She lives in Hull.": the second can go on inside the relative clause."""
    second = passage.second
    if second.subject is None or not (second.is_statement and second.is_single):
        return None
    for merger in antecedents(passage, second.subject):
        for verb in passage.children(passage[merger.first], "relcl"):
            clause = Clause(passage, verb)
            start = passage.subtree(verb)[0]
            is_set_off = start == clause.subject and passage[start.index - 1].text == ","
            if is_set_off and start.lower in ("who", "which") and passage.ends_sentence(verb):
                return clause, merger
    return None


def _predicates(passage: Passage, host: Clause, merger: Merger, link: Link) -> Join:
    said = link.replaces.text if link.replaces else link.conjunction
    replaced = "" if said.lower() == link.conjunction else f", and “{link.conjunction}” stands for “{said}”"
    is_crowded = bool(host.conjuncts) or any(
        word.text == "," for word in passage.subtree(host.head) if word.index > host.head.index
    )
    ends_in_clause = any(w.label in ("relcl", "advcl", "ccomp") for w in passage.words_of(0)[host.head.index + 1 :])
    return Join(
        construction="shared subject",
        variant=link.name,
        explanation=f"{sameness(passage, merger)}, so the subject is said once{replaced}.",
        arc=Arc(host.head.index, passage.second.head.index, "conjunct"),
        features={"conjunction": link.conjunction, "level": "predicate"},
        set_off=(is_crowded or ends_in_clause) and host.head.label != "relcl",
        mergers=(merger,),
        gone=passage.indexes(passage[merger.second]) | link.gone,
    )


def _share_auxiliaries(host: Clause, second: Clause) -> bool:
    words = [word.lower for word in second.auxiliaries]
    if not words or second.opener or host.conjuncts or second.is_negated:
        return False
    return words == [word.lower for word in host.auxiliaries] and host.head.tag[:3] == second.head.tag[:3]


def _without_auxiliaries(passage: Passage, host: Clause, join: Join) -> Join:
    auxiliaries = passage.second.auxiliaries
    said = passage.written(host.auxiliaries[0], host.auxiliaries[-1])
    return replace(
        join,
        construction="shared auxiliary",
        explanation=f"{sameness(passage, join.mergers[0])}, so the subject and “{said}” are said once.",
        mergers=(*join.mergers, *map(word_merger, host.auxiliaries, auxiliaries)),
        gone=join.gone | passage.indexes(*auxiliaries),
    )


def _series(passage: Passage, host: Clause, join: Join) -> Join | None:
    """ "A and B. It C." as "A, B and C", and "A. It B and C." likewise."""
    second = passage.second
    if len(host.conjuncts) + len(second.conjuncts) != 1 or second.opener or not second.is_single:
        return None
    if host.tense != second.tense or host.predicate is not None:
        return None
    conjunction = passage.child(host.head if host.conjuncts else second.head, "cc")
    conjunct = (host.conjuncts or second.conjuncts)[0]
    if conjunction is None or conjunction.lower != "and" or not conjunct.is_finite:
        return None
    if (host if host.conjuncts else second).auxiliaries and not conjunct.auxiliaries:
        return None  # The two verbs share an auxiliary that the third would not.
    if host.conjuncts:
        variant, features = f"{join.variant}, ending a series", {**join.features, "series": "yes"}
        # A comma inside the middle item needs one after it too: "has a port, lies near the capital, Oslo, and…"
        set_off = any(word.text == "," for word in passage.words_of(0) if word.index > conjunction.index)
        return replace(join, variant=variant, features=features, set_off=set_off, replacements={conjunction.index: ","})
    features = {"conjunction": "", "level": "predicate"}
    return replace(join, variant=f"{join.variant}, opening a series", features=features, set_off=True)
