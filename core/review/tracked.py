"""Fusions that went out as tracked changes, and what became of them. Word drops the marks, so text is all there is."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from pathlib import PurePath

from core.analysis.segmentation import split_sentences
from core.documents.clean import prose_paragraphs
from core.documents.formats import read_article
from core.documents.source import Format
from core.documents.word.package import Package
from core.documents.word.revisions import with_changes_rejected
from core.errors import DovetailError
from core.learning.decision import Decision, content_key, plain
from core.text import NOTE_MARK, OBJECT

_LANDMARKS = 24
_LONGEST_OBJECT = 200


class Outcome(Enum):
    ACCEPTED = auto()
    REJECTED = auto()
    PENDING = auto()
    REWORDED = auto()
    """Neither version is there, or only part of the change was taken. That says nothing certain."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TrackedChange:
    fusion: Decision
    """The acceptance that a reviewer may confirm or overrule."""
    was: str
    now: str
    """With `was`, the whole passage: a sentence that was fused again stands or falls with the later fusion."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Dispatch:
    """A Word file that was written with fusions in it as tracked changes."""

    file: str
    at: datetime
    changes: tuple[TrackedChange, ...]
    landmarks: tuple[str, ...]
    """The content keys of some sentences that no change touches, by which the article is known again."""


class WordText:
    """A Word file's running text, read with its tracked changes all accepted and all rejected."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        versions = [prose_paragraphs(read_article(each, Format.WORD)) for each in (data, with_changes_rejected(data))]
        self._accepted, self._rejected = (_comparable(" ".join(version)) for version in versions)
        self._keys = [[content_key(span.of(p)) for p in version for span in split_sentences(p)] for version in versions]

    def outcome(self, change: TrackedChange) -> Outcome:
        if _holds(self._accepted, change.now):
            if _holds(self._rejected, change.now):
                return Outcome.ACCEPTED
            return Outcome.PENDING
        restored = _holds(self._accepted, change.was) and _holds(self._rejected, change.was)
        return Outcome.REJECTED if restored else Outcome.REWORDED

    def shows(self, dispatch: Dispatch) -> int:
        """How many of the dispatch's fusions can be seen here, accepted or not."""
        return sum(self.outcome(change) in (Outcome.ACCEPTED, Outcome.PENDING) for change in dispatch.changes)

    def landmarks(self) -> tuple[str, ...]:
        untouched = sorted(set(self._keys[0]).intersection(self._keys[1]))
        return tuple(untouched[:_LANDMARKS])

    def origin(self, dispatches: Iterable[Dispatch], *, name: str) -> Dispatch | None:
        """The dispatch that this file came from. Another article that shares a stock sentence came from none."""
        keys = {*self._keys[0], *self._keys[1]}
        possible = [
            dispatch
            for dispatch in dispatches
            if 3 * len(keys.intersection(dispatch.landmarks)) >= len(dispatch.landmarks)
            and any(self.outcome(change) is not Outcome.REWORDED for change in dispatch.changes)
        ]
        return max(possible, key=lambda each: (self.shows(each), _named_after(name, each), each.at), default=None)

    def last_saved_by(self) -> str:
        try:
            properties = Package(self._data).parse("docProps/core.xml")
        except DovetailError:
            return ""
        return " ".join((properties.findtext("{*}lastModifiedBy") or "").split())


def as_changes(fusions: Sequence[Decision]) -> list[TrackedChange]:
    """Each of `fusions`, oldest first, as it stands alone and as part of any later fusion of its result."""
    originals: dict[str, str] = {}
    for fusion in fusions:
        sentences = (fusion.pair.first, fusion.pair.second)
        originals[fusion.fused] = " ".join(originals.get(sentence, sentence) for sentence in sentences)
    finals: dict[str, str] = {}
    for fusion in reversed(fusions):
        final = finals.get(fusion.fused, fusion.fused)
        finals |= dict.fromkeys((fusion.pair.first, fusion.pair.second), final)
    changes = []
    for fusion in fusions:
        changes.append(TrackedChange(fusion=fusion, was=originals[fusion.fused], now=fusion.fused))
        if last := finals.get(fusion.fused):
            changes.append(TrackedChange(fusion=fusion, was=originals[last], now=last))
    return changes


def _named_after(name: str, dispatch: Dispatch) -> int:
    """The longer the name that the returned file keeps, the better the sign."""
    stem = PurePath(dispatch.file).stem.casefold()
    return len(stem) if stem in name.casefold() else 0


def _comparable(text: str) -> str:
    return plain(NOTE_MARK.sub("", text))


def _holds(text: str, passage: str) -> bool:
    """Code or a field in the passage may be spelled out in any way."""
    parts = _comparable(passage).split(OBJECT)
    if not all(part in text for part in parts):
        return False
    return len(parts) == 1 or bool(re.search(f".{{0,{_LONGEST_OBJECT}}}?".join(map(re.escape, parts)), text))
