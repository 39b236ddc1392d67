"""The real pipeline and the shipped weights, whatever those are, taught by simulated editors."""

from dataclasses import replace
from datetime import timedelta

import pytest

from core.fusion import gate
from core.fusion.pair import Marks, Pair
from core.learning.adaptation.adapting import Incumbent, Refusal, adapt
from core.learning.adaptation.cases import Case
from core.learning.adaptation.learners import RankerLearner
from core.learning.adaptation.lessons import by_pair, study
from core.learning.adaptation.validation import trials
from core.learning.decision import Decision, Origin, Reason, Verdict, now
from core.learning.model import Model
from core.learning.taste import with_taste

PEOPLE = ["Anna Berg", "Maria Costa", "Helen Ward", "Laura Finch", "Sarah Okafor", "Emma Novak", "Julia Marsh"]
ROLES = ["judge", "banker", "teacher", "pilot", "surgeon", "diplomat", "soldier"]
THINGS = ["Kestrel House", "Alder Mill", "Orwell Tower", "Fenwick Hall", "Marlow Bridge", "Ashby Castle", "Elm Lodge"]
KINDS = ["school", "hotel", "prison", "hospital", "museum", "factory", "warehouse"]
HIRINGS = [
    Pair(f"The {firm} hired {person}.", f"She is a former {role}.")
    for firm in ("firm", "bank")
    for person, role in zip(PEOPLE, ROLES, strict=True)
]
PURCHASES = [
    Pair(f"The {buyers} bought {thing}.", f"It is a former {kind}.")
    for buyers in ("brothers", "developers")
    for thing, kind in zip(THINGS, KINDS, strict=True)
]
UNSEEN_HIRING = Pair("The club hired Alice Moreno.", "She is a former referee.")
UNSEEN_PURCHASE = Pair("The investors bought Rowan House.", "It is a former convent.")


@pytest.fixture(scope="module")
def desk(fuser):
    class Desk:
        def wording(self, pair, construction):
            return next(a.candidate.text for a in fuser.alternatives(pair) if a.candidate.construction == construction)

        def accepts(self, pairs, construction, **details):
            return [
                Decision(pair=pair, verdict=Verdict.ACCEPTED, fused=self.wording(pair, construction), **details)
                for pair in pairs
            ]

        def rejects(self, pairs, construction, reason):
            return [replace(d, verdict=Verdict.REJECTED, reason=reason) for d in self.accepts(pairs, construction)]

        def lessons(self, decisions):
            return list(study(by_pair(decisions), fuser))

        def teach(self, decisions, cases=(), **options):
            return adapt(self.lessons(decisions), fuser, cases, **options)

        def taught(self, adaptation):
            return fuser.using(with_taste(fuser.model, adaptation.taste))

    return Desk()


def order(fuser, pair):
    return [candidate.construction for candidate in fuser.fuse(pair).candidates]


def confidence(fuser, pair, construction):
    alternative = next(a for a in fuser.alternatives(pair) if a.candidate.construction == construction)
    return gate.confidence(fuser.model.gate, alternative.gate_features)


@pytest.fixture(scope="module")
def favourite(fuser):
    return order(fuser, UNSEEN_HIRING)[0]


@pytest.fixture(scope="module")
def underdog(favourite):
    return "relative clause" if favourite == "apposition" else "apposition"


def test_a_construction_that_is_always_picked_comes_first_on_unseen_pairs_and_the_change_is_told(desk, underdog):
    adaptation = desk.teach(desk.accepts(HIRINGS, underdog))
    assert order(desk.taught(adaptation), UNSEEN_HIRING)[0] == underdog
    assert adaptation.agreement.after > adaptation.agreement.before
    assert adaptation.changes[0].lower().startswith(f"{underdog}s now rank above")


@pytest.mark.parametrize("taste", [("apposition", "relative clause"), ("relative clause", "apposition")])
def test_a_taste_that_depends_on_context_moves_the_programs_own_optimum(desk, taste):
    fuser = desk.taught(desk.teach(desk.accepts(HIRINGS, taste[0]) + desk.accepts(PURCHASES, taste[1])))
    for pair, wanted in zip((UNSEEN_HIRING, UNSEEN_PURCHASE), taste, strict=True):
        optimum = next(iter(fuser.search(fuser.analyse(pair)).alternatives(fuser.model.ranker)))
        assert order(fuser, pair)[0] == optimum.candidate.construction == wanted


def test_an_awkward_construction_falls_below_the_others_and_below_leaving_the_pair(desk, fuser, favourite):
    taught = desk.taught(desk.teach(desk.rejects(HIRINGS, favourite, Reason.AWKWARD)))
    assert order(taught, UNSEEN_HIRING)[0] != favourite
    assert confidence(taught, UNSEEN_HIRING, favourite) < min(0.5, confidence(fuser, UNSEEN_HIRING, favourite))


def test_rejecting_one_construction_raises_none_of_its_rivals(desk, favourite, underdog):
    ranker = desk.teach(desk.rejects(HIRINGS[:5], favourite, Reason.CHANGES_MEANING)).taste.ranker
    assert ranker[f"join={favourite}"] < 0
    assert f"join={underdog}" not in ranker


def test_keeping_pairs_separate_closes_the_gate_on_their_construction_and_leaves_the_ranker(desk, fuser, favourite):
    adaptation = desk.teach(desk.rejects(HIRINGS, favourite, None))
    taught, other = desk.taught(adaptation), (Pair("The mill shut in May.", "It reopened in June."), "shared subject")
    assert not adaptation.taste.ranker
    assert not taught.fuse(UNSEEN_HIRING).suggest
    assert confidence(taught, *other) == pytest.approx(confidence(fuser, *other), abs=0.05)


def test_an_edited_text_trains_towards_the_nearest_fusion_and_one_that_cuts_teaches_cutting(desk, fuser):
    pair = Pair("The firm hired Anna Berg on Monday after a long search.", "She is a former judge.")
    reworded = Decision(pair=HIRINGS[0], verdict=Verdict.ACCEPTED, fused="The firm hired Anna Berg, a retired judge.")
    cut = Decision(pair=pair, verdict=Verdict.ACCEPTED, fused="The firm hired Anna Berg, a judge.")
    hoarder = fuser.using(Model(ranker={"word retained=True": 1.0, "word retained=False": 1.0}, gate={}))
    [nearest], [cutting] = study(by_pair([reworded, cut]), hoarder)
    assert nearest.subject.candidate.text == "The firm hired Anna Berg, a former judge."
    extra = "word retained=False"
    assert any(p.better.get(extra, 0) < p.worse.get(extra, 0) for p in cutting.preferences)


def test_a_comma_splice_is_no_vote_for_the_semicolon(desk):
    splice = "The firm hired Anna Berg, she is a former judge."
    [[lesson]] = desk.lessons([Decision(pair=HIRINGS[0], verdict=Verdict.ACCEPTED, fused=splice)])
    assert ";" not in lesson.subject.candidate.text


def test_examples_that_cannot_be_used_are_passed_over(desk):
    [accepted] = desk.accepts(HIRINGS[:1], "apposition")
    wrong_marks = replace(accepted, marks=Marks(keep=("not in the pair",)))
    never_ours = Decision(pair=HIRINGS[1], verdict=Verdict.REJECTED, reason=Reason.AWKWARD, fused="Hired, a judge was.")
    assert desk.lessons([wrong_marks, never_ours]) == [[], []]


def test_mined_examples_teach_the_ranker_but_not_the_gate(desk, underdog):
    taste = desk.teach(desk.accepts(HIRINGS[:4], underdog, origin=Origin.MERGE)).taste
    assert (bool(taste.ranker), bool(taste.gate)) == (True, False)


def test_choices_with_no_pattern_earn_only_a_nudge_where_a_habit_earns_the_whole_change(desk):
    def changes_borne_out(decisions):
        pairs = desk.lessons(decisions)
        *changes, _ = trials(RankerLearner({"join=relative clause": 5.1, "join=apposition": 5.0}, unit=1.0), pairs)
        return len(changes)

    pairs, choices = HIRINGS + PURCHASES, ["apposition", "relative clause"] * 14
    noise = [desk.accepts([pair], choice)[0] for pair, choice in zip(pairs, choices, strict=True)]
    assert changes_borne_out(noise) <= 1 < changes_borne_out(desk.accepts(pairs, "apposition"))


def test_no_model_is_made_that_fails_a_case_which_the_shipped_one_passes(desk, fuser):
    pair = Pair("The council met on Tuesday.", "It approved the budget.")
    hidden = next(a.candidate for a in fuser.alternatives(pair) if a.candidate not in fuser.fuse(pair).candidates)
    pairs = [Pair(f"The council met on {day}.", pair.second) for day in ("Monday", "Friday", "Sunday", "Thursday")]
    pairs += [Pair(one.first, "It approved the plan.") for one in pairs]
    decisions, case = desk.accepts(pairs, hidden.construction), Case(pair, never=(hidden.text,))
    assert not case.is_passed_by(desk.taught(desk.teach(decisions)))
    result = desk.teach(decisions, [case])
    assert isinstance(result, Refusal) or case.is_passed_by(desk.taught(result))


def test_a_model_that_is_worse_than_the_live_one_on_the_latest_decisions_is_refused(desk, favourite, underdog):
    live = desk.taught(desk.teach(desk.accepts(HIRINGS, underdog))).model
    decisions = desk.accepts(HIRINGS[:12], favourite, at=now() - timedelta(days=2))
    decisions += desk.accepts(HIRINGS[12:], underdog)
    result = desk.teach(decisions, incumbent=Incumbent(live, now() - timedelta(days=1)))
    assert isinstance(result, Refusal)
    assert "latest decisions" in result.reason
