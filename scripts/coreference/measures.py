"""How often the resolver is right, and whether its chances can be believed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from core.analysis.agreement import PRONOUNS, Person, is_pronoun
from core.analysis.coreference.mention import Mention
from core.analysis.coreference.resolver import Resolver
from core.analysis.names import is_name
from core.analysis.sentence import Word
from scripts.coreference.passages import Passage

CONFIDENT = 0.85
THIRD_PERSON = "third-person pronouns"


@dataclass(frozen=True, slots=True)
class Outcome:
    """The likeliest antecedent of one mention in a passage's last sentence."""

    kind: str
    in_view: bool
    """Whether the annotators gave it an antecedent in the passage."""
    chance: float
    right: bool


def outcomes(passages: Iterable[Passage], resolver: Resolver, *, nouns_only: bool = False) -> Iterator[Outcome]:
    """With `nouns_only`, a pronoun does not count as an antecedent."""
    for passage in passages:
        coreference = resolver.resolve(passage.sentences)
        last = len(passage.sentences) - 1
        eligible = {
            m for m in (*passage.entities, *coreference.mentions) if not (nouns_only and is_pronoun(_head(passage, m)))
        }
        asked = {*passage.entities, *(coreference.mentions if passage.complete else ())}
        for mention in sorted(mention for mention in asked if mention.sentence == last):
            entity = passage.entities.get(mention)
            right = {m for m, own in passage.entities.items() if own == entity and m < mention and m in eligible}
            ranked = (pair for pair in coreference.antecedents(mention) if pair[0] in eligible)
            best, chance = next(ranked, (None, 0.0))
            yield Outcome(kind_of(passage, mention), bool(right), chance, best in right)


def summary(found: Sequence[Outcome]) -> str:
    """Confident answers are counted even where there was no antecedent to find."""
    asked = [outcome for outcome in found if outcome.in_view]
    confident = [outcome for outcome in found if outcome.chance >= CONFIDENT]
    share = sum(outcome.in_view for outcome in confident) / max(1, len(asked))
    return f"{len(asked):5} {_accuracy(asked):7.1%} {_accuracy(confident):10.1%} {share:7.1%}"


def calibration(found: Sequence[Outcome]) -> Iterator[str]:
    for low, high in ((0.1, 0.3), (0.3, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1.0)):
        if band := [outcome for outcome in found if low < outcome.chance <= high]:
            mean = sum(outcome.chance for outcome in band) / len(band)
            yield f"{low:.1f} to {high:.1f}: {len(band):5} answers, mean chance {mean:.1%}, right {_accuracy(band):.1%}"


def _accuracy(found: Sequence[Outcome]) -> float:
    return sum(outcome.right for outcome in found) / max(1, len(found))


def _head(passage: Passage, mention: Mention) -> Word:
    return passage.sentences[mention.sentence][mention.head]


def kind_of(passage: Passage, mention: Mention) -> str:
    word = _head(passage, mention)
    if is_pronoun(word):
        return THIRD_PERSON if PRONOUNS[word.lower].person is Person.THIRD else "I, we, you"
    return "names" if is_name(word) else "descriptions"
