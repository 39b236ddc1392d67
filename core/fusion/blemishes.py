"""What makes a true and grammatical fusion clumsy. The ranker and the gate both weigh these."""

import re
from collections.abc import Callable, Collection
from itertools import pairwise

from core.analysis.sentence import Word
from core.fusion.clause import SUBJECTS, Clause
from core.fusion.connectives import connective
from core.fusion.constructions.anchors import shared_subject
from core.fusion.draft import Draft
from core.fusion.guard.run_ons import strung_clauses
from core.fusion.join import Join
from core.fusion.vocabulary import ATTITUDE_VERBS, SPEECH_VERBS

_LONGEST_ASIDE = 10
_MOST_CLAUSES = 4
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ")
_BAD = frozenset(
    (
        "follows a break",
        "follows a forecast",
        "repeats its verb",
        "piles up openers",
        "unlikely subject",
        "hangs far down",
        "muddled series",
        "supplies a contrast",
        "trails a belief",
    )
)


def blemishes(draft: Draft) -> list[str]:
    return [name for name, applies in _BLEMISHES.items() if applies(draft)]


def are_bad(found: Collection[str], join: Join) -> bool:
    """A shared subject is found again behind another clause; the anchor of a "which" or a participle may not be."""
    is_adrift = "reaches over a clause" in found and join.construction != "shared subject"
    return is_adrift or not _BAD.isdisjoint(found)


def repeats_its_verb(draft: Draft) -> bool:
    """ "He said it was late and said that he would go." """
    passage = draft.passage
    verbs = passage.first.last.head, passage.second.head
    is_same = verbs[0].lemma == verbs[1].lemma != "be"
    is_written = all(verb.index not in draft.join.gone for verb in verbs)
    return is_same and is_written and draft.join.conjunction == "and" and shared_subject(passage) is not None


def _piles_up_openers(draft: Draft) -> bool:
    """ "…, and born in Hull, he…": a clause or participle before the second subject is first read with the first."""
    opener = [head for head in draft.passage.second.opener if head.index not in draft.join.gone]
    has_verb = any(word.pos in ("VERB", "AUX") for head in opener for word in draft.passage.subtree(head))
    return has_verb and draft.join.conjunction == "and"


def _runs_on(draft: Draft) -> bool:
    passage, join = draft.passage, draft.join
    if join.arc.label not in ("conjunct", "subordinate", "absolute"):
        return strung_clauses(passage) > 3
    between_verbs = [
        word
        for word in passage
        if word.label == "cc" and word.lower == join.conjunction and word.index not in {*join.gone, *join.replacements}
        if word.head in (clause.head.index for main in (passage.first, passage.second) for clause in _chain(main))
    ]
    most = 3 if join.conjunction == "but" else 2
    return strung_clauses(passage) > most or bool(between_verbs) or len(re.findall(r"\band\b", draft.text)) > 3


def _chain(clause: Clause) -> tuple[Clause, ...]:
    return (clause, *clause.conjuncts)


def _follows_a_break(draft: Draft) -> bool:
    """What comes after a colon or a lone dash runs to the end of the sentence, so it would take in the second too."""
    marks = [word.text for word in draft.passage.words_of(0) if word.text in (":", "–", "—")]
    is_open = ":" in marks or len(marks) % 2 == 1
    return is_open and draft.join.arc.label in ("conjunct", "subordinate", "absolute")


def _has_too_many_clauses(draft: Draft) -> bool:
    return sum(word.label in SUBJECTS for word in draft.passage) > _MOST_CLAUSES


def _echoes(draft: Draft) -> bool:
    """A verb or a phrase that stood twice in two sentences now stands twice in one."""
    passage, written = draft.passage, draft.tree.written - draft.join.replacements.keys()
    sides = [[word for word in passage.words_of(side) if word.index in written] for side in (0, 1)]
    if draft.join.construction == "while":
        return False
    verb = passage.second.head
    predicates = [clause.predicate and clause.predicate.pos for clause in (passage.first, passage.second)]
    is_noticed = verb.lemma not in ("be", "have") or (predicates == ["ADJ", "ADJ"] and draft.join.mention is not None)
    if is_noticed and verb in sides[1] and any(w.lemma == verb.lemma and w.pos == verb.pos for w in sides[0]):
        return True
    phrases = [{(a.lemma, b.lemma) for a, b in pairwise(w) if a.pos in _CONTENT and b.pos in _CONTENT} for w in sides]
    subject = passage.second.subject
    if (
        subject
        and subject in sides[1]
        and any(word.lower == subject.lower and word.pos in ("NOUN", "PROPN") for word in sides[0])
    ):
        return True
    return bool(phrases[0] & phrases[1])


def _goes_back_in_time(draft: Draft) -> bool:
    """ "And" and a closing participle tell a story forwards."""
    passage, join = draft.passage, draft.join
    if join.conjunction != "and" and join.construction != "participle":
        return False
    if passage.goes_back_in_years:
        return True
    first, second = passage.first.last, passage.second
    describes = first.head.lemma == "be" and second.is_passive
    return _time(second) < _time(first) and not describes


def _follows_a_forecast(draft: Draft) -> bool:
    """ "The airline may cut routes and lost money last year." """
    return (
        draft.join.conjunction == "and"
        and (draft.passage.first.last.tense, draft.passage.second.tense) == ("modal", "past")
        and draft.passage.first.last.verb.lower not in ("would", "could")
    )


def _time(clause: Clause) -> int:
    is_perfect = any(word.lemma == "have" for word in clause.auxiliaries)
    if clause.verb.lower in ("will", "'ll"):
        return 5
    return (2 if clause.tense == "past" else 4) - is_perfect


def _shares_an_unlikely_subject(draft: Draft) -> bool:
    """ "The winner was Ann Reed and lives in Hull": what follows is about the name, not about the role."""
    first = draft.passage.first.last
    if draft.join.mention is None or draft.join.arc.head != first.head.index or first.subject is None:
        return False
    named = first.predicate or draft.passage.child(first.head, "oprd")
    return named is not None and named.pos == "PROPN" and first.subject.pos != "PROPN" and first.subject.tag != "PRP"


def _reaches_over_a_clause(draft: Draft) -> bool:
    """The second sentence must find its subject, or its "which", behind another clause."""
    passage, join = draft.passage, draft.join
    reaches = join.construction in ("shared subject", "participle", "which clause", "absolute")
    if not (reaches or join.variant.endswith("trailing")) or passage.first.tag:
        return False
    head = passage[join.arc.head]
    return any(word.label in SUBJECTS and word.head > head.index for word in passage.words_of(0))


def _hangs_on_a_predicate(draft: Draft) -> bool:
    """ "She is the mayor of Hull, who…" """
    join, noun = draft.join, draft.passage[draft.join.arc.head]
    is_parted = join.arc.label == "apposition" and draft.passage.child(noun, "prep") is not None
    return noun.label == "attr" and join.set_off and (join.arc.label == "relative" or is_parted)


def _hangs_far_down(draft: Draft) -> bool:
    """The noun is in a subordinate clause, or is parted from its "who" or "that" by other words."""
    passage, join = draft.passage, draft.join
    noun = passage[join.arc.head]
    if join.mention is None or join.mention.first != noun.index:
        return False
    is_parted = join.features.get("antecedent") == "person" and passage.child(noun, "prep", "acl") is not None
    last = next(word for word in reversed(passage.subtree(noun)) if not word.is_punctuation)
    has_nearer = join.features.get("antecedent") == "thing" and not join.set_off and last.pos == "NOUN" and last != noun
    return (
        has_nearer
        or (is_parted and join.set_off)
        or any(word.label in ("relcl", "advcl") for word in passage.ancestors(noun))
    )


def _interrupts(draft: Draft) -> bool:
    passage, join = draft.passage, draft.join
    noun, dependent = passage[join.arc.head], passage[join.arc.dependent]
    if join.mention is None or join.mention.first != noun.index or "at the end" in join.variant:
        return False
    aside = [word for word in passage.words_of(passage.side(dependent)) if _is_written(draft, word)]
    is_plain = not any(word.text == "," for word in (*passage.subtree(noun), *aside))
    is_action = passage.side(dependent) == 1 and passage.second.report is not None
    return len(aside) > _LONGEST_ASIDE or not is_plain or is_action or noun != passage.first.subject


def _is_written(draft: Draft, word: Word) -> bool:
    return word.index not in draft.join.gone and word != draft.passage.stops[draft.passage.side(word)]


def _is_a_loose_link(draft: Draft) -> bool:
    """ "With", "while" and a phrase for "This is…" say how two claims relate, which little in the text confirms."""
    join, second = draft.join, draft.passage.second
    if join.construction == "absolute":
        return join.variant not in ("has", "-ing") or len(draft.passage.words_of(1)) > 12 or bool(second.conjuncts)
    if join.conjunction == "while":
        pronoun = second.subject is not None and second.subject.lower == "others"
        return not (pronoun or "same frame" in join.cues or len(join.cues) > 1 or "comparison" in join.variant)
    return join.variant in ("comment, noun", "comment, place", "place understood", "noun, trailing")


def _supplies_a_contrast(draft: Draft) -> bool:
    """A "but" that stands for no word of the author's."""
    join = draft.join
    return join.conjunction == "but" and join.construction != "not X but Y" and connective(draft.passage) is None


def _trails_a_belief(draft: Draft) -> bool:
    """ "She runs the firm, believing that…" turns what she thinks into her reason."""
    is_belief = draft.passage.second.head.lemma in ATTITUDE_VERBS - SPEECH_VERBS
    return is_belief and draft.join.variant == "-ing, trailing"


def _has_a_muddled_series(draft: Draft) -> bool:
    passage = draft.passage
    is_simple = passage.first.head.lemma != "be" and not any(word.text == "," for word in passage.words_of(0))
    return "opening a series" in draft.join.variant and not (is_simple and passage.first.tense == passage.second.tense)


_BLEMISHES: dict[str, Callable[[Draft], bool]] = {
    "runs on": _runs_on,
    "follows a break": _follows_a_break,
    "too many clauses": _has_too_many_clauses,
    "echoes": _echoes,
    "repeats its verb": repeats_its_verb,
    "piles up openers": _piles_up_openers,
    "goes back in time": _goes_back_in_time,
    "follows a forecast": _follows_a_forecast,
    "unlikely subject": _shares_an_unlikely_subject,
    "reaches over a clause": _reaches_over_a_clause,
    "hangs on a predicate": _hangs_on_a_predicate,
    "hangs far down": _hangs_far_down,
    "interrupts": _interrupts,
    "loose link": _is_a_loose_link,
    "supplies a contrast": _supplies_a_contrast,
    "trails a belief": _trails_a_belief,
    "muddled series": _has_a_muddled_series,
}
