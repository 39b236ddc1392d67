import pytest

from core.errors import DovetailError
from core.fusion.pair import Pair
from core.learning.decision import Decision, Verdict
from core.learning.model import Model
from core.learning.records import SHIPPED, Agreement
from db import models

PAIR = Pair("The mill shut.", "It reopened.")


def publish(store, weight=1.0, revision=None):
    return store.models.publish(
        Model(ranker={"new feature": weight}, gate={}),
        revision=store.models.state().revision if revision is None else revision,
        examples=1,
        agreement=Agreement(total=2, before=1, after=2),
        changes=["Participles now rank above coordinations."],
    )


def test_a_published_model_is_live_and_is_the_shipped_one_with_the_taste_added(store):
    store.decisions.record(Decision(pair=PAIR, verdict=Verdict.REJECTED))
    assert store.models.state().pending == 1
    number = publish(store)
    assert store.models.in_use() == (
        number,
        Model(ranker={**Model.shipped().ranker, "new feature": 1}, gate=Model.shipped().gate),
    )
    assert store.models.state().pending == 0


def test_an_earlier_model_or_the_shipped_one_can_be_restored(store):
    first, second = publish(store, 1.0), publish(store, 2.0)
    store.models.use(first)
    assert store.models.in_use()[1].ranker["new feature"] == 1.0
    store.models.use(SHIPPED)
    assert store.models.in_use() == (SHIPPED, Model.shipped())
    assert [record.number for record in store.models.records()] == [second, first]
    with pytest.raises(DovetailError, match="no model 9"):
        store.models.use(9)


def test_a_model_is_discarded_if_an_example_was_deleted_while_it_trained(store):
    store.decisions.record(Decision(pair=PAIR, verdict=Verdict.REJECTED))
    revision = store.models.state().revision
    store.decisions.forget([PAIR])
    assert (publish(store, revision=revision), store.models.records()) == (None, [])


def test_a_model_for_other_features_gives_way_and_its_decisions_are_pending_again(store, monkeypatch):
    store.decisions.record(Decision(pair=PAIR, verdict=Verdict.REJECTED))
    number = publish(store)
    monkeypatch.setattr(models, "FEATURE_VERSION", models.FEATURE_VERSION + 1)
    assert (store.models.state().live_model, store.models.state().pending) == (SHIPPED, 1)
    with pytest.raises(DovetailError, match="another release"):
        store.models.use(number)
