import pytest

from app.learning.storage import open_store
from core.fusion.pair import Pair
from core.learning.decision import Decision, Verdict


@pytest.fixture
def store():
    return open_store()


@pytest.fixture
def hiring():
    """An acceptance of an apposition about someone."""

    def decision(name):
        pair = Pair(f"The firm hired {name}.", "She is a former judge.")
        fused = f"The firm hired {name}, a former judge."
        return Decision(pair=pair, verdict=Verdict.ACCEPTED, fused=fused, construction="apposition")

    return decision
