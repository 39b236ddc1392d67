"""What each noun usually stands for: its animacy and its gender."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from core.analysis.animacy import KNOWN, Animacy
from scripts.coreference.gum import GoldDocument
from scripts.lexicons.wordnet import weighted_senses

GUM_ANIMACY = {
    "person": Animacy.PERSON,
    "organization": Animacy.GROUP,
    "animal": Animacy.ANIMAL,
    "place": Animacy.PLACE,
    "time": Animacy.TIME,
}

_BY_FILE = {
    "noun.person": Animacy.PERSON,
    "noun.animal": Animacy.ANIMAL,
    "noun.location": Animacy.PLACE,
    "noun.time": Animacy.TIME,
}
_BY_ANCESTOR = {
    Animacy.PERSON: "person.n.01 people.n.01",
    Animacy.ANIMAL: "animal.n.01 animal_group.n.01",
    Animacy.GROUP: "social_group.n.01 ethnic_group.n.01",
    Animacy.PLACE: "building.n.01 building_complex.n.01 housing.n.01 establishment.n.04 facility.n.01 area.n.05 "
    "road.n.01 path.n.02 bridge.n.01 stadium.n.01 workplace.n.01 defensive_structure.n.01 shelter.n.01 tower.n.01 "
    "geological_formation.n.01 body_of_water.n.01 land.n.04 land.n.02 location.n.01 planet.n.01 real_property.n.01",
}
_FEMALE = re.compile(r"(an? |the |your )?(\w+ )?(woman|female|girl|wife|mother|daughter|sister|lady)\b(?!'| or )")
_MALE = re.compile(r"(an? |the |your )?(\w+ )?(man|male|boy|husband|father|son|brother)\b(?!'| or )")
_WORDNET_VOTES = 4
"""WordNet's estimate counts as this many GUM documents."""


def noun_classes(wordnet: Any, gum: Iterable[GoldDocument]) -> Mapping[str, str]:
    """Percentages for each animacy, then m, f or -. Names keep their capitals, and are entries of their own."""
    votes = _gum_votes(gum)
    table = {}
    for name in wordnet.all_lemma_names("n"):
        spellings = defaultdict(list)
        for lemma, weight in weighted_senses(wordnet, name, "n"):
            spellings[lemma.name().replace("_", " ")].append((lemma.synset(), weight))
        for spelling, senses in spellings.items():
            if " " not in spelling or not spelling.islower():
                table[spelling] = f"{_percentages(senses, votes[spelling])} {_gender(spelling, senses)}"
    return table


def noun_fields(wordnet: Any) -> Mapping[str, str]:
    """The WordNet file that holds most of each common noun's use. Buildings are set apart from other artifacts."""
    table = {}
    for name in wordnet.all_lemma_names("n"):
        weights: defaultdict[str, float] = defaultdict(float)
        for lemma, weight in weighted_senses(wordnet, name, "n"):
            field = lemma.synset().lexname().removeprefix("noun.")
            if lemma.name().isalpha() and lemma.name().islower():
                building = field == "artifact" and _animacy(lemma.synset()) is Animacy.PLACE
                weights["building" if building else field] += weight
        if weights:
            table[name] = max(weights, key=weights.__getitem__)
    return table


def _gum_votes(gum: Iterable[GoldDocument]) -> defaultdict[str, Counter[Animacy]]:
    seen = {
        (document.name, word.lemma, GUM_ANIMACY.get(mention.kind, Animacy.THING))
        for document in gum
        for sentence in document.sentences
        for mention in sentence.mentions
        for word in sentence.parse
        if word.span == mention.head and word.pos == "NOUN"
    }
    votes: defaultdict[str, Counter[Animacy]] = defaultdict(Counter)
    for _, lemma, animacy in seen:
        votes[lemma][animacy] += 1
    return votes


def _percentages(senses: Sequence[tuple[Any, float]], votes: Counter[Animacy]) -> str:
    total = sum(weight for _, weight in senses)
    shares = dict.fromkeys(KNOWN, 0.0)
    for synset, weight in senses:
        shares[_animacy(synset)] += _WORDNET_VOTES * weight / total
    for animacy, count in votes.items():
        # GUM chooses among WordNet's senses. It has no groups of people, and calls a family a person.
        if animacy is Animacy.PERSON and shares[Animacy.GROUP] > shares[Animacy.PERSON]:
            shares[Animacy.GROUP] += count
        elif shares[animacy] or count > 1:
            shares[animacy] += count
    return " ".join(str(round(100 * share / sum(shares.values()))) for share in shares.values())


def _animacy(synset: Any) -> Animacy:
    if synset.lexname() in _BY_FILE:
        return _BY_FILE[synset.lexname()]
    above = {concept.name() for path in synset.hypernym_paths() for concept in path}
    return next((animacy for animacy, names in _BY_ANCESTOR.items() if above & set(names.split())), Animacy.THING)


def _gender(noun: str, senses: Sequence[tuple[Any, float]]) -> str:
    synset = next((synset for synset, _ in senses if _animacy(synset) is Animacy.PERSON), None)
    if synset is None or not noun.islower():
        return "-"
    above = {concept.name() for path in synset.hypernym_paths() for concept in path}
    if noun.endswith(("woman", "girl")) or "female.n.02" in above or _FEMALE.match(synset.definition()):
        return "f"
    if noun.endswith("man") and noun not in ("human", "layman", "freshman", "shaman"):
        return "m"
    return "m" if "male.n.02" in above or _MALE.match(synset.definition()) else "-"
