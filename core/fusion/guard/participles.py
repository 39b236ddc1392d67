"""A clause that loses its tense must not dangle, or shift in time."""

from core.fusion.clause import Clause
from core.fusion.constructions.anchors import is_indefinite
from core.fusion.join import Join
from core.fusion.passage import Passage
from core.fusion.vocabulary import SPEECH_VERBS


def objection(passage: Passage, join: Join) -> str | None:
    if join.construction not in ("participle", "reduced passive", "apposition"):
        return None
    dependent, head = passage[join.arc.dependent], passage[join.arc.head]
    clauses = (passage.first.last, passage.second)
    own, other = clauses if passage.side(dependent) == 0 else reversed(clauses)
    if other.tag and join.arc.label == "participle":
        other = Clause(passage, other.tag)
    if join.construction == "participle" and own.tense != other.tense and not _is_timeless(passage, join):
        return "The sentences are in different tenses, and a participle would put them at the same time."
    if join.construction == "apposition" and own.tense == "past" != other.tense and not _is_dated(passage, own):
        return "Without its verb, what was once true would read as true now."
    renames_predicate = "noun" in join.variant and (head == other.predicate or "trailing" in join.variant)
    if renames_predicate and own.tense == "present" and other.tense == "past" and other.predicate is not None:
        return "Without its verb, what is true now would read as true then."
    if head == passage.first.last.head and join.mention is not None:
        return _dangling(passage, join)
    return None


def _is_timeless(passage: Passage, join: Join) -> bool:
    return "comment" in join.variant or passage[join.arc.dependent].lemma == "include"


def _is_dated(passage: Passage, clause: Clause) -> bool:
    return any(word.entity == "DATE" for word in passage.subtree(clause.head))


def _dangling(passage: Passage, join: Join) -> str | None:
    host = passage.first.last
    describes_subject = host.predicate is not None or (host.is_passive and not passage.child(host.head, "dobj"))
    if join.construction != "participle" and not describes_subject:
        return "The closing phrase would seem to describe the last noun, not the subject."
    last = next(word for word in reversed(passage.words_of(0)) if not word.is_punctuation)
    second = passage.second
    is_ongoing = join.construction == "participle" and bool(second.auxiliaries) and is_indefinite(passage, last)
    is_state = is_ongoing or join.variant.startswith("adjective")
    if is_state and last.pos == "NOUN" and last != host.predicate and last.entity not in ("DATE", "TIME"):
        return "The closing phrase would seem to describe the last noun, not the subject."
    if join.construction == "participle" and host.predicate is not None and host.predicate.pos == "ADJ":
        return "The closing phrase would read as a consequence of the first sentence."
    if join.construction == "reduced passive" and host.is_passive and (host.tense, second.tense) == ("past", "present"):
        return "The sentences are in different tenses, and a participle would put them at the same time."
    for word in (last, *passage.ancestors(last)):
        inner = Clause(passage, word)
        if word == host.head or passage.second.head.lemma in SPEECH_VERBS:
            break
        if inner.subject is None or host.subject is None:
            continue
        describes_subject = passage[word.head] == host.predicate and inner.subject.tag[0] == "W"
        if not describes_subject and passage.same_thing(inner.subject, host.subject) < 0.5:
            return "The closing phrase would seem to belong to the clause just before it."
    return None
