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
    "a new thing as it": ("The museum bought a sketch. | It is barely ten centimetres wide.", "and is barely", "The museum bought a sketch. | It plans to show it in May.", "and plans"),
    "a new thing that suits the verb": ("The village has a wooden bridge. | It was built in 1880.", "and was built", "The village has a wooden bridge. | It was built in 1880.", "bridge, built in 1880"),
    "an object as they": ("Parents wrote to the governors. | They have not replied.", "and have not", "Parents wrote to the school. | They have not paid.", "and have not"),
    "either man": ("Martin met Stefan at the airport. | He had lost his job.", "and had lost", "Martin met Anna at the airport. | He had lost his job.", "and had lost"),
    "a reported subject as it": ("The ministry insists that the water is safe. | It smells of diesel.", "which smells of diesel, insists", "The ministry insists that the water is safe. | It says that tests were done.", "and says"),
    "the hour as it": ("The train pulled out. | It was nearly three in the morning.", "and was nearly", "The train pulled out. | It was nearly empty.", "and was nearly"),
    "examples of the wrong kind": ("Several cities have introduced taxes. | Examples include Venice and Lisbon.", "such as", "Taxes have come to several cities. | Examples include Venice and Lisbon.", "cities, such as"),
    "a mutual verb": ("Tom married in Leeds. | Ann also married in Leeds.", "Tom and Ann", "Tom works in Leeds. | Ann also works in Leeds.", "Tom and Ann work in"),
    "a subject parsed under its auxiliary": ("The museum is closed on Mondays. | The gallery is also closed on Mondays.", "gallery is closed", "The museum is closed on Mondays. | The gallery is also closed on Mondays.", "and the gallery are closed"),
    "now as then": ("Until 1970, the island was a prison. | It is a popular resort.", "prison, a popular", "The island is a nature reserve. | It is a popular resort.", "a popular resort"),
    "a setting with no name": ("Before the war, he taught music. | He won a prize.", "music and won", "He taught music. | He won a prize.", "music and won"),
    "a past tense under to": ("The firm promised to repair the roof. | It cut the budget in May.", "roof and cut", "The firm promised to repair the roof. | It paid the builder in May.", "and paid"),
    "a past tense under will be": ("The cinema will be demolished in May. | It opened in 1931.", "and opened", "The cinema will be demolished in May. | It opened in 1931.", "which opened in 1931"),
    "a hedged noun": ("They hold a possible forgery. | The forgery was sold in May.", "forgery sold", "They hold a forgery. | The forgery was sold in May.", "forgery sold"),
    "people as which": ("Rescuers found the two climbers. | The climbers had slept in a cave.", "climbers, which", "Rescuers found the two skiers. | The skiers had slept in a cave.", "skiers, who"),
    "a pronoun with two owners": ("Mr Ibbot met Mr Voss. | However, the club needs Mr Ibbot.", "needs him", "Mr Ibbot wants to retire. | However, the club needs Mr Ibbot.", "but the club needs him"),
    "a gender from a name": ("Lucia Farrow broke the record. | However, Farrow's time was not ratified.", "her time", "Ms Farrow broke the record. | However, Ms Farrow's time was not ratified.", "but her time"),
    "two sources as one": ("The dam is sound, officials said. | The water is falling, farmers said.", "sound and the water", "The dam is sound, officials said. | The water is falling, officials said.", "sound and the water is falling, officials said."),
    "another's state as an absolute": ("She read the statement. | The room was shaking.", "statement, the room", "She read the statement. | Her voice was shaking.", "statement, her voice shaking"),
    "a second clause in an aside": ("They fled to Myanmar. | Myanmar is mainly Buddhist and the United Nations rates the Rohingya among the world's most persecuted groups.", "Myanmar, mainly", "They fled to Myanmar. | Myanmar is mainly Buddhist.", "Myanmar, which is mainly"),
    "not on a preposition": ("The fault lies not in the bulb. | It lies in the switch.", "bulb and in", "The fault lies not in the bulb. | It lies in the switch.", "not in the bulb but in the switch"),
    "one verb in two senses": ("The girl caught a bus. | She caught a cold.", "bus and a cold", "The girl made a soup. | She made a pudding.", "soup and a pudding"),
    "two mothers": ("Mr Crewe phoned his mother. | Mr Dace phoned his mother.", "whom", "Mr Crewe phoned the doctor. | Mr Dace had recommended the doctor.", "whom"),
    "a role as a named person": ("Mr Tull argued with Mr Wace. | However, the referee believed Mr Wace.", "he believed", "Mr Tull is a referee. | The referee lives in Hull.", "lives in Hull"),
    "examples of the last noun": ("The shop sells toys for pets. | For example, it sells rubber bones.", "such as", "The shop sells toys. | For example, it sells rubber bones.", "toys, such as rubber bones"),
    "an example of something else": ("Some birds migrate in autumn. | For example, swallows nest in barns.", "such as", "Some birds migrate in autumn. | For example, swallows migrate in autumn.", "birds, such as swallows, migrate"),
    "otherwise as or": ("The room was dusty. | Otherwise, it was pleasant.", ", or", "You must leave now. | Otherwise, you will miss the train.", ", or you will miss"),
    "has as is": ("She's moved to the coast. | She's happy there.", "Moved to", "She was raised on the coast. | She is a sailor.", "Raised on"),
    "a doubtful role": ("Lio Farrant may be the next captain. | Farrant scored twice.", "captain, who", "Lio Farrant is a winger. | Farrant scored twice.", "winger who"),
    "a person's name as which": ("The prize went to Danik Roswell. | Roswell grows giant leeks.", "which", "She moved to Bergen. | Bergen has a port.", "Bergen, which"),
    "a full stop as part of a word": ("She has a PhD. | She teaches in Hull.", "PhD. and", "She lives in the U.S. | She teaches in Ohio.", "U.S. and teaches"),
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
