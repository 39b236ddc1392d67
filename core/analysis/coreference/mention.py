"""The noun phrases of a passage, with what the resolver needs to know about each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from core.analysis.agreement import PRONOUNS, Agreement, agreement_given, is_coordinated, is_pronoun
from core.analysis.animacy import Shares, animacy_shares, descriptions
from core.analysis.names import Name, is_name, name_of
from core.analysis.sentence import Sentence, Word


@dataclass(frozen=True, slots=True, order=True)
class Mention:
    """The phrase headed by word `head` of sentence `sentence`."""

    sentence: int
    head: int
    alone: bool = False
    """The head of "Ada and Ben" stands for both; with `alone`, for Ada."""


class Form(Enum):
    PRONOUN = auto()
    NAME = auto()
    DEFINITE = auto()
    DEMONSTRATIVE = auto()
    POSSESSED = auto()
    INDEFINITE = auto()
    QUANTIFIED = auto()
    BARE = auto()


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Phrase:
    mention: Mention
    sentence: Sentence
    word: Word
    offset: int
    """The number of words before it in the passage."""
    form: Form
    agreement: Agreement
    shares: Shares
    key: str
    """Equal for repeats: the head's lemma, or the subject form of a pronoun."""
    name: Name | None
    modifiers: frozenset[str]
    named_modifiers: frozenset[str]
    """Those that are names: "the Paris office"."""
    carrier: Word
    """The word that bears its role: its own head, or that of the list or apposition that it belongs to."""
    ancestors: tuple[int, ...]
    described: frozenset[int]
    """The heads of the phrases that its sentence equates with it."""
    coordinated: bool
    quoted: bool

    @property
    def is_subject(self) -> bool:
        return self.carrier.label in ("nsubj", "nsubjpass")


_ARGUMENTS = frozenset({"nsubj", "nsubjpass", "dobj", "pobj", "attr", "appos", "poss", "dative"})
_DETERMINERS = {
    "the": Form.DEFINITE,
    **dict.fromkeys(("this", "that", "these", "those"), Form.DEMONSTRATIVE),
    **dict.fromkeys(("a", "an", "another", "some"), Form.INDEFINITE),
}
_SUBJECT_FORMS = {PRONOUNS[form]: form for form in ("i", "we", "you", "he", "she", "it", "they")}


def find_phrases(sentences: Sequence[Sentence]) -> list[Phrase]:
    """In the order of their heads."""
    phrases = []
    offset = 0
    for number, sentence in enumerate(sentences):
        quoted = _quoted(sentence)
        found = [
            _phrase(mention, sentence, offset + mention.head, quoted=quoted[mention.head])
            for mention in _mentions(number, sentence)
        ]
        phrases.extend(found)
        offset += len(sentence)
    return phrases


def _mentions(number: int, sentence: Sentence) -> Iterator[Mention]:
    for word in sentence:
        if _heads_phrase(sentence, word):
            if is_coordinated(sentence, word):
                yield Mention(number, word.index, alone=True)
            yield Mention(number, word.index)


def _heads_phrase(sentence: Sentence, word: Word) -> bool:
    if is_pronoun(word):
        return True
    if word.tag.startswith("W") or word.lower == "that" or not word.text[0].isalnum():
        return False
    if word.label in ("compound", "nmod", "amod"):
        return is_name(word) and sentence[word.head].pos == "NOUN"
    return word.pos in ("NOUN", "PROPN") or word.label in _ARGUMENTS


def _phrase(mention: Mention, sentence: Sentence, offset: int, *, quoted: bool) -> Phrase:
    word = carrier = sentence[mention.head]
    while carrier.label in ("conj", "appos") and sentence[carrier.head].pos not in ("VERB", "AUX"):
        carrier = sentence[carrier.head]
    shares = animacy_shares(sentence, word)
    form = _form(sentence, word)
    modifiers = list(_modifiers(sentence, word))
    return Phrase(
        mention=mention,
        sentence=sentence,
        word=word,
        offset=offset,
        form=form,
        agreement=agreement_given(sentence, word, shares, alone=mention.alone),
        shares=shares,
        key=_SUBJECT_FORMS[PRONOUNS[word.lower]] if form is Form.PRONOUN else word.lemma.lower(),
        name=_whole_name(sentence, word) if form is Form.NAME else None,
        modifiers=frozenset(modifier.lemma.lower() for modifier in modifiers),
        named_modifiers=frozenset(m.lemma.lower() for m in modifiers if is_name(m)),
        carrier=carrier,
        ancestors=tuple(ancestor.index for ancestor in sentence.ancestors(word)),
        described=frozenset(other.index for other in descriptions(sentence, word)),
        coordinated=not mention.alone and is_coordinated(sentence, word),
        quoted=quoted,
    )


def _form(sentence: Sentence, word: Word) -> Form:
    if is_pronoun(word):
        return Form.PRONOUN
    if is_name(word):
        return Form.NAME
    if sentence.child(word, "poss"):
        return Form.POSSESSED
    if determiner := sentence.child(word, "det"):
        return _DETERMINERS.get(determiner.lower, Form.QUANTIFIED)
    if sentence.child(word, "nummod") and word.tag == "NNS":
        return Form.INDEFINITE
    return Form.DEMONSTRATIVE if word.tag == "DT" and word.lower in ("this", "these", "those") else Form.BARE


def _whole_name(sentence: Sentence, word: Word) -> Name:
    """With what tells "Bank of Spain" from "Bank of Italy", and "Apollo 11" from "Apollo 13"."""
    name = name_of(sentence, word)
    after = sentence.words[word.index + 1 : word.index + 2]
    if after and after[0].head == word.index:
        if after[0].label == "nummod":
            return Name(name.titles, (*name.parts, after[0].text))
        complement = sentence.child(after[0], "pobj") if after[0].lower in ("of", "for") else None
        if complement and is_name(complement) and word.entity != "PERSON":
            return Name(name.titles, (*name.parts, after[0].lower, *name_of(sentence, complement).parts))
    return name


def _modifiers(sentence: Sentence, word: Word) -> Iterator[Word]:
    for child in sentence.children(word, "amod", "compound", "nmod", "nummod", "poss", "prep"):
        if child.label == "prep":
            yield from sentence.children(child, "pobj")
        else:
            yield child
            yield from sentence.children(child, "compound")


def _quoted(sentence: Sentence) -> list[bool]:
    """Whether each word is inside double quotation marks, which may have opened in an earlier sentence."""
    marks = [word for word in sentence if word.text == '"']
    inside = bool(marks) and marks[0].index > 0 and sentence[marks[0].index - 1].span.end == marks[0].span.start
    quoted = []
    for word in sentence:
        inside ^= word.text == '"'
        quoted.append(inside)
    return quoted
