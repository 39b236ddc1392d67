from core.candidate import Candidate, Inserted
from core.fusion.pair import Fusion, Pair
from core.learning.decision import Decision, Reason, Role, Verdict, heeding, last_word

PAIR = Pair("The hut is small.", "It is warm.")
AND, WHICH = "The hut is small and warm.", "The hut, which is small, is warm."
FUSION = Fusion(
    pair=PAIR,
    candidates=tuple(Candidate(pieces=(Inserted(text),), construction="", explanation="") for text in (AND, WHICH)),
    suggest=True,
)


def accept(text, **details):
    return Decision(pair=PAIR, verdict=Verdict.ACCEPTED, fused=text, **details)


def reject(text, reason=None, **details):
    return Decision(pair=PAIR, verdict=Verdict.REJECTED, fused=text, reason=reason, **details)


def outcome(*rejections):
    fusion = heeding(FUSION, rejections)
    return fusion.suggest, [candidate.text for candidate in fusion.candidates]


def test_a_pair_kept_separate_is_not_offered_but_can_still_be_asked_for():
    assert outcome(reject(AND)) == outcome(reject(AND, Reason.KEEP_SEPARATE)) == (False, [AND, WHICH])


def test_a_rejected_wording_is_never_shown_again():
    assert outcome(reject(WHICH, Reason.AWKWARD)) == (True, [AND])
    assert outcome(reject(AND, Reason.CHANGES_MEANING)) == (False, [WHICH])


def test_rejecting_every_wording_says_why_there_is_none():
    assert "rejected" in heeding(FUSION, [reject(text, Reason.AWKWARD) for text in (AND, WHICH)]).reason


def test_the_later_of_two_contradictory_decisions_counts():
    first, second = accept(AND), reject(AND, Reason.AWKWARD)
    assert (last_word([first, second]), last_word([second, first])) == ([second], [first])


def test_rejecting_one_wording_and_accepting_another_both_count():
    decisions = [reject(AND, Reason.AWKWARD), accept(WHICH)]
    assert last_word(decisions) == decisions


def test_a_reviewer_is_not_overruled_by_an_editor():
    ruling = reject(AND, role=Role.REVIEWER)
    assert last_word([accept(AND), ruling, accept(AND)]) == [ruling]
