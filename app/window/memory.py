"""What the store holds about the open article's sentences, kept at hand so that nothing waits for it."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count

from PySide6.QtCore import QObject, Signal

from app.learning.storage import open_store
from app.window.background import Background
from core.errors import DovetailError
from core.fusion.pair import Pair
from core.learning.decision import Decision, Verdict

_Key = tuple[str, str]
_Found = tuple[dict[_Key, list[Decision]], dict[str, bool]]


class Memory(QObject):
    """Changes show at once, and are read back from the store once they have been written."""

    changed = Signal()
    recorded = Signal()
    troubled = Signal(str)

    def __init__(self, store_thread: Background) -> None:
        super().__init__()
        self._thread = store_thread
        self._rejections: dict[_Key, list[Decision]] = {}
        self._locks: dict[str, bool] = {}
        self._complaint = ""
        self._clock = count()
        self._changed_at: dict[_Key | str, int] = {}

    def knows(self, pair: Pair) -> bool:
        return (pair.first, pair.second) in self._rejections

    def rejections(self, pair: Pair) -> list[Decision]:
        return self._rejections.get((pair.first, pair.second), [])

    def is_locked(self, sentence: str) -> bool:
        return self._locks.get(sentence, False)

    def look_up(self, pairs: Iterable[Pair], sentences: Iterable[str], *, again: bool = False) -> None:
        """Read what is not known yet, or all of it `again`."""
        keys = [(pair.first, pair.second) for pair in pairs if again or not self.knows(pair)]
        sentences = [sentence for sentence in sentences if again or sentence not in self._locks]
        if keys or sentences:
            self._thread.run(
                partial(self._read, keys, sentences),
                partial(self._take, next(self._clock)),
                otherwise=partial(self._do_without, keys),
            )

    def forget(self) -> None:
        self._rejections, self._locks, self._changed_at = {}, {}, {}

    def record(self, *decisions: Decision) -> None:
        for decision in decisions:
            standing = [each for each in self.rejections(decision.pair) if each.id != decision.supersedes]
            rejected = [decision] if decision.verdict is Verdict.REJECTED else []
            key = (decision.pair.first, decision.pair.second)
            self._rejections[key], self._changed_at[key] = standing + rejected, next(self._clock)
        self.changed.emit()
        self._thread.run(lambda: open_store().decisions.record(*decisions), lambda _: self.recorded.emit())
        self.look_up((decision.pair for decision in decisions), (), again=True)

    def lock(self, sentences: Sequence[str], *, locked: bool, who: str) -> None:
        self._locks |= dict.fromkeys(sentences, locked)
        self._changed_at |= dict.fromkeys(sentences, next(self._clock))
        self.changed.emit()
        if locked:
            self._thread.run(lambda: open_store().locks.lock(sentences, who=who))
        else:
            self._thread.run(lambda: open_store().locks.unlock(sentences))
        self.look_up((), sentences, again=True)

    def _read(self, keys: list[_Key], sentences: list[str]) -> _Found:
        store = open_store()
        pairs = [Pair(*key) for key in keys]
        rejections, locked = store.decisions.rejections(pairs), store.locks.locked(sentences)
        if notice := store.database.take_notice():
            self.troubled.emit(notice)
        return (
            {key: rejections.get(pair, []) for key, pair in zip(keys, pairs, strict=True)},
            {sentence: sentence in locked for sentence in sentences},
        )

    def _take(self, asked_at: int, found: _Found) -> None:
        """What the editor has changed since the question was asked is newer than the answer."""
        newer = {key for key, moment in self._changed_at.items() if moment > asked_at}
        self._rejections |= {key: rejections for key, rejections in found[0].items() if key not in newer}
        self._locks |= {sentence: locked for sentence, locked in found[1].items() if sentence not in newer}
        self.changed.emit()

    def _do_without(self, keys: list[_Key], error: DovetailError) -> None:
        """Suggestions go on when the store cannot be read; the editor is told once."""
        self._take(next(self._clock), ({key: self._rejections.get(key, []) for key in keys}, {}))
        if str(error) != self._complaint:
            self._complaint = str(error)
            self.troubled.emit(f"{error} Until then, rejections and locks are not remembered.")
