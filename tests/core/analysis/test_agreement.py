import pytest

from core.analysis.agreement import Animacy, Gender, Number, Person, agreement, is_empty_it


@pytest.fixture
def features(parser):
    """Of the word in square brackets."""

    def features(marked, **options):
        sentence = parser.parse(marked.replace("[", "").replace("]", ""))
        return agreement(sentence, next(w for w in sentence if w.span.start == marked.index("[")), **options)

    return features


@pytest.mark.parametrize(
    ("marked", "animacy"),
    [
        ("We thanked the [nurse].", Animacy.PERSON),
        ("They hired Priya [Nair] in May.", Animacy.PERSON),
        ("We wrote to Dr [Okonjo].", Animacy.PERSON),
        ("[Vennick] is a painter from Hull.", Animacy.PERSON),
        ("They rescued [two] of the miners.", Animacy.PERSON),
        ("She joined the [committee].", Animacy.GROUP),
        ("He works for the Labour [Party].", Animacy.GROUP),
        ("They found a [fox].", Animacy.ANIMAL),
        ("She moved to [Leeds].", Animacy.PLACE),
        ("[Alice] is a village in the hills.", Animacy.PLACE),
        ("They were taken to a [hospital].", Animacy.PLACE),
        ("It closed in [1987].", Animacy.TIME),
        ("He bought a [kettle].", Animacy.THING),
    ],
)
def test_animacy(features, marked, animacy):
    assert features(marked).animacy is animacy


@pytest.mark.parametrize(
    ("marked", "gender"),
    [
        ("Helen [Brandt] runs the lab.", Gender.FEMININE),
        ("Mr [Brandt] keeps the books.", Gender.MASCULINE),
        ("I met her [niece].", Gender.FEMININE),
        ("I met the [doctor].", Gender.UNKNOWN),
        ("Dr [Helen] keeps the books.", Gender.UNKNOWN),
        ("The [chairman], Helen Brandt, resigned.", Gender.UNKNOWN),
        ("The [pump] broke.", Gender.NEUTER),
    ],
)
def test_gender_is_given_only_where_the_words_show_it(features, marked, gender):
    assert features(marked).gender is gender


@pytest.mark.parametrize(
    ("marked", "number"),
    [
        ("The [pumps] broke.", Number.PLURAL),
        ("The [pump] and the valve broke.", Number.PLURAL),
        ("The [pump] or the valve broke.", Number.SINGULAR),
        ("She is a [singer] and actor.", Number.SINGULAR),
        ("The United [States] is large.", Number.SINGULAR),
        ("The [band] were late.", Number.PLURAL),
        ("[Most] of the pumps broke.", Number.PLURAL),
        ("[Most] of the water leaked.", Number.SINGULAR),
    ],
)
def test_number(features, marked, number):
    assert features(marked).number is number


def test_the_head_of_a_list_stands_for_all_of_it_unless_wanted_alone(features):
    whole, first = (features("[She] and I were late.", alone=alone) for alone in (False, True))
    assert (whole.number, whole.person) == (Number.PLURAL, Person.FIRST)
    assert (first.number, first.person, first.gender) == (Number.SINGULAR, Person.THIRD, Gender.FEMININE)


@pytest.mark.parametrize(
    ("text", "empty"),
    [
        ("It was raining.", True),
        ("It began to rain.", True),
        ("It is hard to say why.", True),
        ("It is thought that the ship sank.", True),
        ("It seems that nobody came.", True),
        ("It is unclear whether the plan will work.", True),
        ("It took three years to build the dam.", True),
        ("She made it clear that she would go.", True),
        ("It was Helen who found the wreck.", True),
        ("It is hard.", False),
        ("It is thought to be Roman.", False),
        ("It is likely to close.", False),
        ("It said that work would start in May.", False),
        ("It is a pump that runs on diesel.", False),
        ("It took place in May.", False),
        ("She made it in a day.", False),
    ],
)
def test_empty_it(parser, text, empty):
    sentence = parser.parse(text)
    assert [is_empty_it(sentence, word) for word in sentence if word.lower == "it"] == [empty]
