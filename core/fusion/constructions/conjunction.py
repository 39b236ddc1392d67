"""“The road was flooded, so the race was cancelled.” Two whole clauses, with "and" or the author's own connective."""

from collections.abc import Iterator
from dataclasses import replace

from core.fusion.clause import Clause
from core.fusion.connectives import Link, links
from core.fusion.constructions.fragment import is_fragment
from core.fusion.constructions.pronoun import with_pronoun
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage


def joins(passage: Passage) -> Iterator[Join]:
    orders = [clause.verb.tag == "VB" and not clause.is_finite for clause in (passage.first, passage.second)]
    if is_fragment(passage, 0) or is_fragment(passage, 1) or orders[0] != orders[1]:
        return
    for link in links(passage):
        join = _clauses(passage, link)
        if join is not None:
            yield join
            yield from with_pronoun(passage, join)


def _clauses(passage: Passage, link: Link) -> Join | None:
    role = "conjunct" if link.coordinates else "subordinate"
    join = Join(
        construction="coordination",
        variant=link.name,
        explanation=f"“{link.conjunction.capitalize()}” joins the two sentences as equals.",
        arc=Arc(passage.roots[0].index, passage.roots[1].index, role),
        features={"conjunction": link.conjunction, "level": "clause"},
        set_off=link.conjunction != "because" or passage.first.last.is_negated or len(passage.words_of(0)) > 15,
        gone=link.gone,
    )
    if link.replaces is None:
        return join
    join = replace(join, explanation=link.explanation)
    if link.replaces.relation != "addition":
        join = replace(join, construction="conjunction")
    if passage.roots[1].index not in link.gone:
        return join
    clauses = [w for w in passage.children(passage.roots[1]) if w.index not in link.gone and not w.is_punctuation]
    if len(clauses) != 1 or not Clause(passage, clauses[0]).is_finite:
        return None
    return replace(join, arc=replace(join.arc, dependent=clauses[0].index))
