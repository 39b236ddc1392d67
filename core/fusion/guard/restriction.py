"""A clause without commas narrows its noun, so it may only go on a noun that is still being introduced."""

from core.fusion.constructions.anchors import is_indefinite
from core.fusion.join import Join
from core.fusion.passage import Passage


def objection(passage: Passage, join: Join) -> str | None:
    noun = passage[join.arc.head]
    if join.set_off or join.mention is None or join.mention.first != noun.index:
        return None
    is_whole_kind = not passage.children(noun, "det", "nummod") and passage[noun.head].lemma not in ("be", "have")
    if not is_indefinite(passage, noun) or is_whole_kind:
        return f"Without commas it would single out only some of “{passage.phrase(noun)}”."
    return None
