"""A node of a logical form together with what surrounds it: all that the choice of a tree may depend on."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from core.realizer.constituent import sort_key
from core.realizer.form import LogicalForm
from core.realizer.trigrams import tokens
from core.realizer.verb_group import is_finite

_PHRASES = {"VERB": "S", "ADP": "PP", "ADJ": "ADJP", "ADV": "ADVP", "DET": "DP"} | dict.fromkeys(
    ("NOUN", "PROPN", "PRON", "NUM"), "NP"
)
HEADS = {"S": "V", "NP": "N", "PP": "P", "ADJP": "A", "ADVP": "ADV", "QP": "Q", "DP": "D", "FP": "F"}
"""Each phrase's label, and that of its head. FP is any other function word."""

_VERBAL_ARGUMENTS = frozenset({"subject", "object", "recipient", "predicate", "complement", "particle", "oblique"})
_OTHER_ARGUMENTS = frozenset({"object", "complement", "determiner", "possessor"})


class Place:
    def __init__(self, form: LogicalForm, governor: "Place | None" = None) -> None:
        self.form = form
        self.governor = governor
        self.role = form.role
        self.features: Mapping[str, str] = form.features
        self.children = tuple(Place(child, self) for child in sorted(form.children, key=sort_key))
        self.size: int = max(1, len(form.frozen)) + sum(child.size for child in self.children)

    def walk(self) -> Iterator["Place"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def child(self, role: str) -> "Place | None":
        return next((child for child in self.children if child.role == role), None)

    @cached_property
    def label(self) -> str:
        if self.form.category == "NUM" and self.role in ("quantity", "degree"):
            return "QP"
        if self.form.category == "SCONJ" and self.child("object"):
            return "PP"
        return _PHRASES.get(self.form.category, "FP")

    @cached_property
    def word(self) -> str:
        """The lemma as the grammar knows it: names and numbers are classes."""
        if self.form.category == "PROPN" and self.features.get("type") != "time":
            return "<name>"
        return " ".join(tokens(self.form.lemma)[:3])

    @property
    def is_clause(self) -> bool:
        return self.label == "S"

    @property
    def is_finite(self) -> bool:
        return is_finite(self.features)

    @property
    def is_gap(self) -> bool:
        return self.features.get("wh") == "relative"

    @property
    def rank(self) -> int:
        rank = self.features.get("rank", "")
        return int(rank) if rank.isdecimal() else 0

    @cached_property
    def arguments(self) -> Mapping[str, "Place"]:
        """The children that are substituted into this node's initial tree, by role. The others adjoin."""
        roles = _VERBAL_ARGUMENTS if self.is_clause else _OTHER_ARGUMENTS
        return {child.role: child for child in reversed(self.children) if child.role in roles}

    @property
    def modifiers(self) -> list["Place"]:
        """The children that adjoin. One that is fronted is placed by that transformation instead."""
        return [c for c in self.children if self.arguments.get(c.role) is not c and c is not self.fronted]

    @cached_property
    def subject(self) -> "Place | None":
        """The argument that stands before the verb, once a passive is applied."""
        voice = self.features.get("voice", "")
        return self.arguments.get({"passive": "object", "recipient passive": "recipient"}.get(voice, "subject"))

    @property
    def has_subject(self) -> bool:
        return self.subject is not None or self.features.get("subject") == "frozen"

    @cached_property
    def fronted(self) -> "Place | None":
        """The child of a clause that holds its question word or relative pronoun."""
        return next((child for child in self.children if child.holds_wh), None) if self.is_clause else None

    @cached_property
    def holds_wh(self) -> bool:
        return not self.is_clause and ("wh" in self.features or any(child.holds_wh for child in self.children))

    @property
    def clause(self) -> "Place | None":
        """The nearest clause above."""
        above = self.governor
        while above and not above.is_clause:
            above = above.governor
        return above

    @property
    def conjuncts(self) -> list["Place"]:
        return [child for child in self.children if child.role == "conjunct"]
