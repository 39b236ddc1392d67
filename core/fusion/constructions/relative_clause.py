"""“The prize went to Maria Okafor, who runs a bakery.” The paper's one construction, with objects and possessors."""

from collections.abc import Iterator, Mapping

from core.analysis.agreement import Animacy
from core.analysis.sentence import Word
from core.fusion.constructions.anchors import Anchor, other_anchors, subject_anchors
from core.fusion.join import Arc, Join
from core.fusion.passage import Passage


def joins(passage: Passage) -> Iterator[Join]:
    for anchor in subject_anchors(passage):
        yield from _relatives(anchor, "subject")
    second = passage.second
    if second.subject is None:
        return
    if (direct := passage.child(second.head, "dobj")) and not second.conjuncts:
        for anchor in other_anchors(passage, direct, passage.indexes(direct)):
            yield from _relatives(anchor, "object")
    if not second.opener:
        yield from _possessors(passage, second.subject)
        yield from _partitives(passage, second.subject)


def _possessors(passage: Passage, subject: Word) -> Iterator[Join]:
    owner = passage.child(subject, "poss")
    if owner is not None and passage.subtree(owner)[0] == passage.subtree(subject)[0]:
        for anchor in other_anchors(passage, owner, passage.indexes(owner)):
            yield from _relatives(anchor, "possessor")


def _partitives(passage: Passage, subject: Word) -> Iterator[Join]:
    """ "Two of them…" as "two of which…"."""
    of = passage.child(subject, "prep")
    whole = passage.child(of, "pobj") if of and of.lower == "of" else None
    if whole is not None and subject.pos in ("NUM", "PRON", "ADJ", "DET"):
        for anchor in other_anchors(passage, whole, passage.indexes(whole) - {whole.index}):
            pronoun = "whom" if anchor.antecedent == "person" else "which"
            if passage.agreement(anchor.noun).animacy not in (Animacy.GROUP, Animacy.UNKNOWN):
                yield from _relatives(anchor, "filled", {whole.index: pronoun})


def _relatives(anchor: Anchor, gap: str, replacements: Mapping[int, str] | None = None) -> Iterator[Join]:
    which = "first" if anchor.place == "first inside" else "second"
    for set_off in (True,) if replacements else anchor.comma_choices:
        yield Join(
            construction="relative clause",
            variant=f"{gap}, {anchor.place}" + ("" if set_off else ", restrictive"),
            explanation=f"{anchor.identity}; the {which} sentence becomes a relative clause.",
            arc=Arc(anchor.noun.index, anchor.clause.head.index, "relative"),
            features={"gap": gap, "antecedent": anchor.antecedent},
            set_off=set_off,
            mergers=() if replacements else (anchor.merger,),
            gone=anchor.gone,
            replacements=replacements or {},
            cues=(anchor.antecedent,),
        )
