"""A verb with the parts of its clause that constructions and guard rules ask about."""

from dataclasses import dataclass
from functools import cached_property

from core.analysis.sentence import Sentence, Word
from core.fusion.vocabulary import ATTITUDE_VERBS, HEDGES, NEGATIONS, RAISING_HEDGES, SPEECH_VERBS

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
_FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")


@dataclass(frozen=True, eq=False)
class Clause:
    tree: Sentence
    head: Word
    tag: Word | None = None
    """The verb of an attribution that follows the clause: "…, police said"."""

    @cached_property
    def subject(self) -> Word | None:
        """The subject, if it comes before the verb."""
        subjects = [word for word in self.tree.children(self.head, *SUBJECTS) if word.index < self.head.index]
        return subjects[-1] if subjects else None

    @cached_property
    def auxiliaries(self) -> tuple[Word, ...]:
        return tuple(word for word in self.tree.children(self.head, "aux", "auxpass") if word.index < self.head.index)

    @property
    def verb(self) -> Word:
        """The word that carries tense and agreement."""
        return self.auxiliaries[0] if self.auxiliaries else self.head

    @property
    def is_finite(self) -> bool:
        """Taggers often take a past tense for a participle, or a present for an infinitive; a subject settles it."""
        has_subject = self.tree.child(self.head, *SUBJECTS) is not None
        return self.verb.tag in _FINITE_TAGS or (has_subject and self.verb.tag in ("VBN", "VB"))

    @property
    def is_statement(self) -> bool:
        """A finite clause with its subject in front: no fragment, order or question."""
        return self.is_finite and self.subject is not None and self.subject.index < self.verb.index

    @property
    def tense(self) -> str:
        return "modal" if self.verb.tag == "MD" else "past" if self.verb.tag in ("VBD", "VBN") else "present"

    @property
    def is_passive(self) -> bool:
        return self.head.tag in ("VBN", "VBD") and bool(self.auxiliaries) and self.auxiliaries[-1].lemma == "be"

    @cached_property
    def predicate(self) -> Word | None:
        """What follows "be"."""
        if self.head.lemma != "be":
            return None
        return next((w for w in self.tree.children(self.head, "attr", "acomp") if w.index > self.head.index), None)

    @cached_property
    def opener(self) -> tuple[Word, ...]:
        """The heads of the phrases in front of the subject."""
        start = (self.subject or self.verb).index
        return tuple(w for w in self.tree.children(self.head) if w.index < start and not w.is_punctuation)

    @property
    def can_lose_subject(self) -> bool:
        """Whether all that stands before the subject is adverbial, and so still makes sense before the verb."""
        starts = [self.tree.subtree(head)[0] for head in self.opener if head.label not in ("cc", "npadvmod")]
        is_adverbial = all(word.pos in ("ADP", "ADV", "SCONJ", "PART") or word.tag == "VBG" for word in starts)
        ends_in_adjective = any(head.pos == "ADJ" for head in self.opener)
        has_dash = any(word.text in ("–", "—") for word in self.tree.subtree(self.head) if word.index < self.head.index)
        needs_subject = ends_in_adjective or any(w.label == "mark" or w.lower in ("there", "here") for w in self.opener)
        return self.is_statement and is_adverbial and not needs_subject and not (self.opener and has_dash)

    @cached_property
    def adverbs(self) -> tuple[Word, ...]:
        """What stands between the subject and the main verb, or between "be" and its predicate, auxiliaries apart."""
        start, end = (self.subject or self.verb).index, (self.predicate or self.head).index
        between = (word for word in self.tree.children(self.head) if start < word.index < end)
        return tuple(word for word in between if not word.is_punctuation and word not in self.auxiliaries)

    @cached_property
    def complements(self) -> tuple[Word, ...]:
        """The heads of the phrases after the verb, without any conjoined verbs."""
        after = (word for word in self.tree.children(self.head) if word.index > self.head.index)
        return tuple(word for word in after if not word.is_punctuation and word.label not in ("cc", "conj", "neg"))

    @cached_property
    def conjuncts(self) -> tuple["Clause", ...]:
        """The clauses and verb phrases that are coordinated after this one."""
        found: list[Clause] = []
        for word in self.tree.children(self.head, "conj"):
            if word.index > self.head.index and (word.tag.startswith("V") or word.pos == "AUX"):
                clause = Clause(self.tree, word)
                found += [clause, *clause.conjuncts]
        return tuple(found)

    @property
    def last(self) -> "Clause":
        """The last of the coordinated clauses that has a subject of its own."""
        return next((clause for clause in reversed(self.conjuncts) if clause.subject), self)

    @cached_property
    def is_single(self) -> bool:
        """Whether one subject serves the whole clause, with nothing tacked on."""
        marks = any(word.text in (";", ":") for word in self.tree.subtree(self.head)[:-1])
        spliced = any(word.label in ("ccomp", "parataxis") for word in self.opener)
        return self.last is self and self.tag is None and not marks and not spliced

    @property
    def is_negated(self) -> bool:
        children = self.tree.children(self.head)
        holders = (child for child in children if child.label in ("dobj", "attr", "acomp", "prep"))
        arguments = (word for child in holders for word in self.tree.children(child))
        return any(word.label == "neg" or word.lower in NEGATIONS - {"without"} for word in (*children, *arguments))

    @property
    def is_hedged(self) -> bool:
        if any(word.lower in HEDGES for word in self.tree.children(self.head)):
            return True
        raises = self.head.lemma in RAISING_HEDGES and (self.is_passive or self.head.lemma in ("seem", "appear"))
        return raises and (self.tree.child(self.head, "xcomp", "oprd") is not None or self.head.lemma == "accuse")

    @property
    def report(self) -> Word | None:
        """The head of the clause that follows "X said" or "X believes"."""
        if self.head.lemma not in ATTITUDE_VERBS:
            return None
        return next((w for w in self.tree.children(self.head, "ccomp") if w.index > self.head.index), None)

    @property
    def has_source(self) -> bool:
        """Whether "according to X", or an attribution after or inside the clause, covers all of it."""
        return self.tag is not None or any(
            word.lower == "according" or (word.label == "parataxis" and word.lemma in ATTITUDE_VERBS)
            for clause in (self, *self.conjuncts)
            for word in self.tree.children(clause.head)
        )


def main_clause(tree: Sentence, root: Word) -> Clause:
    """The clause that makes a sentence's claim: under "…, police said", the part before the comma."""
    reported = [word for word in tree.children(root, "ccomp") if word.index < root.index]
    has_own_report = any(word.index > root.index for word in tree.children(root, "ccomp"))
    if reported and root.lemma in SPEECH_VERBS | {"believe", "think", "show"} and not has_own_report:
        return Clause(tree, reported[-1], tag=root)
    return Clause(tree, root)
