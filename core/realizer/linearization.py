"""The fusion paper's linearization (its section 4.1): source order, with function words put in at the join.

In a fusion's form every node is frozen and has a position, except where the sentences meet. The node there has a
position only if it must come first, and one of these roles:

| Role | Features | Example |
| --- | --- | --- |
| `relative` | `gap` (subject, object, possessor, place, time, clause, filled), `antecedent` | , who runs |
| `apposition` | | , a former judge, |
| `participle` | | , closing at; built in 1204 |
| `absolute` | | , with rents rising |
| `attribute` | | an honest guide |
| `conjunct` | `conjunction` (may be empty), `level` (clause, predicate, phrase) | , but it failed |
| `subordinate` | `conjunction` | because the harvest failed |
| `parataxis` | `mark` | ; it failed |
| `modifier` | | in 1950 |

Each also has `set_off` (yes, no): whether commas part it from its head. That can change the meaning, so it is not the
realizer's to choose. An antecedent is a `person` or a `thing`.
A `filled` gap has its relative word in place already ("several of which"). A conjunct
with the feature `series` is the last of three, and takes the serial comma if the house does.
"""

from collections.abc import Sequence

from core.candidate import Inserted, Piece
from core.realizer.form import LogicalForm
from core.realizer.trigrams import TrigramModel, tokens
from core.style import HouseStyle

_COMMA = Inserted(",")
_RELATIVE_WORDS = {"possessor": "whose", "place": "where", "time": "when", "clause": "which"}


def is_join(form: LogicalForm) -> bool:
    return "set_off" in form.features


def linearize(form: LogicalForm, *, style: HouseStyle, trigrams: TrigramModel) -> list[Piece]:
    """The words and punctuation of `form` in order, one piece each."""
    ordered: list[Piece] = []

    def write(node: LogicalForm) -> None:
        children = sorted(node.children, key=_place)
        for child in children:
            if _place(child) < 0:
                attach(child)
        ordered.extend(node.frozen)
        for child in children:
            if _place(child) >= 0:
                attach(child)

    def attach(node: LogicalForm) -> None:
        set_off = node.features.get("set_off") == "yes"
        if (set_off and _place(node) >= 0) or (style.serial_comma and "series" in node.features):
            ordered.append(_COMMA)
        if is_join(node):
            ordered.extend(map(Inserted, _function_words(node, ordered, style, trigrams).split()))
        write(node)
        if set_off and node.role not in ("conjunct", "subordinate"):
            ordered.append(_COMMA)

    write(form)
    return ordered


def relative_words(form: LogicalForm, style: HouseStyle) -> tuple[str, ...]:
    """The words that could grammatically open a relative clause."""
    gap, restrictive = form.features["gap"], form.features["set_off"] == "no"
    if gap == "filled":
        return ("",)
    if gap in _RELATIVE_WORDS:
        return (_RELATIVE_WORDS[gap],)
    if form.features["antecedent"] == "person":
        return ("who",) if gap == "subject" else ("whom", "that") if restrictive else ("whom",)
    return (style.restrictive_pronoun if restrictive else "which",)


def _place(node: LogicalForm) -> float:
    if node.position is not None:
        return node.position
    return -0.5 if node.role == "attribute" else float("inf")


def _function_words(node: LogicalForm, before: Sequence[Piece], style: HouseStyle, trigrams: TrigramModel) -> str:
    if node.role == "relative":
        history = tokens(" ".join(piece.text for piece in before[-2:]))[-2:]
        return max(relative_words(node, style), key=lambda word: trigrams.log_probability(word, history))
    if node.role == "absolute":
        return "with"
    return node.features.get("conjunction") or node.features.get("mark", "")
