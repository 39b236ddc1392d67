from core.evaluation.metrics import measure
from core.fusion.pair import Pair

PAIR, REFERENCE = Pair("Tom ran.", "He fell."), "Tom ran and fell."


def test_the_editors_words_score_in_full_whatever_their_punctuation():
    scores = measure([PAIR], [REFERENCE], [["Tom ran, and fell!"]])
    assert (scores.exact, scores.reworded, scores.sari, scores.spliced) == (100, 100, 100, 0)


def test_later_candidates_count_for_reach_and_unanswered_pairs_for_nothing():
    scores = measure([PAIR, PAIR], [REFERENCE] * 2, [["Tom ran; he fell.", "a", "b", REFERENCE], []])
    assert (scores.answered, scores.exact3, scores.reach, scores.spliced, scores.semicolons) == (50, 0, 50, 100, 100)
