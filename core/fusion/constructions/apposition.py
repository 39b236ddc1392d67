"""“The firm hired Priya Nair, a former judge.”"""

from collections.abc import Iterator

from core.fusion.constructions.anchors import subject_anchors
from core.fusion.constructions.reduction import verbless
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage

_DESCRIBED = {"person": "them", "thing": "it"}
_OBJECT_PRONOUNS = {"he": "him", "she": "her", "they": "them", "these": "them"}


def joins(passage: Passage) -> Iterator[Join]:
    for anchor in subject_anchors(passage):
        reduced = verbless(anchor.clause)
        if reduced is None or anchor.clause.opener or (reduced.form == "place" and anchor.place != "at the end"):
            continue
        if reduced.form == "adjective" and len(passage.subtree(anchor.clause.head)) < len(anchor.gone) + 6:
            continue
        if (
            reduced.form == "noun"
            and reduced.head.tag == "NN"
            and len(passage.subtree(anchor.clause.head)) < len(anchor.gone) + 4
        ):
            continue  # "a table, oval"
        which = "first" if anchor.place == "first inside" else "second"
        pronoun = _OBJECT_PRONOUNS.get(anchor.mention.lower, _DESCRIBED[anchor.antecedent])
        for set_off in anchor.comma_choices if reduced.form == "place" else (True,):
            yield Join(
                construction="apposition",
                variant=f"{reduced.form}, {anchor.place}" + ("" if set_off else ", restrictive"),
                explanation=f"{anchor.identity}; the {which} sentence describes {pronoun}.",
                arc=Arc(anchor.noun.index, reduced.head.index, "apposition" if reduced.form == "noun" else "modifier"),
                set_off=set_off,
                moved=reduced.moved,
                mergers=(anchor.merger,),
                gone=anchor.gone | reduced.gone,
            )
