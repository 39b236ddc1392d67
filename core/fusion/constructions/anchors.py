"""Finding the noun on which a construction can hang one sentence from the other."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.analysis.agreement import Animacy
from core.analysis.sentence import Word
from core.fusion.clause import SUBJECTS, Clause
from core.fusion.connectives import connective
from core.fusion.correspondence import antecedents
from core.fusion.join import Merger
from core.fusion.passage import Passage
from core.realizer.pronouns import LEMMAS, PARADIGMS, Case


@dataclass(frozen=True, eq=False)
class Anchor:
    """A noun of the first sentence, and the clause that would depend on it once `gone` has left."""

    passage: Passage
    merger: Merger
    clause: Clause
    gone: frozenset[int]

    @property
    def noun(self) -> Word:
        return self.passage[self.merger.first]

    @property
    def mention(self) -> Word:
        return self.passage[self.merger.second]

    @property
    def place(self) -> str:
        """Where the dependent clause lands, and which sentence it is."""
        if self.passage.side(self.clause.head) == 0:
            return "first inside"
        return "at the end" if self.passage.ends_sentence(self.noun) else "second inside"

    @property
    def antecedent(self) -> str:
        """Whether the noun takes "who" or "which"."""
        if self.mention.lower in ("he", "she", "him", "her", "his"):
            return "person"
        animacy = self.passage.agreement(self.noun).animacy
        are_its_members = animacy is Animacy.GROUP and self.mention.lower == "they" and self.noun.text[-1] != "s"
        is_one_body = self.clause.verb.tag == "VBZ" or self.clause.verb.lower == "was" or self.noun.pos != "NOUN"
        is_person = animacy is Animacy.PERSON or (are_its_members and not is_one_body)
        return "person" if is_person and self.mention.lower not in ("it", "its") else "thing"

    @property
    def comma_choices(self) -> tuple[bool, ...]:
        """A noun that is only now being introduced may also take its clause without commas."""
        if self.place != "at the end" or not is_indefinite(self.passage, self.noun):
            return (True,)
        is_glossed = any(
            w.label == "appos" and w.pos == "NOUN" for w in self.passage.subtree(self.noun) if w != self.noun
        )
        is_named = any(self.passage.child(verb, "oprd") for verb in self.passage.children(self.noun, "acl"))
        if is_glossed or is_named or any(word.text == "," for word in self.passage.children(self.noun)):
            return (True,)
        is_bare_predicate = self.noun.label == "attr" and self.passage.subtree(self.noun)[-1] == self.noun
        return (False,) if is_bare_predicate else (True, False)

    @property
    def identity(self) -> str:
        """The merger in an editor's words."""
        mention, noun = self.passage.phrase(self.mention), name(self.passage, self.noun)
        if mention.lower() == noun.lower() or self.mention.tag == self.noun.tag == "PRP":
            return f"Both sentences speak of {noun}"
        if self.mention.tag == "PRP$":
            return f"“{mention}” refers to {noun}"
        return f"“{mention}” {'are' if self.mention.lower in ('they', 'these') else 'is'} {noun}"


def subject_anchors(passage: Passage) -> Iterator[Anchor]:
    """Each way in which either sentence could lose its subject and depend on a noun."""
    second = passage.second
    if second.subject is None or not second.can_lose_subject or connective(passage):
        return
    for merger in antecedents(passage, second.subject):
        noun = passage[merger.first]
        if noun.tag == "PRP":
            continue
        if second.is_single and _has_place_for_clause(passage, noun):
            yield Anchor(passage, merger, second, passage.indexes(second.subject))
        first = passage.first
        if noun == first.subject and first.is_statement and first.is_single and _can_step_back(first, second):
            gone = passage.indexes(second.subject) - {second.subject.index} | {noun.index}
            yield Anchor(passage, merger, first, gone)


def other_anchors(passage: Passage, mention: Word, gone: frozenset[int]) -> Iterator[Anchor]:
    """Each noun on which the second sentence could depend by giving up something other than its subject."""
    if passage.second.is_statement and passage.second.is_single and not (connective(passage) or passage.second.opener):
        for merger in antecedents(passage, mention):
            if passage[merger.first].tag != "PRP" and _has_place_for_clause(passage, passage[merger.first]):
                yield Anchor(passage, merger, passage.second, gone)


def _can_step_back(first: Clause, second: Clause) -> bool:
    """What happened, or may happen, is not made an aside to a standing fact."""
    is_news = first.tense != "present" and first.head.lemma != "be" and not first.is_passive
    return not first.opener and not (is_news and second.tense == "present" and not second.auxiliaries)


def _has_place_for_clause(passage: Passage, noun: Word) -> bool:
    """At the end, before a comma or a closing date, or after a subject. Elsewhere it would strand what follows."""
    if passage.ends_sentence(noun):
        return True
    if passage.second.opener or any(word.text in ("–", "—") for word in passage.subtree(noun)):
        return False
    following = passage.words_of(0)[passage.subtree(noun)[-1].index + 1 :]
    is_before_a_date = noun.label == "dobj" and all(w.entity == "DATE" or w.pos in ("ADP", "PUNCT") for w in following)
    return noun.label in SUBJECTS or following[0].text == "," or is_before_a_date


def shared_subject(passage: Passage) -> Merger | None:
    """The merger of the second sentence's subject with that of the clause just before it."""
    host, second = passage.first.last, passage.second
    if host.subject is None or second.subject is None or not (host.is_statement and second.can_lose_subject):
        return None
    if passage.first.tag or second.tag or not passage.ends_sentence(host.head):
        return None
    if any(word.label in ("ccomp", "parataxis") for word in second.opener):
        return None
    return next((m for m in antecedents(passage, second.subject) if m.first == host.subject.index), None)


def is_indefinite(passage: Passage, noun: Word) -> bool:
    if noun.pos != "NOUN" or passage.child(noun, "poss"):
        return False
    return all(word.lower in ("a", "an", "some", "another") for word in passage.children(noun, "det"))


def name(passage: Passage, noun: Word) -> str:
    """A noun with the words before it, as an explanation quotes it. That is always as an object: "about him"."""
    if noun.tag == "PRP" and noun.lower in LEMMAS:
        return PARADIGMS[LEMMAS[noun.lower]][Case.ACCUSATIVE]
    start = passage.subtree(noun)[0]
    is_quoted = start.is_punctuation and start.text == '"'
    text = passage.phrase(noun) if is_quoted else passage.written(start, noun)
    is_common = start.tag in ("DT", "PRP$", "PRP", "NN", "NNS", "JJ") and not start.entity and text[1:2].islower()
    return text[0].lower() + text[1:] if is_common or start.text == "A" else text


def sameness(passage: Passage, merger: Merger) -> str:
    return f"Both sentences are about {name(passage, passage[merger.first])}"
