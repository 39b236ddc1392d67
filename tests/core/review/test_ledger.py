from dataclasses import replace
from datetime import timedelta

import pytest

from core.learning.decision import Decision, Reason, Verdict
from core.review.ledger import Ledger
from tests.core.documents.samples import opened
from tests.core.review.samples import HUT, HUT_FUSED, proposed


@pytest.fixture
def proposal():
    return proposed(opened(HUT), HUT_FUSED)


def answer(proposal, *decisions):
    return Ledger(proposals=(proposal,), decisions=decisions).answer(proposal)


def test_undoing_an_answer_opens_the_proposal_and_redoing_it_closes_it(proposal):
    accepted = proposal.acceptance(who="Ben")
    undone, redone = accepted.withdrawal(), accepted.again()
    assert answer(proposal, accepted) == accepted
    assert answer(proposal, accepted, undone) is None
    assert answer(proposal, accepted, undone, redone) == redone


def test_an_answer_counts_though_the_reviewers_clock_is_slow(proposal):
    rejected = replace(proposal.rejection(who="Ben"), at=proposal.at - timedelta(hours=3))
    assert answer(proposal, rejected) == rejected


def test_a_withdrawn_proposal_stays_withdrawn_when_an_approval_arrives(proposal):
    withdrawal = proposal.withdrawal(who="Ada")
    assert answer(proposal, withdrawal, proposal.acceptance(who="Ben")) == withdrawal


def test_the_editors_later_decision_settles_it_unless_it_faults_another_wording(proposal):
    outright = Decision(pair=proposal.pair, verdict=Verdict.ACCEPTED, fused="The small hut is warm.")
    assert answer(proposal, outright) == outright
    assert answer(proposal, replace(outright, at=proposal.at - timedelta(days=1))) is None
    assert answer(proposal, replace(outright, verdict=Verdict.REJECTED, reason=Reason.AWKWARD)) is None


def test_the_answer_to_one_proposal_is_not_the_answer_to_another(proposal):
    other = proposed(opened(HUT), "The small hut is warm.")
    assert Ledger(proposals=(proposal, other), decisions=(other.acceptance(who="Ben"),)).answer(proposal) is None


def test_history_says_who_did_what_newest_first(proposal):
    rejected = proposal.rejection(who="Ben", reason=Reason.AWKWARD, comment="Flat.")
    decisions = (rejected, rejected.withdrawal(), proposal.acceptance(who="Cy", wording="The small hut is warm."))
    history = Ledger(proposals=(proposal,), decisions=decisions).history()
    assert [(event.who, event.action, event.comment, event.superseded) for event in history] == [
        ("Cy", "Amended", "", False),
        ("Ben", "Undid", "", False),
        ("Ben", "Rejected (awkward)", "Flat.", True),
        ("Ada", "Proposed", "", False),
    ]
