import json
from dataclasses import replace

import pytest

from core.errors import DovetailError
from core.review.agenda import State
from core.review.review_file import ReviewFile
from tests.core.documents.samples import opened
from tests.core.review.samples import HUT, HUT_FUSED, agenda, proposed


@pytest.fixture
def review():
    article = opened(f"{HUT} The hut is dry 🍐.")
    proposals = proposed(article, HUT_FUSED, claim=True), proposed(article, "The hut is warm and dry 🍐.", pair=1)
    review = ReviewFile.of(agenda(article, *proposals), title="hut.txt", sender="Ada")
    return replace(review, decisions=(review.entries[0].proposal.acceptance(who="Ben", comment="Fine."),))


def test_nothing_is_lost_on_the_way_and_no_path_goes_along(review):
    assert ReviewFile.from_bytes(review.to_bytes()) == review
    assert b"/desk" not in review.to_bytes()


def test_an_acceptance_overtakes_the_proposal_that_shares_its_sentence(review):
    assert [entry.state for entry in review.agenda()] == [State.DECIDED, State.OVERTAKEN]
    undone = replace(review, decisions=(*review.decisions, review.decisions[0].withdrawal()))
    assert [entry.state for entry in ReviewFile.from_bytes(undone.to_bytes()).agenda()] == [State.OPEN] * 2


@pytest.mark.parametrize(
    "data", [b"", b"\xff\xfe\x00", b"[]", b'{"format": "other"}', b"[" * 100_000, b"PK\x03\x04"], ids=len
)
def test_other_files_are_refused(data):
    with pytest.raises(DovetailError, match="not a Dovetail review file"):
        ReviewFile.from_bytes(data)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda content: content.update(version=2), "newer release"),
        (lambda content: content["decisions"][0].update(first="Another sentence."), "answers none"),
        (lambda content: content["decisions"][0].update(supersedes=content["id"]), "answers none"),
        (lambda content: content["proposals"][0].update(fused="The hut is cold."), "not made of its pieces"),
        (lambda content: content["proposals"][0]["pieces"][0].update(start=1), "not in its two sentences"),
        (lambda content: content["proposals"].append(content["proposals"][0]), "twice"),
        (lambda content: content.update(title="\ud800"), "title"),
    ],
)
def test_a_file_that_does_not_add_up_is_refused_with_the_cause(review, damage, complaint):
    content = json.loads(review.to_bytes())
    damage(content)
    with pytest.raises(DovetailError, match=complaint):
        ReviewFile.from_bytes(json.dumps(content).encode())


def test_a_wrong_value_anywhere_gives_one_line_or_a_usable_review(review):
    content = json.loads(review.to_bytes())
    proposal, complaints = content["proposals"][0], []
    for holder in (content, proposal, proposal["pieces"][0], proposal["excerpt"], content["decisions"][0]):
        for name, sound in list(holder.items()):
            for holder[name] in (None, -1, "x", [[]], {}):
                try:
                    ReviewFile.from_bytes(json.dumps(content).encode()).agenda()
                except DovetailError as error:
                    complaints.append(str(error))
            holder[name] = sound
    assert complaints and not any("\n" in complaint for complaint in complaints)
