import re
from itertools import product

import pytest

from core.analysis.coreference.resolver import Mention, Resolver


@pytest.fixture(scope="module")
def resolve(parser):
    """Takes sentences parted by ‖, and also returns the mentions whose heads are in square brackets."""
    resolver = Resolver.shipped()

    def resolve(marked):
        texts = marked.split(" ‖ ")
        sentences = list(parser.parse_all(re.sub(r"[\[\]]", "", text) for text in texts))
        mentions = [
            Mention(number, next(w.index for w in sentences[number] if w.span.start == bracket.start() - 2 * before))
            for number, text in enumerate(texts)
            for before, bracket in enumerate(re.finditer(r"\[", text))
        ]
        return resolver.resolve(sentences), *mentions

    return resolve


@pytest.mark.parametrize(
    "marked",
    [
        "The firm hired Priya [Nair]. ‖ [She] is a former judge.",
        "[Researchers] tested the drug on mice. ‖ [Their] results were clear.",
        "[He] was born in Hull. ‖ [He] studied law.",
        "[I] bought a kettle. ‖ [My] sister never uses it.",
        "Helen [Brandt] runs the lab. ‖ [Brandt] joined in 2019.",
        "The National Health [Service] issued a warning. ‖ The [NHS] blamed dirty water.",
        "We hired a [guide]. ‖ The [guide] knew every path.",
        "They found a [wreck] near the harbour. ‖ This [wreck] dates from 1750.",
        "She moved to [Leeds]. ‖ The [city] has two universities.",
        "[Undertow] is a song by an Irish band. ‖ The [song] reached number four.",
        "We met the [mayor], Anna Reyes. ‖ [Reyes] was in a hurry.",
        "Helen [Brandt] runs the lab. ‖ The work is slow. ‖ The pay is poor. ‖ [She] loves it.",
        "[Anna] and Maria opened a shop. ‖ [They] sell maps.",
    ],
)
def test_mentions_of_one_thing_are_linked(resolve, marked):
    coreference, earlier, later = resolve(marked)
    assert coreference.probability(earlier, later) > 0.5


@pytest.mark.parametrize(
    "marked",
    [
        "Helen [Brandt] runs the lab. ‖ Peter [Brandt] keeps the books.",
        "Helen [Brandt] runs the lab. ‖ Brandt is busy. ‖ Peter [Brandt] keeps the books.",
        "Mrs [Brandt] runs the lab. ‖ Mr [Brandt] keeps the books.",
        "Leeds [University] opened a lab. ‖ [Leeds] is growing.",
        "New [York] is large. ‖ [York] is small.",
        "The [Bank] of Spain cut rates. ‖ The [Bank] of Italy held them.",
        "The north [wing] is closed. ‖ The south [wing] is open.",
        "The old [bridge] is closed. ‖ The new [bridge] is open.",
        "The Paris [office] is closed. ‖ The Berlin [office] is open.",
        "His [father] was a miner. ‖ Her [father] was a judge.",
        "A [man] was hurt. ‖ A [man] was arrested.",
        "Three [people] died. ‖ Three [people] were hurt.",
        "[He] was born in Hull. ‖ [She] studied law.",
    ],
)
def test_what_the_wording_tells_apart_is_never_linked(resolve, marked):
    coreference, earlier, later = resolve(marked)
    assert {earlier, later} <= set(coreference.mentions)
    assert coreference.probability(earlier, later) == 0


@pytest.mark.parametrize(
    "marked",
    [
        "The [match] was cancelled. ‖ [It] was raining.",
        "[Peter] thanked Maria. ‖ [She] smiled.",
        "The [nurse] dropped the tray. ‖ [It] broke.",
        "[Anna] and Maria opened a shop. ‖ [She] sells maps.",
    ],
)
def test_unlikely_links_get_a_low_chance(resolve, marked):
    coreference, earlier, later = resolve(marked)
    assert coreference.probability(earlier, later) < 0.25


def test_rival_antecedents_are_ranked_and_share_the_chance(resolve):
    coreference, anna, maria, she = resolve("[Anna] thanked [Maria]. ‖ [She] smiled.")
    (first, likelier), (second, other) = coreference.antecedents(she)
    assert (first, second) == (anna, maria)
    assert other < likelier <= 1 - other


def test_the_verb_sways_what_it_stands_for(resolve):
    chances = []
    for second in ("[It] was stolen in 1990.", "[It] also owns three statues."):
        coreference, painting, it = resolve(f"The museum bought a [painting]. ‖ {second}")
        chances.append(coreference.probability(painting, it))
    assert chances[0] > 3 * chances[1]


def test_chances_are_symmetric_and_bounded(resolve):
    (coreference,) = resolve("Helen Brandt, a chemist, met her son and his wife. ‖ They said that she looked well.")
    for first, second in product(coreference.mentions, repeat=2):
        assert 0 <= coreference.probability(first, second) == coreference.probability(second, first) <= 1


def test_a_word_that_heads_no_phrase_has_no_antecedents(resolve):
    coreference, dog, verb = resolve("The [dog] slept. ‖ It [snored].")
    assert (coreference.probability(dog, verb), coreference.antecedents(verb)) == (0, [])


def test_a_passage_without_phrases_resolves_to_nothing(resolve):
    assert resolve("Go! ‖ …")[0].mentions == ()
