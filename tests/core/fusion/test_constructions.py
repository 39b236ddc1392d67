"""Each row: two sentences, a construction, and the exact fusion that it must give."""

import pytest

ROWS = [
    ("The ferry left at noon. | It reached Oban at six.", "shared subject", "The ferry left at noon and reached Oban at six."),
    ("The ferry left at noon. | But it never reached Oban.", "shared subject", "The ferry left at noon but never reached Oban."),
    ("She sold the farm and bought a boat. | She sailed to Crete.", "shared subject", "She sold the farm, bought a boat and sailed to Crete."),
    ("She sold the farm and left her home town, Cork. | She sailed to Crete.", "shared subject", "She sold the farm, left her home town, Cork, and sailed to Crete."),
    ("She studied law in Cork. | In 1998, she joined a bank.", "shared subject", "She studied law in Cork and in 1998 joined a bank."),
    ("The hall seats 200 people. | It’s open on Sundays.", "shared subject", "The hall seats 200 people and is open on Sundays."),
    ("The bell was cast in 1620. | It was repaired in 1890.", "shared auxiliary", "The bell was cast in 1620 and repaired in 1890."),
    ("The farm grows barley. | The farm grows oats.", "shared verb", "The farm grows barley and oats."),
    ("She was born in Cork. | She was born on 4 May 1950.", "shared verb", "She was born in Cork on 4 May 1950."),
    ("The gate was locked. | The shed was locked.", "shared predicate", "The gate and the shed were locked."),
    ("The coach said the team was tired. | He said the pitch was wet.", "shared attribution", "The coach said the team was tired and that the pitch was wet."),
    ("The jury praised Helen Marsh. | She teaches music in York.", "relative clause", "The jury praised Helen Marsh, who teaches music in York."),
    ("The miners wanted higher pay. | They walked out on Friday.", "relative clause", "The miners, who wanted higher pay, walked out on Friday."),
    ("Divers found the wreck. | Storms had buried it in sand.", "relative clause", "Divers found the wreck, which storms had buried in sand."),
    ("Reporters met the farmer. | Her barn had burned down.", "relative clause", "Reporters met the farmer, whose barn had burned down."),
    ("The crew rescued nine sailors. | Two of them were injured.", "relative clause", "The crew rescued nine sailors, two of whom were injured."),
    ("He moved to Bergen. | There he built boats.", "where or when", "He moved to Bergen, where he built boats."),
    ("The river froze in January. | This stopped all trade.", "which clause", "The river froze in January, which stopped all trade."),
    ("The river froze in January. | This stopped all trade.", "participle", "The river froze in January, stopping all trade."),
    ("The band toured for a year. | After that, the singer left.", "which clause", "The band toured for a year, after which the singer left."),
    ("The zoo keeps many birds. | These include owls and storks.", "participle", "The zoo keeps many birds, including owls and storks."),
    ("The club signed Marco Bell. | He is a young goalkeeper.", "apposition", "The club signed Marco Bell, a young goalkeeper."),
    ("Anna Holt is the mayor of Derby. | She opened the fair.", "apposition", "Anna Holt, the mayor of Derby, opened the fair."),
    ("Visitors climb a tower. | The tower was built in 1410.", "reduced passive", "Visitors climb a tower built in 1410."),
    ("She was born in Cork. | She studied law in Dublin.", "reduced passive", "Born in Cork, she studied law in Dublin."),
    ("The runner won easily. | She finished in two hours.", "participle", "The runner won easily, finishing in two hours."),
    ("“We are ready,” the pilot said. | She added that the wind was light.", "participle", "“We are ready,” the pilot said, adding that the wind was light."),
    ("Prices rose in every region. | Some towns doubled their rents.", "absolute", "Prices rose in every region, with some towns doubling their rents."),
    ("They bought a table. | The table was old.", "adjective", "They bought an old table."),
    ("The plan was cheap. | However, the council rejected it.", "conjunction", "The plan was cheap, but the council rejected it."),
    ("The boiler failed. | As a result, the school closed.", "conjunction", "The boiler failed, so the school closed."),
    ("The match ended early. | This was because the lights failed.", "conjunction", "The match ended early because the lights failed."),
    ("The garden grows rare herbs. | For example, it grows lovage.", "examples", "The garden grows rare herbs, such as lovage."),
    ("The leak was not in the roof. | It was in the wall.", "not X but Y", "The leak was not in the roof but in the wall."),
    ("Some members voted for the plan. | Others voted against it.", "while", "Some members voted for the plan, while others voted against it."),
    ("The museum opened in 1990. | However, the museum closed in 2001.", "pronoun", "The museum opened in 1990, but it closed in 2001."),
    ("The wind dropped. | The boats went out.", "coordination", "The wind dropped, and the boats went out."),
    ("We took the long road. | Because the bridge was shut.", "fragment", "We took the long road, because the bridge was shut."),
    ("The wind dropped. | The boats went out.", "semicolon", "The wind dropped; the boats went out."),
]  # fmt: skip


@pytest.mark.parametrize(("sentences", "construction", "expected"), ROWS, ids=[row[2] for row in ROWS])
def test_a_construction_gives_the_editors_sentence(fusions, sentences, construction, expected):
    assert fusions(sentences).get(expected) == construction, fusions(sentences)


@pytest.mark.parametrize(
    ("sentences", "construction"),
    [
        ("The nurse bought a car. | The doctor bought a car.", "shared predicate"),
        ("The shop sells old maps. | The shop sells lamps.", "shared verb"),
        ("They rescued a sailor. | The sailor was alive.", "adjective"),
        ("Rain fell all day. | Tom stayed at home.", "absolute"),
        ("The dog barked. | The cat slept.", "shared subject"),
        ("The ferry left at noon. | Owls hunt at night.", "fragment"),
        ("A man came in. | A man went out.", "shared subject"),
        ("The city has a cathedral. | It was built in 1300.", "shared subject"),
        ("The school runs classes. | It can be hard for parents to attend.", "shared subject"),
        ("Robin Hale joined the firm. | However, Hale left in June.", "pronoun"),
    ],
)
def test_a_construction_keeps_out_where_it_would_say_something_else(fusions, sentences, construction):
    found = fusions(sentences)
    assert found
    assert construction not in found.values(), found
