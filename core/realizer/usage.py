"""What grammar and house style allow, however often a corpus does otherwise."""

from core.realizer.place import Place
from core.realizer.pronouns import PARADIGMS
from core.realizer.tree import Tree
from core.style import HouseStyle

_RELATIVE_ADVERBS = {"Time": "when", "Location": "where"}
_PEOPLE_OR_NOT = frozenset({"", "group", "animal"})


def allows_pronoun(pronoun: str, gap: Place, style: HouseStyle) -> bool:
    """Whether a relative pronoun, or "" for none, is grammatical in this gap."""
    clause = gap.clause
    if clause is None or clause.governor is None or gap.governor is None:
        return pronoun == "which"
    if gap.role == "possessor":
        return pronoun == "whose"
    antecedent = clause.governor
    kind = "clause" if antecedent.is_clause else antecedent.features.get("type", "")
    restrictive = clause.features.get("restrictive") != "no" and not antecedent.is_clause
    is_subject = clause.subject is gap
    if gap.role == "adverb":
        adverb = _RELATIVE_ADVERBS.get(gap.features.get("theta", ""))
        return pronoun == adverb if adverb else pronoun in ("", "that")
    after_preposition = gap.governor is not clause or (gap.role == "subject" and not is_subject)
    bare = restrictive and not after_preposition
    match pronoun:
        case "":
            return bare and not is_subject
        case "that":
            return bare and kind != "person" and style.restrictive_pronoun == "that"
        case "which":
            return kind != "person" and (not bare or style.restrictive_pronoun == "which")
        case "who" | "whom":
            return (kind == "person" or kind in _PEOPLE_OR_NOT) and is_subject == (pronoun == "who")
    return False


def allows_adjunction(tree: Tree, modifier: Place, host: Place, style: HouseStyle) -> bool:
    marks = tree.words()
    if ";" in marks and not style.semicolons:
        return False
    if modifier.form.position is not None and tree.adjoins_left != (modifier.form.position < 0):
        return False
    if "mark" in modifier.features and not _has_only(tree, modifier.features["mark"]):
        return False
    if modifier.features.get("restrictive") == "no" and not marks:
        return False
    if modifier.role != "conjunct":
        return tree.adjoins_left or not (modifier.role == "connective" and host.governor is None)
    if tree.adjoins_left:
        return False
    if "mark" in modifier.features:
        return True
    ranks = [conjunct.rank for conjunct in host.conjuncts]
    is_last = modifier.rank == max(ranks)
    if "coordinator" not in modifier.features:
        is_splice = is_last and modifier.is_finite and modifier.has_subject and "," in marks
        return bool(marks) and not is_splice
    in_series = is_last and any("coordinator" not in conjunct.features for conjunct in host.conjuncts)
    return not in_series or marks == ((",",) if style.serial_comma else ())


def allows_marker(tree: Tree | None, node: Place) -> bool:
    """An absolute always has its marker and a frozen phrase none; a possessor has one unless it is a pronoun."""
    if node.role == "absolute":
        return tree is not None and tree.words() == ("with",)
    if node.form.frozen or (node.role == "relative" and node.is_finite):
        return tree is None
    if node.role != "possessor" or node.is_clause:
        return True
    return (tree is None) == (node.is_gap or node.form.lemma in (*PARADIGMS, "whose"))


def _has_only(tree: Tree, mark: str) -> bool:
    """Whether `mark`, or nothing if that is empty, parts the modifier from its head, and no mark opens a phrase."""
    return set(tree.words()) == set(mark) and not (tree.adjoins_left and tree.children[0].label == mark)
