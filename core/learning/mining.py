"""Finding the sentences that an editor merged or split, by greedy bigram alignment (the fusion paper's section 3)."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from core.fusion.pair import Pair
from core.learning.decision import Decision, Origin, Verdict, content_id, plain

_LEAST_LINK = 0.2
"""The share of the shorter sentence's grams that two sentences must have in common to be linked."""
_LEAST_KEPT = 0.4
"""The share of each short sentence's content that must be in the long one."""
_LEAST_EXPLAINED = 0.5
"""The share of the long sentence's content that must come from the short ones."""
_MOST_HOLDERS = 50
"""A gram that more sentences hold than this cannot say which of them is meant."""
_STEM = 5
_WORD = re.compile(r"\w+")
_SENTENCE_END = re.compile(r"[.!?…][\"')\]]*(\[[^\]]*\])*$")
_FUNCTION_WORD = re.compile(
    "a|an|the|this|that|these|those|i|you|he|she|it|we|they|him|her|them|his|its|our|their|my|your|who|which|whose|"
    "where|when|while|what|there|be|is|are|was|were|been|being|has|have|had|do|does|did|will|would|can|could|and|but|"
    "or|so|also|then|however|as|at|by|for|from|in|of|on|to|with|s|t"
)


@dataclass(frozen=True, slots=True)
class _Profile:
    """A sentence as the alignment sees it."""

    content: frozenset[str]
    grams: frozenset[str]
    """Bigrams, and content words too: fusing a short sentence often leaves none of its bigrams."""


def mine(before: Sequence[str], after: Sequence[str]) -> list[Decision]:
    """The merges and splits between two versions of an article's sentences, each as an accepted fusion."""
    old, new = _changed(before, after), _changed(after, before)
    links = list(_links(old, new))
    return [
        *_joins(before, old, after, new, links, Origin.MERGE),
        *_joins(after, new, before, old, [(j, i) for i, j in links], Origin.SPLIT),
    ]


def resembles(one: str, other: str) -> bool:
    """Whether two texts are the same sentence, give or take a light edit."""
    first, second = _profile(one).content, _profile(other).content
    return len(first & second) >= 0.7 * len(first | second)


def _profile(sentence: str) -> _Profile:
    words = _WORD.findall(plain(sentence).lower())
    content = frozenset(_stem(word) for word in words if not _FUNCTION_WORD.fullmatch(word))
    return _Profile(content, content | {f"{left} {right}" for left, right in pairwise(words)})


def _stem(word: str) -> str:
    """Enough to match "closed" with "closing"."""
    return re.sub(r"(?<=\w{3})(ing|ed|es|s|e)$", "", word)[:_STEM] if word.isalpha() else word


def _changed(sentences: Sequence[str], others: Sequence[str]) -> dict[int, _Profile]:
    """By position, the sentences that the other version does not have word for word."""
    unchanged = Counter(map(plain, others))
    changed = {}
    for index, sentence in enumerate(map(plain, sentences)):
        unchanged[sentence] -= 1
        if unchanged[sentence] < 0:
            changed[index] = _profile(sentence)
    return changed


def _links(old: dict[int, _Profile], new: dict[int, _Profile]) -> Iterator[tuple[int, int]]:
    """Link the two sentences that share most, strike out what they share, and repeat."""
    free_old = {i: set(profile.grams) for i, profile in old.items()}
    free_new = {j: set(profile.grams) for j, profile in new.items()}
    queue = [(-len(old[i].grams & new[j].grams), i, j) for i, j in _plausible(old, new)]
    heapq.heapify(queue)
    while queue:
        claimed, i, j = heapq.heappop(queue)
        shared = free_old[i] & free_new[j]
        if len(shared) < -claimed:
            heapq.heappush(queue, (-len(shared), i, j))
        elif shared & old[i].content:
            free_old[i] -= shared
            free_new[j] -= shared
            yield i, j


def _plausible(old: dict[int, _Profile], new: dict[int, _Profile]) -> Iterator[tuple[int, int]]:
    holders = defaultdict(list)
    for j, profile in new.items():
        for gram in profile.grams:
            holders[gram].append(j)
    for i, profile in old.items():
        for j in {j for gram in profile.grams if len(holders[gram]) <= _MOST_HOLDERS for j in holders[gram]}:
            if len(profile.grams & new[j].grams) >= _LEAST_LINK * min(len(profile.grams), len(new[j].grams)):
                yield i, j


def _joins(
    apart: Sequence[str],
    parts: dict[int, _Profile],
    joined: Sequence[str],
    wholes: dict[int, _Profile],
    links: Sequence[tuple[int, int]],
    origin: Origin,
) -> Iterator[Decision]:
    """Sentences of `joined` that were made from two neighbours in `apart` and from nothing else."""
    homes: dict[int, int] = {}
    for part, whole in links:
        homes.setdefault(part, whole)  # Its strongest link, since those come first.
    sources = defaultdict(list)
    for part, whole in sorted(homes.items()):
        sources[whole].append(part)
    for whole, (i, *rest) in sources.items():
        texts = (*apart[i : i + 2], joined[whole])
        if rest == [i + 1] and _is_fusion(parts[i], parts[i + 1], wholes[whole]) and all(map(_is_sentence, texts)):
            pair = Pair(apart[i], apart[i + 1], tuple(apart[max(i - 3, 0) : i]), "".join(apart[i + 2 : i + 3]))
            decision = Decision(pair=pair, verdict=Verdict.ACCEPTED, fused=joined[whole], origin=origin)
            yield replace(decision, id=content_id(decision))


def _is_fusion(first: _Profile, second: _Profile, whole: _Profile) -> bool:
    """Whether each part gives the whole much of what only that part says, and the two account for the whole."""
    own_content = (first.content - second.content, second.content - first.content)
    explained = whole.content & (first.content | second.content)
    return len(explained) >= _LEAST_EXPLAINED * len(whole.content) and all(
        own and len(own & whole.content) >= _LEAST_KEPT * len(own) for own in own_content
    )


def _is_sentence(text: str) -> bool:
    """Headings, bylines and half-typed lines are not."""
    return bool(_SENTENCE_END.search(plain(text)))
