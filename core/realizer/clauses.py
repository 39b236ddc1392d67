"""Reads what was done to a clause, so that its form is active and declarative, with features that say the rest."""

from dataclasses import replace

from core.analysis.sentence import Sentence
from core.realizer.constituent import Constituent
from core.realizer.verb_group import is_finite, verb_features

_RELATIVE_PRONOUNS = frozenset({"who", "whom", "whose", "which", "that", "where", "when"})
_ADVERBIAL_GAPS = {"when": {"theta": "Time"}, "where": {"theta": "Location"}}


def read_clause(clause: Constituent) -> None:
    auxiliaries = [word for kind, word in clause.function_words.items() if kind.startswith("auxiliary")]
    clause.features |= verb_features(clause.word, auxiliaries)
    if clause.word.tag == "MD":
        clause.features = {**{k: v for k, v in clause.features.items() if k != "form"}, "tense": "present"}
    _restore_tense(clause)
    if "negated" in clause.features:
        clause.features.pop("emphatic", None)
    _make_active(clause)
    if expletive := next((child for child in clause.children if child.word.label == "expl"), None):
        for child in clause.children:
            if child.role == "subject" and child is not expletive:
                child.role = "predicate"
    for child in clause.children:
        if child.role == "recipient" and child.lemma == "to":
            clause.govern(child, "recipient")
    if clause.role in ("relative", "circumstance", "description") and is_finite(clause.features):
        _mark_gap(clause)


def _restore_tense(clause: Constituent) -> None:
    """The tagger mistakes some finite verbs for the infinitive or participle that is spelled the same."""
    stands_alone = clause.role in ("root", "relative") and clause.function_words.keys() <= {"negation"}
    tense = {"infinitive": "present", "participle": "past"}.get(clause.features.get("form", ""))
    if tense and stands_alone and any(child.word.label == "nsubj" for child in clause.children):
        del clause.features["form"]
        clause.features["tense"] = tense


def _make_active(clause: Constituent) -> None:
    promoted = next((child for child in clause.children if child.word.label.endswith("subjpass")), None)
    agent = next((child for child in clause.children if child.word.label == "agent"), None)
    if "voice" not in clause.features and not (agent and clause.features.get("form") == "participle"):
        if promoted:
            promoted.role = "subject"
        return
    promoted = promoted or clause.child("subject")
    has_object = any(child.word.label == "dobj" for child in clause.children)
    clause.features["voice"] = "recipient passive" if has_object else "passive"
    if promoted:
        promoted.role = "recipient" if has_object else "object"
    if agent and agent.lemma == "by":
        clause.govern(agent, "subject")


def _mark_gap(clause: Constituent) -> None:
    """A relative pronoun becomes a gap with no word; a relative clause without a pronoun gets a gap too."""
    opening = [node for node in clause.walk() if node.word.index < clause.word.index]
    pronoun = min(
        (node for node in opening if "wh" in node.features or node.lemma == "that"),
        key=lambda node: node.word.index,
        default=None,
    )
    if pronoun is None or pronoun.word.index > clause.first + 3:
        if clause.role == "relative" and clause.child("subject"):
            _add_gap(clause)
    elif not pronoun.children and pronoun.lemma in (_RELATIVE_PRONOUNS if clause.role != "circumstance" else {"which"}):
        clause.role = "relative"
        pronoun.function_words["relative"] = pronoun.word
        pronoun.features = {"wh": "relative"} | _ADVERBIAL_GAPS.get(pronoun.lemma, {})
        pronoun.lemma, pronoun.category = "", "PRON"
        pronoun.role = {"determiner": "possessor", "subordinator": "adverb"}.get(pronoun.role, pronoun.role)


def _add_gap(clause: Constituent) -> None:
    stranded = any(node.category == "ADP" and node.role == "adjunct" and not node.children for node in clause.walk())
    if not stranded:
        clause.children.append(
            Constituent(
                word=replace(clause.word, index=clause.first - 1, label="dobj"),
                lemma="",
                category="PRON",
                role="adverb" if clause.child("object") or clause.child("predicate") else "object",
                features={"wh": "relative"},
                first=clause.first,
                last=clause.first,
                function_words={"relative": that} if (that := clause.function_words.pop("marker", None)) else {},
            )
        )


def as_absolute(node: Constituent) -> Constituent:
    """In "with rents rising", the parser takes "with" for a preposition or a conjunction. It is a marker."""
    is_preposition = node.lemma == "with" and node.role == "adjunct" and len(node.children) == 1
    clause = node.children[0] if is_preposition else node
    opener = node if is_preposition else next((c for c in node.children if c.word.label == "mark"), None)
    if opener is None or opener.lemma != "with" or clause.features.get("form") not in ("gerund", "participle"):
        return node
    if not (clause.child("subject") or "voice" in clause.features):
        return node
    clause.role, clause.children = "absolute", [child for child in clause.children if child is not opener]
    clause.absorb("marker", opener.word)
    return clause


def mark_mood(sentence: Sentence, root: Constituent) -> None:
    asks = sentence.text.rstrip("\"”’') ").endswith("?")
    if root.category != "VERB":
        if asks:
            root.features["mood"] = "question"
    elif asks:
        root.features["mood"] = "question"
        root.features.pop("emphatic", None)
    elif not root.child("subject") and "voice" not in root.features and _is_bare(root):
        root.features = {k: v for k, v in root.features.items() if k not in ("tense", "form")} | {"mood": "imperative"}


def _is_bare(clause: Constituent) -> bool:
    words = [word.lower for word in clause.function_words.values()]
    return clause.word.tag in ("VB", "VBP") and set(words) <= {"do", "not", "n't"}
