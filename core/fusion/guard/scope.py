"""No claim moves into or out of the reach of a source, hedge, negation, modal, quantifier, place or time.

Clauses and appositions that are set off by commas lie outside such scopes.
"""

from core.analysis.agreement import Animacy
from core.analysis.sentence import Word
from core.fusion.clause import SUBJECTS, Clause
from core.fusion.join import Join
from core.fusion.passage import Passage
from core.fusion.vocabulary import ATTITUDE_VERBS, CONDITIONS, HEDGES, HEDGING_ADJECTIVES, QUANTIFIERS, SPEECH_VERBS

_TIMES = ("DATE", "TIME")
_PLACES = ("GPE", "LOC", "FAC")
_LATER = frozenset(("later", "then", "subsequently", "eventually", "afterwards", "soon", "now", "since", "currently"))
_TIME_WORDS = frozenset(("after", "before", "during", "when", "while", "until", "following", "upon"))
_SET_APART = ("relative", "apposition")


def objection(passage: Passage, join: Join) -> str | None:
    head = passage[join.arc.head]
    if join.mention and _is_misparsed_subject(passage, passage[join.mention.first]):
        return "It is unclear what the first sentence’s subject is."
    if join.mention and (word := _quantifier(passage, passage[join.mention.first])):
        return f"“{word.text}” would come to govern both sentences."
    if head.pos in ("NOUN", "PROPN", "NUM") and join.arc.label != "conjunct" and head != passage.roots[0]:
        if join.set_off:
            return None
        return _inside_scope(passage, head) or (_setting(passage, passage.first) if head.label == "attr" else None)
    if join.arc.label in _SET_APART:
        return _source_of_first(passage, join) if join.arc.label == "apposition" else None
    if join.position is not None:
        return _fronted(passage)
    return _source_of_first(passage, join) or _source_of_second(passage, join) or _operators(passage, join)


def _is_misparsed_subject(passage: Passage, noun: Word) -> bool:
    """In "Everything Tom touched turned to gold", parsers take Tom for the subject and miss the quantifier."""
    clause = passage.first
    return noun == clause.subject and any(word.label in SUBJECTS or word.pos == "PRON" for word in clause.opener)


def _quantifier(passage: Passage, noun: Word) -> Word | None:
    words = (noun, passage.subtree(noun)[0], *passage.children(noun, "det", "amod", "advmod", "predet", "neg"))
    quantifiers = QUANTIFIERS if noun.label in SUBJECTS else QUANTIFIERS - {"many", "some", "several"}
    return next((word for word in words if word.lower in quantifiers and not _is_plain(passage, word)), None)


def _is_plain(passage: Passage, word: Word) -> bool:
    """ "the only road" and "a few days" name definite things."""
    return word.index > 0 and passage[word.index - 1].lower in ("the", "a", "his", "her", "its", "their", "'s")


def _inside_scope(passage: Passage, noun: Word) -> str | None:
    if hedge := next((word for word in passage.children(noun, "amod") if word.lower in HEDGING_ADJECTIVES), None):
        return f"Without commas the added words would fall under “{hedge.text}”."
    for word in passage.ancestors(noun):
        clause = Clause(passage, word)
        is_reported = clause.report is not None or clause.has_source or passage.first.tag is not None
        if word.pos in ("VERB", "AUX") and (is_reported or clause.is_negated or clause.is_hedged or _modal(clause)):
            return "Without commas the added words would fall under the first sentence’s source, hedge or negation."
        if word.label in ("xcomp", "advcl") or word.lemma in ("want", "need", "seek", "look"):
            return "Without commas the added words would read as part of a plan, not as a fact."
    return None


def _fronted(passage: Passage) -> str | None:
    if passage.first.is_hedged or passage.first.has_source:
        return "The first sentence’s hedge or source would seem to cover both."
    return None


def _source_of_first(passage: Passage, join: Join) -> str | None:
    first, second = passage.first, passage.second
    if join.construction == "shared attribution" or join.arc.label == "parataxis":
        return None
    last = (first, *first.conjuncts)[-1]
    runs_on = last.report is not None and passage.ends_sentence(last.report)
    leads = any(word.lower == "according" for word in first.opener)
    is_shared = join.mention is not None and first.has_source and not first.tag
    has_own = second.head.lemma in ATTITUDE_VERBS and (second.report is not None or join.mention is not None)
    closed = runs_on and passage.words_of(0)[-1].text == '"'
    if (runs_on or leads or is_shared) and not (has_own or second.has_source or closed):
        return "The second sentence would seem to be part of what was said in the first."
    return None


def _source_of_second(passage: Passage, join: Join) -> str | None:
    first, second = passage.first, passage.second
    trails = second.has_source and not any(word.lower == "according" for word in second.opener)
    if trails and not (first.has_source or first.report):
        return "The second sentence’s source would seem to vouch for the first as well."
    if join.arc.label == "participle" and first.tag and second.head.lemma not in SPEECH_VERBS | {"refer", "cite"}:
        return "It would read as if this happened while the words were being spoken."
    return None


def _operators(passage: Passage, join: Join) -> str | None:
    host, second = passage.first.last, passage.second
    if passage[join.arc.head].label == "relcl":
        host = Clause(passage, passage[join.arc.head])
    if join.arc.label == "parataxis" or join.construction in ("shared predicate", "shared attribution"):
        return None
    if word := _governing_opener(passage, host, join.conjunction):
        return f"“{word.text}” would come to cover the second sentence too."
    if join.arc.label == "subordinate" or join.features.get("level") == "clause" or passage.first.tag:
        return None
    is_reduced = join.arc.label != "conjunct" or len(join.mergers) > 1
    if host.is_hedged and (is_reduced or not _modal(host) or _could_follow_modal(second)):
        return "The first sentence’s hedge would spread to the second."
    if host.head.lemma == "be" and any(word.label == "ccomp" for word in host.complements):
        return "The second sentence would seem to belong to the clause just before it."
    awaits_but = (
        any(word.lower in ("only", "just") for word in passage.subtree(host.head)) and join.conjunction != "but"
    )
    would_spread = is_reduced or awaits_but or _could_follow_modal(second) or join.conjunction == "or"
    if host.is_negated and would_spread and join.construction != "not X but Y":
        return "The first sentence’s negation would spread to the second."
    could_be_passive = host.is_passive and second.verb.lower.endswith("ed")
    if _modal(host) and not second.auxiliaries and (is_reduced or could_be_passive or _could_follow_modal(second)):
        return f"“{host.verb.text}” would spread to the second sentence."
    if second.tense == "past" and _could_follow_modal(second) and passage.child(host.head, "xcomp") and not is_reduced:
        return f"“{host.head.text}” would spread to the second sentence."
    shares_setting = join.arc.label == "conjunct" or join.variant == "-ing, trailing"
    return _setting(passage, host) if shares_setting else None


def _governing_opener(passage: Passage, host: Clause, conjunction: str) -> Word | None:
    starts = [passage.subtree(word)[0] for word in host.opener]
    if host.head.lemma == "be" and host.complements:
        starts.append(passage.subtree(host.complements[0])[0])
    governing = HEDGES | CONDITIONS - {"when"} | ({"because"} if conjunction == "and" else set())
    return next((word for word in starts if word.lower in governing), None)


def _modal(clause: Clause) -> bool:
    return clause.verb.tag == "MD"


def _could_follow_modal(clause: Clause) -> bool:
    return clause.verb.lower == clause.verb.lemma.lower() and clause.verb.tag != "MD"


def _setting(passage: Passage, host: Clause) -> str | None:
    """A place or time in front of a shared subject covers both verbs, unless the second has its own."""
    own = {
        word.entity
        for word in passage.words_of(1)
        if not any(above.label == "relcl" for above in passage.ancestors(word))
    }
    has_time = not own.isdisjoint(_TIMES) or any(word.lower in _LATER | _TIME_WORDS for word in passage.words_of(1))
    has_time = has_time and not passage.goes_back_in_years
    for head in host.opener:
        noun = passage.child(head, "pobj") or head
        is_time = noun.entity in _TIMES or head.lower in ("before", "during", "until")
        is_place = noun.entity in _PLACES or (head.lower == "in" and passage.agreement(noun).animacy is Animacy.PLACE)
        if is_time and head.lower not in ("after", "following") and not has_time:
            return f"“{passage.phrase(head)}” would come to date the second sentence too."
        if is_place and head.label == "prep" and own.isdisjoint(_PLACES):
            return f"“{passage.phrase(head)}” would come to place the second sentence too."
    return None
