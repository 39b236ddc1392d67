"""Acquires a grammar from parsed sentences, and keeps count of what is lost on the way."""

from collections import Counter, defaultdict
from dataclasses import dataclass, fields

from core.analysis.sentence import Sentence
from core.realizer.analysis import analyse
from core.realizer.extraction import Extractor, Observation
from core.realizer.grammar import TreeCounts
from core.realizer.lexemes import as_lexemes
from core.realizer.lexicon import Lexicon
from core.realizer.place import Place
from core.realizer.tree import Tree

INITIAL_KINDS = ("S", "NP", "VP", "PP")
AUXILIARY_KINDS = ("NP", "VP", "PP", "ADJP", "ADVP", "QP")


@dataclass(frozen=True, slots=True, kw_only=True)
class Losses:
    """How many sentences reach each step: the paper's Table 2."""

    sentences: int
    quotations: int
    """That lie wholly inside quotation marks, and are set aside."""
    with_verb_frames: int
    """Whose main verb is in the lexicon."""
    with_matched_frame: int
    with_trees: int
    """That give a clause's tree, by a frame or by syntactic roles."""


class Acquisition:
    def __init__(self, lexicon_text: str = "") -> None:
        self._lexicon_text = lexicon_text
        self._lexicon = Lexicon.parse(lexicon_text)
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._broadest: set[str] = set()
        self._steps: Counter[str] = Counter()
        self._initial: defaultdict[str, set[tuple[str, Tree]]] = defaultdict(set)
        self._auxiliary: defaultdict[str, set[tuple[str, Tree]]] = defaultdict(set)

    def add(self, parsed: Sentence, *, weight: int = 1) -> None:
        """Learn from everything in the sentence that stands outside quotation marks."""
        sentence = as_lexemes(parsed)
        extractor = Extractor(sentence, analyse(sentence, self._lexicon))
        quoted = _quoted(sentence)
        places = [place for place in extractor.root.walk() if extractor.origin(place).word.index not in quoted]
        for place in places:
            for observation in extractor.observations(place):
                self._count(observation, weight)
        clause = next((place for place in places if place.is_clause), None)
        self._steps.update(
            sentences=1,
            quotations=not places,
            with_verb_frames=bool(clause and self._lexicon.frames(clause.form.lemma)),
            with_matched_frame=bool(clause and "frame" in clause.features),
            with_trees=bool(clause),
        )

    @property
    def losses(self) -> Losses:
        return Losses(**{step.name: self._steps[step.name] for step in fields(Losses)})

    @property
    def initial_trees(self) -> dict[str, int]:
        """The number of distinct trees of each kind, each word that anchors a tree making another: Table 3."""
        return {kind: len(self._initial[kind]) for kind in INITIAL_KINDS}

    @property
    def auxiliary_trees(self) -> dict[str, int]:
        return {kind: len(self._auxiliary[kind]) for kind in AUXILIARY_KINDS}

    def tree_counts(self, *, least: int = 1) -> TreeCounts:
        """The grammar, without the narrower descriptions that were seen fewer than `least` times."""
        kept = {
            description: counts
            for description, counts in sorted(self._counts.items())
            if counts.total() >= least or description in self._broadest
        }
        trees = sorted({tree for counts in kept.values() for tree in counts})
        numbers = {tree: number for number, tree in enumerate(trees)}
        rows = {key: " ".join(f"{numbers[tree]}:{row[tree]}" for tree in sorted(row)) for key, row in kept.items()}
        return TreeCounts(trees=trees, counts=rows, sentences=self._steps["sentences"], lexicon=self._lexicon_text)

    def _count(self, observation: Observation, weight: int) -> None:
        notation = str(observation.tree) if observation.tree else ""
        self._broadest.add(observation.cluster[0])
        for description in observation.cluster:
            self._counts[description][notation] += weight
        if (anchor := observation.anchor) and (tree := observation.tree):
            inventory = self._auxiliary if tree.is_auxiliary else self._initial
            inventory[_kind(anchor, tree)].add((anchor.word, tree))


def _kind(anchor: Place, tree: Tree) -> str:
    """A tree goes by the phrase of its anchor; a verb's is VP unless it is initial and has a subject."""
    if anchor.is_clause and (tree.is_auxiliary or not tree.slot("subject")):
        return "VP"
    return anchor.label


def _quoted(sentence: Sentence) -> set[int]:
    """The indexes of the words inside double quotation marks, which may open or close in another sentence."""
    marks = [word for word in sentence if word.text == '"']
    first = marks[0].span.of(sentence.text) if marks else ""
    inside = first == "”" or (first == '"' and len(marks) == 1 and marks[0].index >= len(sentence) - 2)
    quoted = set()
    for word in sentence:
        if word.text == '"':
            inside = not inside
        elif inside:
            quoted.add(word.index)
    return quoted
