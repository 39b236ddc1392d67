from dataclasses import replace

import pytest

from app.review.files import read_review, save_decisions, send, take_in
from core.errors import DovetailError
from core.review.ledger import Ledger
from core.review.review_file import ReviewFile
from tests.core.documents.samples import opened
from tests.core.review.samples import ARTICLE, HUT_FUSED, MILL_FUSED, agenda, proposed


@pytest.fixture
def review():
    article = opened(ARTICLE)
    proposals = proposed(article, HUT_FUSED, pair=1), proposed(article, MILL_FUSED, pair=3, who="")
    return ReviewFile.of(agenda(article, *proposals), title="hut.txt", sender="Ada")


def accepting(review, number, who):
    return replace(review, decisions=(*review.decisions, review.entries[number].proposal.acceptance(who=who)))


def test_a_file_that_comes_back_twice_adds_only_what_is_new(store, review, tmp_path):
    send(store, review, tmp_path / "sent", article="/desk/hut.txt")
    once = accepting(review, 0, "Ben")
    twice = accepting(once, 1, "Ben")
    assert [take_in(store, each, open_article="/other.txt").new for each in (once, once, twice, once)] == [1, 0, 1, 0]
    ledger = store.proposals.ledger(articles=["/desk/hut.txt"], pair_keys=())
    assert (len(ledger.proposals), len(ledger.decisions)) == (2, 2)


def test_two_reviewers_of_one_file_keep_each_others_decisions(review, tmp_path):
    for number, who in enumerate(("Ben", "Cy")):
        save_decisions(accepting(review, number, who), tmp_path / "shared")
    assert [decision.who for decision in read_review(tmp_path / "shared").decisions] == ["Ben", "Cy"]


def test_another_review_is_never_overwritten(review, tmp_path):
    newer = ReviewFile.of(review.entries, title="hut.txt", sender="Ada")
    (tmp_path / "shared").write_bytes(newer.to_bytes())
    with pytest.raises(DovetailError, match="replaced by another review"):
        save_decisions(review, tmp_path / "shared")
    assert read_review(tmp_path / "shared") == newer


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "gone", tmp_path):
        with pytest.raises(DovetailError, match="no such file"):
            read_review(path)


def test_deleting_an_example_erases_its_proposal_too(store, review):
    hut, mill = review.ledger.proposals
    store.proposals.record(Ledger(proposals=(hut, mill)))
    store.decisions.forget([hut.pair])
    assert store.proposals.ledger(articles=[""], pair_keys=()).proposals == (mill,)
