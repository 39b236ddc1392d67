import pytest

from core.fusion.pair import Marks, Pair


@pytest.fixture
def fusions(fuser):
    """Every guarded fusion of "First. | Second.", as {text: construction}, whatever the weights."""

    def of(sentences, *, after="", **marks):
        pair = Pair(*sentences.split(" | "), after=after)
        alternatives = fuser.alternatives(pair, marks=Marks(**marks))
        return {one.candidate.text: one.candidate.construction for one in alternatives}

    return of
