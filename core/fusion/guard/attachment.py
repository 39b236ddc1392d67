"""A clause that hangs on a noun must stand where no other noun can claim it."""

from core.analysis.agreement import Animacy, Number
from core.analysis.sentence import Word
from core.fusion.clause import SUBJECTS
from core.fusion.constructions.fragment import is_fragment
from core.fusion.join import Join
from core.fusion.passage import Passage
from core.fusion.vocabulary import HEDGES

_WHO = {Animacy.PERSON, Animacy.UNKNOWN}


def objection(passage: Passage, join: Join) -> str | None:
    noun = passage[join.arc.head]
    hangs_on_noun = join.arc.label in ("relative", "apposition", "participle", "modifier") and noun.pos in (
        "NOUN",
        "PROPN",
        "NUM",
    )
    if not hangs_on_noun or join.features.get("gap") == "clause" or join.construction == "fragment":
        return None
    if passage.first.head.pos in ("NOUN", "PROPN") and passage.side(noun) == 0 and not is_fragment(passage, 0):
        return "It is unclear what the first sentence’s verb is."
    if any(noun.index in span and noun.head in span for span in passage.enclosed):
        return "The added clause would land inside brackets or a quotation."
    host = passage.first.last
    if noun == host.predicate and (host.verb.lower in HEDGES or host.is_hedged or host.is_negated):
        return f"The first sentence does not say for certain that its subject is the {noun.text}."
    after = [word for word in passage.subtree(noun) if word.index > noun.index and not _is_aside(passage, word, noun)]
    if any(word.label in ("relcl", "advcl", "ccomp") for word in after):
        return f"“{noun.text}” already has a clause of its own, and a second would be hard to follow."
    nouns = [
        word
        for word in after
        if word.label in ("pobj", "dobj", "conj") and passage.subtree(word)[-1].index >= _end(after)
    ]
    if rival := next((word for word in reversed(nouns) if _competes(passage, join, noun, word)), None):
        return f"The added clause could be read as describing “{rival.text}” instead of “{noun.text}”."
    return None


def _end(words: list[Word]) -> int:
    return max((word.index for word in words if not word.is_punctuation), default=0)


def _is_aside(passage: Passage, word: Word, noun: Word) -> bool:
    return any(
        word.index in span and noun.index not in span for span in passage.enclosed if passage[span[0]].text == "("
    )


def _competes(passage: Passage, join: Join, noun: Word, other: Word) -> bool:
    ours, theirs = passage.agreement(noun), passage.agreement(other)
    if other.label == "conj" and noun.label == "attr" and other.pos == "NOUN":
        return False
    if other.label == "conj" and ours.number is Number.PLURAL and other.head >= noun.index:
        mention = passage[join.mention.second] if join.mention else noun
        if all(word.label == "conj" for word in passage.ancestors(other) if word.index > noun.index):
            return passage.agreement(mention).number is Number.SINGULAR
    if theirs.animacy is Animacy.TIME or other.pos == "NUM":
        return False
    verb = passage.second.verb
    shows_number = join.features.get("gap") == "subject" and (verb.tag in ("VBZ", "VBP") or verb.lemma == "be")
    if shows_number and {ours.number, theirs.number} == {Number.SINGULAR, Number.PLURAL}:
        return False
    if join.features.get("antecedent") == "person" or ours.animacy is Animacy.PERSON:
        return theirs.animacy in _WHO
    if join.features.get("gap") == "place":
        return False
    is_other_kind = Animacy.UNKNOWN not in (ours.animacy, theirs.animacy) and theirs.animacy is not ours.animacy
    if is_other_kind and (noun.label in ("attr", *SUBJECTS) or other.pos == "PROPN"):
        return False
    return theirs.animacy is not Animacy.PERSON or join.arc.label != "relative"
