"""Each rule where it fires, and on a near twin where it must not."""

from dataclasses import replace

import pytest

from core.candidate import Inserted
from core.fusion.constructions.catalogue import CONSTRUCTIONS
from core.fusion.guard import (
    agreement,
    attachment,
    causes,
    facts,
    fit_to_fuse,
    participles,
    quotations,
    references,
    reparse,
    repetition,
    restriction,
    run_ons,
    scope,
    splices,
)
from core.fusion.pair import Marks, Pair

# The rule, the join (construction/variant), a pair that it refuses, words of its reason, and a pair that it allows.
JOIN_RULES = [
    (scope, "coordination/and", "Police said the driver fled. | The road reopened at noon.", "what was said", "The driver fled. | The road reopened at noon."),
    (scope, "coordination/and", "The road is shut. | The driver fled, police said.", "vouch", "The road is shut. | The driver fled."),
    (scope, "shared subject/and", "The clerk allegedly stole the cash. | He left town.", "hedge", "The clerk stole the cash. | He left town."),
    (scope, "shared auxiliary/and", "The roof was not repaired. | It was painted.", "negation", "The roof was repaired. | It was painted."),
    (scope, "shared subject/and", "The shops will close. | They sell bread.", "“will”", "The shop will close. | It sells bread."),
    (scope, "shared subject/and", "Few voters liked the plan. | They wanted a new park.", "“Few”", "The voters liked the plan. | They wanted a new park."),
    (scope, "shared subject/and", "In 1990, she left school. | She wrote a novel.", "date", "In 1990, she left school. | She wrote a novel in 1995."),
    (scope, "shared subject/and", "In Spain, she taught music. | She wrote a novel.", "place", "In Spain, she taught music. | She wrote a novel in Peru."),
    (scope, "coordination/and", "If it rains, the fair will move. | Tickets cost $5.", "“If”", "The fair will move. | Tickets cost $5."),
    (scope, "relative clause/subject, at the end, restrictive", "Police say they found a gun. | The gun holds six bullets.", "source", "Police found a gun. | The gun holds six bullets."),
    (restriction, "relative clause/subject, at the end, restrictive", "She prescribes antibiotics. | They kill bacteria.", "single out", "She prescribes a drug. | The drug kills bacteria."),
    (attachment, "relative clause/subject, at the end", "We met the aunt of the singer. | The aunt lives in Bath.", "“singer”", "We met the owner of the shop. | The owner lives in Bath."),
    (participles, "participle/-ing, trailing", "She lives in Rome. | She won a prize in 1990.", "tenses", "She raced in Rome. | She won a prize."),
    (participles, "participle/-ing, trailing", "She left when the guests arrived. | She slammed the door.", "clause just before", "She left at once. | She slammed the door."),
    (participles, "apposition/noun, at the end", "The firm employs Tom Reed. | He was a judge.", "true now", "The firm employs Tom Reed. | He is a judge."),
    (agreement, "shared subject/and", "The council meets on Monday. | They want a new park.", "agree", "The council meets on Monday. | It wants a new park."),
    (references, "relative clause/subject, second inside", "The baker hired a woman. | He has known her for years.", "“her”", "The baker hired a woman. | He has run the shop for years."),
    (references, "relative clause/subject, second inside", "The baker lit the oven. | He baked the bread.", "wrong order", "The baker lit the oven. | He had slept badly."),
    (repetition, "conjunction/but for contrast", "But the plan was cheap. | But the council refused.", "clash", "The plan was cheap. | But the council refused."),
    (run_ons, "coordination/and", "Tom sang and Ann played; the crowd cheered. | The lights failed and the show ended.", "run on", "Tom sang and Ann played. | The crowd cheered."),
]  # fmt: skip


def join_of(fuser, sentences, name, after=""):
    passage = fuser.analyse(Pair(*sentences.split(" | "), after=after))
    joins = (join for construction in CONSTRUCTIONS for join in construction(passage))
    return passage, next(join for join in joins if f"{join.construction}/{join.variant}" == name)


@pytest.mark.parametrize(("rule", "name", "refused", "reason", "allowed"), JOIN_RULES, ids=[r[2] for r in JOIN_RULES])
def test_a_rule_refuses_a_harmful_join_and_allows_its_twin(fuser, rule, name, refused, reason, allowed):
    assert reason in (rule.objection(*join_of(fuser, refused, name)) or "")
    assert rule.objection(*join_of(fuser, allowed, name)) is None


@pytest.mark.parametrize(
    ("sentences", "name", "harmed", "unharmed"),
    [
        ("The mill may close. | It employs 90 people.", "subject, second inside", "That is a third of the town.", "Talks go on."),
        ("Mr Ford thanked the plumber. | The plumber runs the shop.", "subject, at the end", "He was pleased.", "She was pleased."),
    ],
)  # fmt: skip
def test_the_next_sentence_keeps_pointing_to_the_same_thing(fuser, sentences, name, harmed, unharmed):
    assert "next sentence" in references.objection(*join_of(fuser, sentences, f"relative clause/{name}", harmed))
    assert references.objection(*join_of(fuser, sentences, f"relative clause/{name}", unharmed)) is None


def test_two_whole_clauses_need_a_conjunction(fuser):
    passage, join = join_of(fuser, "The wind dropped. | The boats went out.", "coordination/and")
    assert splices.objection(passage, join) is None
    assert "comma splice" in splices.objection(passage, replace(join, features={"conjunction": ""}))


def draft_of(fuser, sentences, construction, **marks):
    search = fuser.search(fuser.analyse(Pair(*sentences.split(" | "))), Marks(**marks))
    return next(d for d in search.alternatives({}).values() if d.join.construction == construction)


def reworded(draft, old, new):
    assert old in draft.text
    return replace(draft, pieces=tuple(replace(p, text=p.text.replace(old, new)) for p in draft.pieces))


def test_an_altered_quotation_is_refused(fuser):
    draft = draft_of(fuser, "She called it “a fine plan”. | She signed it.", "shared subject")
    assert quotations.objection(draft) is None
    assert "quotation" in quotations.objection(reworded(draft, "fine", "bad"))


def test_a_cause_needs_the_authors_word_for_it(fuser):
    stated = draft_of(fuser, "The boiler failed. | As a result, the school closed.", "conjunction")
    unstated = draft_of(fuser, "The boiler failed. | The school closed.", "coordination")
    assert causes.objection(stated) is None
    assert "cause" in causes.objection(reworded(unstated, "and", "so"))


def test_a_lost_note_or_an_invented_word_is_refused(fuser):
    draft = draft_of(fuser, "The mill shut.[1] | It reopened.", "shared subject")
    assert facts.objection(draft) is None
    assert "note" in facts.objection(reworded(draft, "[1]", ""))
    assert "“sadly”" in facts.objection(replace(draft, pieces=(*draft.pieces, Inserted(" sadly"))))


def test_a_verb_that_is_read_with_another_subject_is_refused(fuser):
    draft = draft_of(fuser, "The dog barked. | The baker slept.", "coordination")
    assert reparse.objection(draft, fuser.parser.parse(draft.text)) is None
    parsed = fuser.parser.parse(draft.text)
    baker = next(word for word in parsed if word.text == "baker")
    misread = replace(parsed, words=tuple(replace(w, label="dep") if w == baker else w for w in parsed))
    assert "“dog” for the subject of “slept”" in reparse.objection(draft, misread)


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("Who knows?", "Nobody does.", "question"),
        ("She said: “We will stay.", "We will fight.”", "quotation"),
        ("She stood up.", "“We will stay.”", "who is speaking"),
        ("The end " * 70 + "came.", "It was late.", "120 words"),
        ("1234", "It was late.", "no words"),
        ("**The shop shut.**", "It was late.", "stranded"),
        ("The shop shut.", "It was late. 🌙", "stranded"),
        ("The shop shut.", "It was —", "breaks off"),
    ],
)
def test_some_pairs_are_never_fused(first, second, reason):
    assert reason in fit_to_fuse.objection(Pair(first, second))


@pytest.mark.parametrize(
    "first", ["It shut (at 6 p.m.).", "It cost $4.2m", "He ran the U.S.-made pump.", "It shut.[2]"]
)
def test_a_stop_inside_a_sentence_strands_nothing(first):
    assert fit_to_fuse.objection(Pair(first, "It was late.")) is None


def test_closed_quotations_and_apostrophes_do_not_stop_a_fusion():
    assert fit_to_fuse.objection(Pair("She called it “fine” and 'fair'.", "The dogs’ owner didn’t.")) is None
