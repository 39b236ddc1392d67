from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

from core.fusion.pair import Marks, Pair
from core.learning.decision import Decision, Origin, Reason, Role, Shown, Verdict
from core.learning.records import Tally

HUT = Pair("The hut’s roof leaks.", "It is old.")


def accepted(pair=HUT, **details):
    return Decision(pair=pair, verdict=Verdict.ACCEPTED, **{"fused": "The old roof leaks.", **details})


def rejected(pair=HUT, **details):
    return Decision(pair=pair, verdict=Verdict.REJECTED, **details)


def test_every_field_of_a_decision_comes_back(store):
    decision = rejected(
        Pair("Pears 🍐 grow.", "They fall.", ("One.", "Two."), "Three."),
        fused="Pears 🍐 grow and fall.",
        construction="shared subject",
        reason=Reason.AWKWARD,
        shown=(Shown("Pears 🍐 grow and fall.", "shared subject"),),
        marks=Marks(keep=("Pears",), drop=("grow",), max_words=9),
        who="Ada",
        role=Role.REVIEWER,
        comment="Flat.",
        article="pears.txt",
        model=3,
        at=datetime(2025, 3, 1, 9, 30, 1, 17, tzinfo=timezone(timedelta(hours=5))),
    )
    store.decisions.record(decision)
    assert list(store.decisions.everything()) == [decision]


def test_recording_a_decision_twice_stores_it_once(store):
    decision = accepted()
    assert [store.decisions.record(decision, decision), store.decisions.record(decision)] == [1, 0]


def test_a_rejection_is_found_after_the_text_moves_and_is_rewrapped(store):
    store.decisions.record(rejection := rejected())
    moved = Pair("The hut's  roof\nleaks.", "It is old.", before=("New context.",))
    assert store.decisions.rejections([moved, Pair("The hut is dry.", "It is old.")]) == {moved: [rejection]}


def test_a_rejection_taken_back_stays_in_the_history_but_not_in_force(store):
    rejection = rejected(article="hut.txt")
    store.decisions.record(rejection)
    store.decisions.record(withdrawal := rejection.withdrawal(), accepted(Pair("A b.", "C d."), article="other.txt"))
    assert store.decisions.rejections([HUT]) == {}
    assert store.decisions.history("hut.txt") == [rejection, withdrawal]


def test_fusing_a_pair_later_lifts_its_rejection(store):
    store.decisions.record(rejected(), accepted())
    assert store.decisions.rejections([HUT]) == {}


def test_an_undone_acceptance_teaches_again_once_redone(store):
    decision = accepted()
    store.decisions.record(decision, decision.withdrawal())
    assert store.decisions.teachable(limit=9) == []
    store.decisions.record(redone := decision.again())
    assert store.decisions.teachable(limit=9) == [redone]


def test_an_overruled_decision_does_not_stand_even_if_it_arrives_last(store):
    decision = accepted()
    store.decisions.record(ruling := rejected(role=Role.REVIEWER, supersedes=decision.id))
    store.decisions.record(decision)
    assert store.decisions.about(HUT) == [ruling]
    assert store.decisions.acceptance().overall == Tally(0, 1)


def test_bulk_acceptance_teaches_nothing_and_makes_no_retraining_due(store):
    store.decisions.record(accepted(bulk=True))
    assert (store.decisions.teachable(limit=9), store.models.state().pending) == ([], 0)


def test_acceptance_counts_standing_judgements_by_day_and_construction(store):
    monday, tuesday = (datetime(2025, 3, day, 12, tzinfo=UTC) for day in (3, 4))
    undone = accepted(construction="participle", at=tuesday)
    store.decisions.record(
        accepted(construction="apposition", at=monday),
        rejected(construction="apposition", at=tuesday),
        accepted(origin=Origin.MERGE, at=tuesday),
        undone,
    )
    store.decisions.record(undone.withdrawal())
    acceptance = store.decisions.acceptance()
    assert acceptance.overall == Tally(2, 1)
    assert acceptance.by_day == ((date(2025, 3, 3), Tally(1, 0)), (date(2025, 3, 4), Tally(0, 1)))
    assert acceptance.by_construction == (("apposition", Tally(1, 1)),)


def test_browsing_filters_and_pages_newest_first(store):
    rises = [rejected(Pair(f"Rents rose {number}%.", "Wages fell.")) for number in range(5)]
    store.decisions.record(*rises, accepted(), rejected(Pair("Rents rose.", "Wages fell.")))
    assert store.decisions.browse(containing="%", skip=1, limit=2) == [rises[3], rises[2]]
    assert [found.pair for found in store.decisions.browse(verdict=Verdict.ACCEPTED)] == [HUT]


def test_a_log_longer_than_a_page_is_read_whole_and_in_order(store):
    log = [accepted(Pair(f"Item {number} sold.", "It was cheap.")) for number in range(2100)]
    store.decisions.record(*log)
    assert list(store.decisions.everything()) == log


def test_forgetting_a_pair_leaves_no_trace_of_its_text_in_the_file(store):
    secret = accepted(Pair("Zanzibar Quill resigned.", "He left."), fused="Zanzibar Quill resigned and left.")
    neighbour = accepted(replace(HUT, before=(secret.pair.first, secret.pair.second)))
    store.decisions.record(secret, secret.withdrawal(), secret.again(), neighbour)
    assert b"Zanzibar" in store.database.path.read_bytes()
    store.decisions.forget([replace(secret.pair, after="Other context.")])
    assert list(store.decisions.everything()) == [replace(neighbour, pair=HUT)]
    assert store.decisions.acceptance().overall == Tally(1, 0)
    assert not any(b"Zanzibar" in file.read_bytes() for file in store.database.path.parent.iterdir())
