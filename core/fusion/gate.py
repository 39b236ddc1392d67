"""Whether a fusion is worth offering unasked: a logistic score, and the cases in which it never is."""

import math
import re
from collections.abc import Iterator

from core.fusion.blemishes import are_bad, blemishes
from core.fusion.connectives import connective
from core.fusion.constructions.anchors import shared_subject
from core.fusion.context import shape
from core.fusion.draft import Draft
from core.fusion.eagerness import Eagerness
from core.fusion.features import Features, score
from core.fusion.pair import Pair
from core.fusion.passage import Passage
from core.style import HouseStyle

THRESHOLDS = {Eagerness.CAUTIOUS: 0.75, Eagerness.BALANCED: 0.52, Eagerness.EAGER: 0.3}
_MOST_WORDS_SAVED = 6
_SURE_OF_THE_MERGER = 0.72
SAYS_IT_ONCE = "says a repeated subject and verb once"


def is_hopeless(pair: Pair, style: HouseStyle) -> bool:
    """The cheap first gate, which spares the parser."""
    return len(pair.first.split()) + len(pair.second.split()) - _MOST_WORDS_SAVED > style.longest_sentence


def confidence(weights: Features, features: Features) -> float:
    return 1 / (1 + math.exp(-max(-30.0, min(30.0, score(weights, features)))))


def may_offer(draft: Draft, style: HouseStyle) -> bool:
    """Whatever the score, some fusions are only given when asked for."""
    passage, join = draft.passage, draft.join
    if len(draft.text.split()) > style.longest_sentence or join.construction == "semicolon":
        return False
    is_well_parsed = passage.first.is_statement and (passage.second.is_statement or join.construction == "fragment")
    return is_well_parsed and not any(objects(draft) for objects in _RESERVATIONS)


def gate_features(draft: Draft) -> Features:
    passage, join = draft.passage, draft.join
    features = dict.fromkeys(_facts(draft), 1.0)
    features["words"] = len(draft.text.split()) / 20
    features["chance of the merger"] = join.mention.probability if join.mention else 0.0
    features["commas"] = min(passage.text.count(","), 4) / 2
    return features


def _facts(draft: Draft) -> Iterator[str]:
    passage, join = draft.passage, draft.join
    yield from ("bias", f"join={join.construction}", f"join={join.construction}/{join.variant}")
    for name, clause, side in (("first", passage.first, 0), ("second", passage.second, 1)):
        words = passage.words_of(side)
        yield f"{name} length={min(len(words) // 5, 6)}"
        yield f"{name} shape={shape(clause)}"
        yield f"{name} clauses={min(sum(word.label.startswith('nsubj') for word in words), 3)}"
        yield from (f"{name} has conjuncts" for _ in clause.conjuncts[:1])
        yield from (f"{name} has an opener" for _ in clause.opener[:1])
        yield from (f"{name} has {word.text}" for word in words if word.text in ('"', ";", ":", "–", "("))
    found_blemishes = blemishes(draft)
    yield f"blemishes={min(len(found_blemishes), 2)}"
    yield from (f"blemish={name}" for name in found_blemishes)
    yield from (f"join={join.construction}&{cue}" for cue in _circumstances(draft))
    if join.construction in ("shared verb", "shared attribution") and not found_blemishes:
        yield SAYS_IT_ONCE
    yield f"ties={min(_ties(passage), 2)}"
    if join.mention:
        yield f"mention={join.mention.basis}, sure={join.mention.probability > _SURE_OF_THE_MERGER}"
    if found := connective(passage):
        yield f"connective={found.relation}"
    if passage.first.tense != passage.second.tense:
        yield "tenses differ"


def _circumstances(draft: Draft) -> Iterator[str]:
    passage, second = draft.passage, draft.passage.second
    yield f"length={min(len(draft.text.split()) // 9, 4)}"
    yield f"subjects={min(sum(word.label.startswith('nsubj') for word in passage), 4)}"
    yield f"shared subject={shared_subject(passage) is not None}"
    yield f"same tense={passage.first.tense == second.tense}"
    yield f"opener={bool(second.opener)}"
    yield f"second subject={second.subject.pos if second.subject else 'none'}"
    yield f"subject takes up={_taken_up(passage)}"
    yield f"shapes alike={shape(passage.first.last) == shape(second)}"
    yield f"first shape={shape(passage.first.last)}"
    yield f"second shape={shape(second)}"
    yield f"second is short={len(passage.words_of(1)) < 12}"
    yield f"first is short={len(passage.words_of(0)) < 12}"
    yield f"first opens with a conjunction={passage[0].lower in ('and', 'but', 'so')}"


def _taken_up(passage: Passage) -> str:
    """What the second sentence's subject stands for in the first."""
    subject = passage.second.subject
    if subject is None or subject.label == "expl" or passage.is_empty_it(subject):
        return "no subject"
    mention = passage.child(subject, "poss") or subject
    chance, word = max((passage.same_thing(word, mention), word.index) for word in passage.words_of(0))
    if chance < 0.4:
        return "nothing"
    return f"{'the subject' if passage[word] == passage.first.last.subject else 'another noun'} as {mention.tag[:3]}"


def _is_aimless(draft: Draft) -> bool:
    """An "and" that the author did not ask for must at least tie two clauses that share something."""
    passage, join = draft.passage, draft.join
    if join.construction != "coordination" or join.gone:
        return False
    return not _ties(passage)


def _ties(passage: Passage) -> int:
    """How many of the second sentence's nouns and pronouns take up something in the first."""
    earlier, later = ([w for w in passage.words_of(side) if w.pos in ("NOUN", "PROPN", "PRON")] for side in (0, 1))
    return sum(
        any((a.lemma == b.lemma and b.pos != "PRON") or passage.same_thing(a, b) > 0.5 for a in earlier) for b in later
    )


def _runs_into_speech(draft: Draft) -> bool:
    speaks = [bool(re.search(r"^[“\"‘]|[:,] [“\"‘][A-Z]", sentence.text)) for sentence in draft.passage.sentences]
    return speaks[1] or (speaks[0] and draft.join.arc.label not in ("participle", "relative"))


def _buries_the_news(draft: Draft) -> bool:
    """An article's first sentence does not become an aside, unless it only says who someone is."""
    passage = draft.passage
    opens_article = not passage.pair.before and bool(passage.pair.after)
    return opens_article and passage.side(passage[draft.join.arc.dependent]) == 0 and passage.first.head.lemma != "be"


def _breaks_series(draft: Draft) -> bool:
    """Three sentences in a row that open with the same two words, or that count off points, are meant as a set."""
    pair = draft.passage.pair
    texts = (*pair.before[-1:], pair.first, pair.second, pair.after)
    openings = [tuple(text.lower().split()[:2]) for text in texts]
    counts = sum(bool(re.match(r"(?:First|Second|Third|Finally|Lastly)(?:ly)?,", text)) for text in texts)
    is_refrain = openings[-3] == openings[-2] and openings.count(openings[-2]) > 2
    return counts > 1 or (is_refrain and draft.join.construction != "shared verb")


def _is_badly_blemished(draft: Draft) -> bool:
    return are_bad(blemishes(draft), draft.join)


def _guesses_at_a_fragment(draft: Draft) -> bool:
    """Only "And…", "Which…", "Because…" and their kin say how a fragment belongs to the sentence before it."""
    opening = draft.passage.words_of(1)[0]
    says_how = opening.tag in ("CC", "WDT", "WP") or opening.label == "mark" or opening.pos == "ADV"
    return draft.join.construction == "fragment" and not (says_how and draft.join.variant.startswith("afterthought"))


_RESERVATIONS = (
    _is_aimless,
    _runs_into_speech,
    _buries_the_news,
    _breaks_series,
    _is_badly_blemished,
    _guesses_at_a_fragment,
)
