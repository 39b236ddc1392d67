"""A verb that takes over another subject must agree with it, and "who" needs a person."""

from core.analysis.agreement import Animacy, Number
from core.analysis.sentence import Word
from core.fusion.join import Join
from core.fusion.passage import Passage


def objection(passage: Passage, join: Join) -> str | None:
    merger, second = join.mention, passage.second
    if merger is None:
        return None
    noun, mention = passage[merger.first], passage[merger.second]
    known = passage.agreement(noun)
    if join.arc.label == "relative" and join.features["gap"] in ("subject", "object"):
        is_unclear = known.animacy is Animacy.UNKNOWN and passage.agreement(mention).animacy is Animacy.UNKNOWN
        if is_unclear or (join.features["antecedent"] == "person" and known.animacy in (Animacy.PLACE, Animacy.TIME)):
            return f"It is unclear whether “{noun.text}” takes “who” or “which”."
    keeps_tense = second.verb.index not in join.gone and second.verb.index not in join.inflections
    if mention != second.subject or not keeps_tense or mention.lower == noun.lower:
        return None
    if known.animacy is Animacy.GROUP and second.verb.tag == passage.first.verb.tag:
        return None
    if {known.number, _number(second.verb)} == {Number.SINGULAR, Number.PLURAL}:
        return f"“{second.verb.text}” would not agree with “{passage.phrase(noun)}”."
    return None


def _number(verb: Word) -> Number:
    if verb.tag == "VBZ" or verb.lower == "was":
        return Number.SINGULAR
    return Number.PLURAL if verb.tag == "VBP" or verb.lower == "were" else Number.UNKNOWN
