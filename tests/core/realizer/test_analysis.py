import pytest

from core.realizer.form_json import to_json


def lemmas(form):
    return sorted(node.lemma for node in form.walk())


def child(form, role):
    return next(each for each in form.children if each.role == role)


def test_a_form_has_no_function_word_that_is_the_realizers_to_choose(form_of):
    form = form_of("The judge who has been helping us said that she wants to give a prize to the winner.")
    assert lemmas(form) == ["", "give", "help", "judge", "prize", "say", "she", "want", "we", "winner"]


def test_a_form_has_no_word_order(form_of):
    assert to_json(form_of("In June, the mill closed.")) == to_json(form_of("The mill closed in June."))


def test_a_passive_has_the_roles_of_its_active(form_of):
    passive = form_of("The bridge was built by the monks.")
    assert (child(passive, "subject").lemma, child(passive, "object").lemma) == ("monk", "bridge")
    assert passive.features["voice"] == "passive"


def test_names_and_numbers_are_single_words(form_of):
    assert lemmas(form_of("Priya Nair earned $4 million.")) == ["$4 million", "Priya Nair", "earn"]


def test_conjuncts_carry_their_rank(form_of):
    first = child(form_of("We bought ropes, pegs and maps."), "object")
    assert {each.lemma: each.features["rank"] for each in first.children} == {"peg": "2", "map": "3"}


def test_a_matched_frame_labels_roles_and_takes_over_its_preposition(form_of):
    form = form_of("The thief stole it from the farmer.")
    assert form.features["frame"].startswith("steal")
    assert (child(form, "subject").features["theta"], child(form, "oblique").features["theta"]) == ("Agent", "Source")
    assert "from" not in lemmas(form)


def test_a_frame_does_not_match_an_argument_of_the_wrong_type(form_of):
    lexicon = "zorble: Agent[animate] V Theme"
    assert "frame" in form_of("The farmer has zorbled the wheat.", lexicon).features
    assert "frame" not in form_of("The idea has zorbled the wheat.", lexicon).features


@pytest.mark.parametrize(("lexicon", "kind"), [("", None), ("vlogger: person", "person")])
def test_a_domain_lexicon_types_its_terms(form_of, lexicon, kind):
    assert child(form_of("The vlogger left.", lexicon), "subject").features.get("type") == kind
