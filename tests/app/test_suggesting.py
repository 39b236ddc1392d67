from app.suggesting import Suggestion, suggest_for, without_overlaps
from core.documents.pairs import PairFinder
from core.documents.source import Format
from core.fusion.pair import Fusion
from tests.core.documents.samples import opened


def test_of_overlapping_pairs_the_more_confident_stays():
    pairs = PairFinder(opened("It is old. It is dry. It is far. It is low. It is wet.")).pairs()
    suggestions = [
        Suggestion(located, Fusion(pair=located.pair, confidence=confidence))
        for located, confidence in zip(pairs, (0.7, 0.8, 0.6, 0.9), strict=True)
    ]
    assert without_overlaps(suggestions) == [suggestions[1], suggestions[3]]


def test_everything_includes_pairs_that_are_not_offered(fuser):
    pairs = PairFinder(opened("Is the hut open? The hut is small. The hut is warm.")).pairs()
    assert [one.located for one in suggest_for(pairs, fuser, everything=True)] == pairs
    assert pairs[0] not in [one.located for one in suggest_for(pairs, fuser)]


def test_every_real_candidate_keeps_emphasis_code_and_notes_with_their_words(fuser):
    article = opened("The **mill** ran `v1.2` in May.<sup>2</sup> It reopened in *June*.[^3]", Format.MARKDOWN)
    (suggestion,) = suggest_for(PairFinder(article).pairs(), fuser, everything=True)
    assert suggestion.spelled_out().pair.first == "The mill ran v1.2 in May.[2]"
    assert suggestion.fusion.candidates
    for candidate in suggestion.fusion.candidates:
        article.apply(suggestion.located, candidate)
        places = [article.text.index(part) for part in ("**mill**", "`v1.2`", "<sup>2</sup>", "*June*", "[^3]")]
        assert places == sorted(places)
        assert (article.text.count("<sup>"), article.text.count("[^3]"), PairFinder(article).pairs()) == (1, 1, [])
        article.undo()


def test_no_version_loses_a_link(fuser):
    article = opened("The firm hired Priya Nair. [She](nair.html) is a former judge.", Format.MARKDOWN)
    (suggestion,) = suggest_for(PairFinder(article).pairs(), fuser, everything=True)
    assert 0 < len(suggestion.fusion.candidates) < len(fuser.fuse(suggestion.located.pair).candidates)
    assert all(" she " in candidate.text for candidate in suggestion.fusion.candidates)
