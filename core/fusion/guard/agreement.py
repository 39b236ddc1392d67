"""A verb that takes over another subject must agree with it, and "who" needs a person."""

from core.analysis.agreement import Animacy, Number
from core.analysis.animacy import KNOWN, animacy_shares, noun_shares
from core.analysis.sentence import Word
from core.fusion.join import Join
from core.fusion.passage import Passage

_PERSON = KNOWN.index(Animacy.PERSON)
_SHARE_OF_PEOPLE = 0.15
_SHARE_OF_A_PERSONS_NAME = 0.45


def objection(passage: Passage, join: Join) -> str | None:
    merger, second = join.mention, passage.second
    if merger is None:
        return None
    noun, mention = passage[merger.first], passage[merger.second]
    known = passage.agreement(noun)
    if join.arc.label == "relative" and join.features["gap"] in ("subject", "object"):
        is_unclear = known.animacy is Animacy.UNKNOWN and passage.agreement(mention).animacy is Animacy.UNKNOWN
        may_be_people = join.features["antecedent"] == "thing" and _may_be_people(passage, noun, mention)
        if (
            is_unclear
            or may_be_people
            or (join.features["antecedent"] == "person" and known.animacy in (Animacy.PLACE, Animacy.TIME))
        ):
            return f"It is unclear whether “{noun.text}” takes “who” or “which”."
    keeps_tense = second.verb.index not in join.gone and second.verb.index not in join.inflections
    if mention != second.subject or not keeps_tense or mention.lower == noun.lower:
        return None
    if known.animacy is Animacy.GROUP and second.verb.tag == passage.first.verb.tag:
        return None
    if {known.number, _number(second.verb)} == {Number.SINGULAR, Number.PLURAL}:
        return f"“{second.verb.text}” would not agree with “{passage.phrase(noun)}”."
    return None


def _may_be_people(passage: Passage, noun: Word, mention: Word) -> bool:
    """A climber is a plant to the dictionary, and a person to most writers; a strange name may be anyone's."""
    if noun.pos == mention.pos == "PROPN":
        return max(animacy_shares(passage, name)[_PERSON] for name in (noun, mention)) > _SHARE_OF_A_PERSONS_NAME
    is_doer = noun.pos == "NOUN" and noun.lemma.endswith(("er", "or")) and mention.lower not in ("it", "its")
    return is_doer and noun_shares(noun.lemma.lower())[_PERSON] > _SHARE_OF_PEOPLE


def _number(verb: Word) -> Number:
    if verb.tag == "VBZ" or verb.lower == "was":
        return Number.SINGULAR
    return Number.PLURAL if verb.tag == "VBP" or verb.lower == "were" else Number.UNKNOWN
