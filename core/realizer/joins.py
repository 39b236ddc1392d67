"""Builds the place where two sentences meet from the acquired grammar.

The join's two phrases become frozen leaves of a small logical form, in the roles that acquisition uses, and the chart
realizes that form. The roles and features of a fusion's own form are listed in `linearization`.
"""

from dataclasses import dataclass, replace

from core.candidate import Inserted, Piece
from core.realizer.chart import Chart
from core.realizer.form import LogicalForm
from core.realizer.grammar import Grammar
from core.realizer.linearization import is_join
from core.realizer.place import Place
from core.style import HouseStyle

_BEAM = 4
_ANTECEDENTS = {"person": "person", "thing": "object"}
_FULL_CLAUSE = {"tense": "present", "subject": "frozen"}
"""Its tense and subject are among the frozen words; the grammar need only know that it has them."""
_GAPS = {
    "subject": ("subject", {}),
    "clause": ("subject", {}),
    "object": ("object", {}),
    "possessor": ("possessor", {}),
    "place": ("adverb", {"theta": "Location"}),
    "time": ("adverb", {"theta": "Time"}),
}


@dataclass(frozen=True, slots=True)
class Wording:
    pieces: tuple[Piece, ...]
    log_probability: float = 0.0


def wordings(form: LogicalForm, grammar: Grammar, style: HouseStyle) -> list[Wording]:
    """The ways to word a fusion, one piece a word. None, if the grammar has no tree for its join."""
    found = [Wording(form.frozen)]
    for child in _inside_out(form):
        dependents = wordings(child, grammar, style) if child.children else [Wording(child.frozen)]
        pairs = [(host, dependent) for host in found for dependent in dependents]
        if is_join(child):
            found = [each for pair in pairs for each in _adjoined(form, child, *pair, grammar, style)]
        else:
            found = [_beside(*pair, before=_precedes(child)) for pair in pairs]
    return found


def _inside_out(form: LogicalForm) -> list[LogicalForm]:
    """A join with no position adjoins outside all else, except that an attribute stays next to its noun."""

    def distance(child: LogicalForm) -> float:
        if child.position is None:
            return 0 if child.role == "attribute" else float("inf")
        return abs(child.position)

    return sorted(form.children, key=distance)


def _precedes(form: LogicalForm) -> bool:
    return form.position is not None and form.position < 0


def _beside(host: Wording, dependent: Wording, *, before: bool) -> Wording:
    pieces = dependent.pieces + host.pieces if before else host.pieces + dependent.pieces
    return Wording(pieces, host.log_probability + dependent.log_probability)


def _adjoined(
    head: LogicalForm, join: LogicalForm, host: Wording, dependent: Wording, grammar: Grammar, style: HouseStyle
) -> list[Wording]:
    root = LogicalForm(
        lemma=head.lemma,
        category=_category(head),
        features={"type": _ANTECEDENTS.get(join.features.get("antecedent", ""), ""), "subject": "frozen"},
        frozen=host.pieces,
        children=(_modifier(join, dependent.pieces, on_clause=_category(head) == "VERB"),),
    )
    return [
        Wording(
            tuple(piece for leaf in item.tree.leaves() for piece in leaf.frozen or map(Inserted, leaf.label.split())),
            item.log_probability + host.log_probability + dependent.log_probability,
        )
        for item in Chart(grammar, style, beam=_BEAM).cell(Place(root))
    ]


def _modifier(join: LogicalForm, pieces: tuple[Piece, ...], *, on_clause: bool) -> LogicalForm:
    """The join in the grammar's terms. Without a position it follows its head, as it did in the text."""
    described = _described(join, LogicalForm(lemma=join.lemma, category=_category(join), frozen=pieces), on_clause)
    set_off = join.features["set_off"] == "yes"
    features = {**described.features, "mark": join.features.get("mark", "," if set_off else "")}
    if set_off and described.role in ("relative", "description", "apposition"):
        features["restrictive"] = "no"
    position = 1.0 if join.position is None and join.role != "attribute" else join.position
    return replace(described, features=features, position=position)


def _described(join: LogicalForm, leaf: LogicalForm, on_clause: bool) -> LogicalForm:
    conjunction = join.features.get("conjunction", "")
    clause = replace(leaf, category="VERB", features=_FULL_CLAUSE)
    match join.role:
        case "relative":
            return _relative(clause, join.features["gap"])
        case "participle":
            form = "gerund" if join.features.get("tag") == "VBG" else "participle"
            return replace(clause, role="circumstance" if on_clause else "description", features={"form": form})
        case "absolute":
            return replace(clause, role="absolute", features={"form": "gerund", "subject": "frozen"})
        case "subordinate" if leaf.category == "VERB":
            opener = LogicalForm(lemma=conjunction, category="SCONJ", role="subordinator", position=-1)
            return replace(clause, role="circumstance", children=(opener,))
        case "subordinate":
            return LogicalForm(
                lemma=conjunction, category="ADP", role="adjunct", children=(replace(leaf, role="object"),)
            )
        case "conjunct" | "parataxis":
            is_clause = join.features.get("level", "clause") == "clause"
            features = {"rank": "2", "tense": "present"} | (_FULL_CLAUSE if is_clause else {})
            return replace(
                leaf, role="conjunct", features=features | ({"coordinator": conjunction} if conjunction else {})
            )
        case "modifier":
            return replace(leaf, role="adjunct" if leaf.category == "ADP" else "adverb" if on_clause else "apposition")
    return replace(leaf, role=join.role)


def _relative(clause: LogicalForm, gap: str) -> LogicalForm:
    if gap == "filled":
        return replace(clause, role="relative")
    role, features = _GAPS[gap]
    pronoun = LogicalForm(lemma="", category="PRON", role=role, features={"wh": "relative", **features})
    return replace(clause, role="relative", children=(pronoun,))


def _category(form: LogicalForm) -> str:
    return "VERB" if form.category == "AUX" else form.category
