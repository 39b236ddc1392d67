"""“The port closed, which delayed shipments”, or “…, delaying shipments”: "This" is the whole first sentence."""

from collections.abc import Iterator
from functools import partial

from core.fusion.connectives import connective
from core.fusion.constructions.reduction import participial, verbless
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage

_EVENT_NOUNS = frozenset(
    "move decision fact action change process result situation event development act step approach arrangement "
    "practice effect success feature method".split()
)


def joins(passage: Passage) -> Iterator[Join]:
    second = passage.second
    if second.subject is None or not (second.is_statement and second.is_single) or connective(passage):
        return
    words = [word.lower for word in passage.subtree(second.subject)]
    names_event = len(words) == 2 and words[0] == "this" and words[1] in _EVENT_NOUNS
    if not (words in (["this"], ["that"]) or names_event) or not passage.first.is_finite:
        return
    root, subject = passage.roots[0].index, passage.indexes(second.subject)
    explanation = f"“{passage.phrase(second.subject)}” is what the first sentence says."
    join = partial(Join, explanation=explanation, cues=(words[-1],))
    yield join(
        construction="which clause",
        variant="which",
        arc=Arc(root, second.head.index, "relative"),
        features={"gap": "clause", "antecedent": "thing"},
        gone=subject,
    )
    reduced = participial(second) or verbless(second)
    if reduced and not second.opener and reduced.form != "adjective":
        is_verb = reduced.form in ("-ing", "passive")
        yield join(
            construction="participle" if is_verb else "apposition",
            variant=f"comment, {reduced.form}",
            arc=Arc(root, reduced.head.index, "participle" if is_verb else "apposition"),
            gone=subject | reduced.gone,
            inflections=reduced.inflections,
            moved=reduced.moved,
        )
