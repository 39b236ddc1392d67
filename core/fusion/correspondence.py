"""Correspondence arcs: which phrase of the second sentence may merge with which of the first."""

from collections.abc import Iterator

from core.analysis.agreement import Animacy, Number
from core.analysis.animacy import likeliest, noun_shares
from core.analysis.sentence import Word
from core.analysis.similarity import is_kind_of, resnik
from core.fusion.clause import SUBJECTS
from core.fusion.join import Merger
from core.fusion.passage import Passage, agrees_in_number
from core.fusion.rivalry import is_contested, outranks_the_subject
from core.fusion.vocabulary import QUANTIFIERS
from core.text import OBJECT

_LEAST_CHANCES = {"name": 0.3, "description": 0.3, "pronoun": 0.6, "they": 0.72, "their": 0.72}
"""A plural pronoun has the most rivals, and may mean people who were never named."""
_SHARE_OF_BEST = 0.75
_CHANCE_OF_NO_ANTECEDENT = 0.1
_CHANCE_OF_A_WINNER = 0.9
_CHANCE_OF_A_LABEL = 0.6
_CHANCE_OF_A_PERSON = 0.4
_LEAST_RESNIK = 3.0
_POINTERS = frozenset(("the", "this", "that", "these", "those"))
_INNER_LABELS = ("compound", "nmod", "amod", "poss", "nummod", "case", "expl", "det")
_TITLES = frozenset(("mr", "mrs", "ms", "dr", "miss", "sir", "prof", "professor"))


def antecedents(passage: Passage, mention: Word) -> tuple[Merger, ...]:
    """The noun phrases of the first sentence that could stand for `mention` with nothing lost.

    Only the likeliest reading counts: a candidate built on another would change the meaning.
    """
    if mention.index not in passage.known_antecedents:
        passage.known_antecedents[mention.index] = tuple(_antecedents(passage, mention))
    return passage.known_antecedents[mention.index]


def word_merger(first: Word, second: Word) -> Merger:
    return Merger(first.index, second.index, "same word")


def _antecedents(passage: Passage, mention: Word) -> Iterator[Merger]:
    basis = _basis(passage, mention)
    if basis is None or OBJECT in passage.phrase(mention) or not _stands_free(passage, mention):
        return
    if mention != passage.second.subject and any(w.tag == "PRP$" for w in passage.children(mention, "poss")):
        return  # In "Crewe phoned his mother. Dace phoned his mother", "his" has a new owner.
    chances = {word: _chance(passage, word, mention) for word in passage.words_of(0) if _heads_noun_phrase(word)}
    floor = _LEAST_CHANCES.get(mention.lower, _LEAST_CHANCES[basis])
    least = max(floor, _SHARE_OF_BEST * max(chances.values(), default=0.0))
    for word, chance in chances.items():
        if chance < least or (basis == "pronoun" and is_contested(passage, word, mention)):
            continue
        if basis == "pronoun" or _adds_nothing(passage, word, mention):
            yield Merger(word.index, mention.index, basis, chance)


def _stands_free(passage: Passage, mention: Word) -> bool:
    """Not the tail of a hyphenated word that the parser cut in two."""
    start = passage.subtree(mention)[0].span.start
    return start == 0 or passage.sentences[1].text[start - 1] not in "-–/"


def _heads_noun_phrase(word: Word) -> bool:
    return word.label not in _INNER_LABELS and (word.pos in ("NOUN", "PROPN", "NUM") or word.tag == "PRP")


def _basis(passage: Passage, mention: Word) -> str | None:
    if mention.tag in ("PRP", "PRP$") or mention.lower in ("this", "these"):
        is_bare = all(word.is_punctuation for word in passage.children(mention))
        if mention.lower == "this" and mention.label != "nsubjpass" and not _is_classified(passage, mention):
            return None  # "This delayed…" means the whole of what was said.
        return "pronoun" if is_bare and not passage.is_empty_it(mention) else None
    if mention.pos == "PROPN" or _repeats_a_name(passage, mention):
        return "name"
    return "description" if mention.pos == "NOUN" and _is_definite(passage, mention) else None


def _repeats_a_name(passage: Passage, mention: Word) -> bool:
    """At the start of a sentence, where its capital proves nothing, a name may be tagged as a common noun."""
    return any(word.text == mention.text and word.pos == "PROPN" for word in passage.words_of(0)[1:])


def _is_classified(passage: Passage, subject: Word) -> bool:
    predicate = passage.child(passage[subject.head], "attr")
    return predicate is not None and passage.subtree(predicate)[0].lower in ("a", "an", "one")


def _is_definite(passage: Passage, noun: Word) -> bool:
    """A bare noun counts: "Shares fell. Shares closed at…". A second "a man" or "two men" is someone else."""
    determiners = passage.children(noun, "det", "nummod", "predet")
    return all(word.lower in _POINTERS for word in determiners[:1]) and not any(
        word.lower in QUANTIFIERS | {"other", "more", "such"} for word in passage.children(noun)
    )


def _chance(passage: Passage, word: Word, mention: Word) -> float:
    if _repeats(passage, word, mention):
        return 1.0
    chance = passage.same_thing(word, mention)
    if mention.tag in ("PRP", "PRP$") and chance:
        if not _can_stand_for(passage, mention, word):
            return 0.0
        if outranks_the_subject(passage, word, mention):
            return _CHANCE_OF_A_WINNER
        return chance / (chance + passage.best_rival(word, mention) + _CHANCE_OF_NO_ANTECEDENT)
    is_plain = _labels_what_was_defined(passage, word, mention) or _opens_a_list(passage, word, mention)
    return max(chance, _CHANCE_OF_A_LABEL) if is_plain else chance


def _can_stand_for(passage: Passage, pronoun: Word, word: Word) -> bool:
    ours, theirs = passage.agreement(pronoun), passage.agreement(word)
    is_thing = theirs.animacy in (Animacy.THING, Animacy.PLACE, Animacy.TIME) and word.pos != "PROPN"
    if ours.animacy is Animacy.PERSON:
        is_owned = theirs.animacy is not Animacy.PERSON and passage.child(word, "poss") is not None
        is_place = theirs.animacy is Animacy.PLACE and likeliest(noun_shares(word.text)) is Animacy.PLACE
        return agrees_in_number(ours, theirs) and not (is_thing or is_owned or is_place or _is_title(passage, word))
    is_person = theirs.animacy is Animacy.PERSON or any(
        other.lower in ("he", "his", "she", "her") and passage.same_thing(word, other) > _CHANCE_OF_A_PERSON
        for other in passage.words_of(0)
    )
    if pronoun.lower in ("it", "its") and is_person and not _is_title(passage, word):
        return False
    named_beside = (other for other in passage.words_of(1) if other.label in ("dobj", "pobj") and other.pos == "NOUN")
    return agrees_in_number(ours, theirs) and not any(
        other.lower == word.lower and passage.subtree(other)[0].lower in _POINTERS for other in named_beside
    )


def _is_title(passage: Passage, word: Word) -> bool:
    """A song or a book can bear a person's name."""
    is_named = word.label == "oprd" and passage[word.head].lemma in ("title", "entitle")
    return is_named or any(word.index in span and passage[span[0]].text == '"' for span in passage.enclosed)


def _opens_a_list(passage: Passage, word: Word, mention: Word) -> bool:
    """ "…with many artists. These include…": the last plural before it."""
    if mention.lower != "these" or passage[mention.head].lemma not in ("include", "be"):
        return False
    plurals = [other for other in passage.words_of(0) if other.tag == "NNS" and _heads_noun_phrase(other)]
    return plurals[-1:] == [word] and word.label != "conj" and passage.ends_sentence(word)


def _labels_what_was_defined(passage: Passage, word: Word, mention: Word) -> bool:
    """ "Uniti is a startup. The company…": a bare description of the kind that the first sentence just gave."""
    first = passage.first
    if first.predicate is None or word not in (first.subject, first.predicate) or mention.pos != "NOUN":
        return False
    if [other.lower for other in passage.subtree(mention)[:-1]] not in (["the"], ["this"]):
        return False
    kind, label = first.predicate.lemma.lower(), mention.lemma.lower()
    named_elsewhere = any(w.lemma.lower() == label and w != first.predicate for w in passage.words_of(0))
    return (kind == label or _is_broader(label, kind)) and mention.tag == first.predicate.tag and not named_elsewhere


def _repeats(passage: Passage, word: Word, mention: Word) -> bool:
    if mention.lower in ("it", "they", "them") and passage.is_empty_it(word):
        return False
    is_pronoun = mention.tag == "PRP"
    return _lowered(passage, word) == _lowered(passage, mention) and (
        not is_pronoun or mention.lower in ("i", "we", "you")
    )


def _adds_nothing(passage: Passage, word: Word, mention: Word) -> bool:
    """Whether the first sentence already says all that `mention` does, or `mention` is a mere label: "the city"."""
    said = {other.lower for other in passage.words_of(0)} | {other.lemma.lower() for other in passage.words_of(0)}
    content = [
        w for w in passage.subtree(mention) if not w.is_punctuation and w.lower not in _POINTERS and w.tag != "POS"
    ]
    new = [w for w in content if not {w.lower, w.lemma.lower()} & said and w.lower.rstrip(".") not in _TITLES]
    is_bare = mention.pos == "NOUN" and not passage.child(mention, "det", "poss")
    if is_bare and word.label not in SUBJECTS and not _repeats_a_name(passage, mention):
        return False  # "16% of winners. Winners…" speaks of the whole kind again.
    if _is_title(passage, word) and passage.agreement(mention).animacy is Animacy.PERSON:
        return False
    if _is_one_of_several(passage, word, mention):
        return False
    if word.tag == "PRP":
        # In "He was raised by Ursula", the name is someone else's because it follows the pronoun.
        follows = any(other.lower == mention.lower for other in passage.words_of(0)[word.index :])
        return not new and mention.pos == "PROPN" and not follows
    if not new and _is_called(passage, word, mention):
        return True
    if content != [mention] or mention.pos == "PROPN" or len(passage.children(mention, "det")) != 1:
        return False
    if word.pos == "PROPN" and passage.agreement(mention).animacy is Animacy.PERSON:
        return _labels_what_was_defined(passage, word, mention)  # Otherwise "the referee" is news, or someone else.
    if word.pos == "PROPN":
        return _chance(passage, word, mention) >= _CHANCE_OF_A_LABEL
    return _labels_what_was_defined(passage, word, mention) or _is_broader(mention.lemma.lower(), word.lemma.lower())


def _is_one_of_several(passage: Passage, word: Word, mention: Word) -> bool:
    """ "The staples are beef and fish. Beef…" goes on about only one of them."""
    numbers = passage.agreement(word).number, passage.agreement(mention).number
    return numbers == (Number.PLURAL, Number.SINGULAR) and mention.lower != word.lower


def _is_called(passage: Passage, word: Word, mention: Word) -> bool:
    """Whether the first sentence uses the mention's noun for this thing, and not for another one."""
    first = passage.first
    ends = (first.subject, first.predicate) if word in (first.subject, first.predicate) else ()
    names = {word, *filter(None, ends), *passage.children(word, "appos", "compound", "nmod", "amod")}
    if word.label == "appos":
        names.add(passage[word.head])
    return any(name.lemma.lower() == mention.lemma.lower() or name.lower == mention.lower for name in names)


def _is_broader(label: str, noun: str) -> bool:
    """The paper asks only for similarity, but a cat is very like a dog."""
    return resnik(noun, label, "NOUN") > _LEAST_RESNIK and is_kind_of(noun, label)


def _lowered(passage: Passage, head: Word) -> list[str]:
    return [word.lower for word in passage.subtree(head) if not word.is_punctuation]
