"""Pairs that invite a wrong merger or a wrong mark, each beside a twin that must still be joined."""

import pytest

from core.fusion.pair import Pair
from core.learning.model import Model

# A pair, words that none of its fusions may have, a twin, and words that one of the twin's must have.
MISREADINGS = {
    "a cleft": ("The road to peace is long. | It is trade that brings nations together.", "and is trade", "The road to peace is long. | It is a test that few pass.", "and is a test"),
    "one of several": ("Two staples of the diet are rice and fish. | Rice plays the larger role.", "and plays", "The staple of the diet is rice. | Rice plays a large role.", "plays a large role"),
    "a name after the pronoun": ("He was raised by his aunt, Ursula Meier. | Ursula later became a judge.", "and later became", "Ursula Meier raised him. | Ursula later became a judge.", "and later became"),
    "a country as he": ("Turkey is demanding the return of Gulen. | He is expected to face trial.", "Turkey, expected", "Gulen is demanding bail. | He is expected to face trial.", "and is expected"),
    "a person as it": ("Trigit flew in his own glider. | It was fitted with a radio.", "and was fitted", "The glider flew well. | It was fitted with a radio.", "and was fitted"),
    "not only": ("She is not only a chemist. | She wrote two novels.", "and wrote", "She is a chemist. | She wrote two novels.", "and wrote"),
    "there as an opener": ("She joined the board. | There she was a clerk.", "and there was", "She joined the board. | Later she was a clerk.", "and later was"),
    "thus before a participle": ("The knight found a sword. | Thus armed, he rode north.", "so armed", "The bridge was shut. | Thus, he rode north.", "so he rode"),
    "an order as a fragment": ("This is the new list. | For the old list see page two.", "list, for the old", "We left early. | Because the road was icy.", "because the road"),
    "a place for a state": ("She was in a crash in Leeds. | She is currently in hospital.", "Leeds, currently", "She is a nurse from Leeds. | She is currently in Spain.", "Leeds, currently"),
    "a comma left by however": ("Rehe was the last chief. | He was however, not the last speaker.", "was, not", "Rehe was the last chief. | He was, however, not the last speaker.", "was not the last"),
    "a comma after an opener": ("The wing is made of cloth. | As the air rises, the wing lifts the plane.", "rises the wing", "The wing is made of cloth. | As the air rises, the wing lifts the plane.", "rises, the wing"),
    "a group's members": ("The police closed the road. | They had found a bomb.", "police, which", "The police closed the road. | They had found a bomb.", "police, who"),
    "a note that stands apart": ("Many shirts were sold. [21] | The shop closed.", ". [21],", "Many shirts were sold.[21] | The shop closed.", "[21]"),
}  # fmt: skip


@pytest.mark.parametrize(("pair", "wrong", "twin", "right"), MISREADINGS.values(), ids=MISREADINGS)
def test_a_misreading_is_never_built(fusions, pair, wrong, twin, right):
    assert not [text for text in fusions(pair) if wrong in text]
    assert any(right in text for text in fusions(twin))


@pytest.mark.parametrize(
    ("construction", "reserved", "offered"),
    [
        ("shared subject", "He said the ferry was late. | He said the sea was rough.", "He said the ferry was late. | He added that the sea was rough."),
        ("coordination", "The ferry left. | When the ferry docked, the rain stopped.", "The ferry left. | At noon the ferry docked."),
        ("conjunction", "One ship was left: the ferry. | But the crew had gone.", "One ship was left. | But the crew had gone."),
        ("fragment", "The mosque stands in the old town. | Built in 1602 by the shah.", "We took the long road. | Because the bridge was shut."),
    ],
)  # fmt: skip
def test_a_badly_blemished_fusion_is_given_only_on_request(fuser, construction, reserved, offered):
    eager = fuser.using(Model(ranker={f"join={construction}": 9.0}, gate={"bias": 9.0}))
    fused = [eager.fuse(Pair(*sentences.split(" | "))) for sentences in (reserved, offered)]
    assert [fusion.candidates[0].construction for fusion in fused] == [construction] * 2
    assert [fusion.suggest for fusion in fused] == [False, True]
