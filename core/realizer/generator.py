"""Generates whole sentences from logical forms, in one stage or two."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from core.realizer.chart import Chart
from core.realizer.form import LogicalForm
from core.realizer.grammar import Grammar
from core.realizer.morphology import indefinite_article
from core.realizer.place import Place
from core.realizer.tree import Tree
from core.realizer.trigrams import TrigramModel, tokens
from core.style import HouseStyle

_BEAM = 12
_TRIGRAM_WEIGHT = 0.15
_STRENGTHS = {",": 1, "–": 2, ":": 3, ";": 4}


@dataclass(frozen=True, slots=True)
class Realization:
    text: str
    score: float
    tree: Tree


@dataclass(frozen=True)
class Generator:
    grammar: Grammar
    trigrams: TrigramModel | None = None
    """The second stage. Without it, sentences rank by the probabilities of their trees alone."""
    style: HouseStyle = field(default_factory=HouseStyle)

    def generate(self, form: LogicalForm, *, n: int = 1) -> list[Realization]:
        """Up to `n` different sentences, best first; none if the grammar cannot say all of the form."""
        chart = Chart(self.grammar, self.style, beam=max(n, _BEAM), british=form.features.get("spelling") == "british")
        found: dict[str, Realization] = {}
        for item in chart.cell(Place(form)):
            text = _sentence(item.tree, form)
            found.setdefault(text, Realization(text, item.log_probability + fluency(text, self.trigrams), item.tree))
        return sorted(found.values(), key=lambda each: -each.score)[:n]


def fluency(text: str, trigrams: TrigramModel | None) -> float:
    """What the second stage adds to the log probability of a sentence's trees."""
    return _TRIGRAM_WEIGHT * trigrams.log_lift(tokens(text)) if trigrams else 0.0


def _sentence(tree: Tree, form: LogicalForm) -> str:
    leaves = _without_spare_marks(leaf for leaf in tree.leaves() if leaf.label)
    text = ""
    for at, leaf in enumerate(leaves):
        before = leaves[at - 1] if at else None
        following = next((later.label for later in leaves[at + 1 :] if later.name != "opening"), "")
        word = leaf.label
        if word == "a" and following:
            word = indefinite_article(following)
        elif word == "'s":
            word = "’" if text.endswith("s") and text.split()[-1].islower() else "’s"
        glued = (
            leaf.name == "closing" or leaf.label in (",", ";", ":", "'s") or before is None or before.name == "opening"
        )
        text += word if glued or (word == "not" and before and before.label == "can") else f" {word}"
    text = text.replace(" – ", form.features.get("dash", " – "))
    start = next((at for at, character in enumerate(text) if character.isalnum()), 0)
    if text[start:].partition(" ")[0].islower():
        text = text[:start] + text[start].upper() + text[start + 1 :]
    return text + "?" if form.features.get("mood") == "question" else text.removesuffix(".") + "."


def _without_spare_marks(leaves: Iterable[Tree]) -> list[Tree]:
    """Of neighbouring marks the strongest stays, and none stays at an edge."""
    kept: list[Tree] = []
    for leaf in leaves:
        strength = _STRENGTHS.get(leaf.label, 0)
        if kept and kept[-1].label in _STRENGTHS and (strength or leaf.name == "closing"):
            if strength and strength <= _STRENGTHS[kept[-1].label]:
                continue
            kept.pop()
        if not strength or (kept and kept[-1].name != "opening"):
            kept.append(leaf)
    return kept[:-1] if kept and kept[-1].label in _STRENGTHS else kept
