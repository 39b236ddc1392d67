"""“The town has a stone church, built in 1204”; “a law banning cars”."""

from collections.abc import Iterator

from core.fusion.constructions.anchors import subject_anchors
from core.fusion.constructions.reduction import participial
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage


def joins(passage: Passage) -> Iterator[Join]:
    for anchor in subject_anchors(passage):
        reduced = participial(anchor.clause)
        if reduced is None or anchor.clause.opener or not anchor.clause.complements:
            continue
        if reduced.form == "-ing" and anchor.place != "at the end":
            continue
        which = "first" if anchor.place == "first inside" else "second"
        for set_off in anchor.comma_choices:
            if not set_off and passage.children(anchor.noun, "acl", "relcl"):
                continue  # With no comma, a second phrase would seem to continue the first.
            if set_off and reduced.form == "-ing" and reduced.head.lemma != "include" and anchor.noun.label != "attr":
                continue  # After a comma, "-ing" is read as being about the subject.
            yield Join(
                construction="reduced passive" if reduced.form == "passive" else "participle",
                variant=f"{reduced.form} on a noun, {anchor.place}" + ("" if set_off else ", restrictive"),
                explanation=f"{anchor.identity}; the {which} sentence shrinks to a phrase that describes it.",
                arc=Arc(anchor.noun.index, reduced.head.index, "participle"),
                set_off=set_off,
                mergers=(anchor.merger,),
                gone=anchor.gone | reduced.gone,
                inflections=reduced.inflections,
            )
