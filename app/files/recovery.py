"""Unsaved work, kept so that a crash cannot lose it.

A draft is the file as it was opened, the edited blocks as JSON, and a lock that the system frees when its window dies.
"""

import contextlib
import hashlib
import json
import uuid
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock

from app.files.article_file import ArticleFile
from app.files.writing import write_atomically
from core.documents.article import Article
from core.documents.blocks import Block, Kind, Position, Range, Run, Style
from core.documents.formats import read_article
from core.documents.source import Format, Source
from core.errors import DovetailError


class Recovery:
    """The draft of one window."""

    def __init__(self, folder: Path) -> None:
        self._stem = folder / uuid.uuid4().hex
        self._lock = _lock(self._stem)
        self._source: Source | None = None

    def keep(self, article: Article, path: Path | None, *, digest: str | None = None) -> None:
        """`digest` is the `ArticleFile`'s, so that a recovered article still notices outside changes."""
        try:
            if not self._lock.is_locked:
                self._stem.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.acquire()
            if self._source is not article.source:
                write_atomically(self._stem.with_suffix(".original"), article.source.data)
                self._source = article.source
            write_atomically(self._stem.with_suffix(".json"), json.dumps(_stored(article, path, digest)).encode())
        except OSError as error:
            raise DovetailError(
                f"Unsaved work cannot be kept in {self._stem.parent} ({error.strerror}); save the article soon."
            ) from error

    def discard(self) -> None:
        self._source = None
        _remove(self._stem, self._lock)


@dataclass(frozen=True, slots=True)
class Draft:
    """Unsaved work that a window left behind."""

    stem: Path
    path: Path | None
    saved_at: datetime

    def restore(self) -> Article:
        return self.reopen().article

    def reopen(self) -> ArticleFile:
        """The article, modified, with its file. If the original is lost or now reads otherwise, its bare text."""
        try:
            stored = json.loads(self.stem.with_suffix(".json").read_bytes())
        except (OSError, ValueError) as error:
            raise DovetailError("The unsaved work is gone; another window may have recovered it.") from error
        with contextlib.suppress(OSError, DovetailError, LookupError, TypeError, ValueError):
            original = self.stem.with_suffix(".original").read_bytes()
            article = read_article(original, Format(stored["format"]), encoding=stored["encoding"])
            if _fingerprint(article.source) == stored["fingerprint"]:
                article.restore([_block(entry, article.source) for entry in stored["blocks"]])
                return ArticleFile(article, self.path, digest=stored["digest"])
        article, start = read_article(b""), Position(0, 0)
        article.replace(Range(start, start), stored["text"], name="Recovery")
        return ArticleFile(article)

    def discard(self) -> None:
        _remove(self.stem, _lock(self.stem))


def abandoned(folder: Path) -> list[Draft]:
    """The drafts whose windows are no longer running, newest first."""
    drafts = []
    for file in folder.glob("*.json"):
        stem = file.with_suffix("")
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError), _lock(stem):
            path = json.loads(file.read_bytes())["path"]
            drafts.append(Draft(stem, Path(path) if path else None, datetime.fromtimestamp(file.stat().st_mtime, UTC)))
    return sorted(drafts, key=lambda draft: draft.saved_at, reverse=True)


def _lock(stem: Path) -> BaseFileLock:
    return FileLock(stem.with_suffix(".lock"), timeout=0, thread_local=False)


def _remove(stem: Path, lock: BaseFileLock) -> None:
    for suffix in (".json", ".original", ".lock"):
        if suffix == ".lock":
            lock.release(force=True)
        with contextlib.suppress(OSError):
            stem.with_suffix(suffix).unlink()


def _fingerprint(source: Source) -> str:
    return hashlib.sha256("\n".join([block.text for block in source.blocks]).encode()).hexdigest()


def _stored(article: Article, path: Path | None, digest: str | None) -> dict[str, object]:
    originals = article.source.blocks
    return {
        "path": path and str(path),
        "digest": digest,
        "format": article.format.value,
        "encoding": article.source.encoding and article.source.encoding.codec,
        "fingerprint": _fingerprint(article.source),
        "text": article.text,
        "blocks": [
            block.id
            if block.id < len(originals) and block is originals[block.id]
            else asdict(block) | {"kind": block.kind.name}
            for block in article.blocks
        ],
    }


def _block(entry: int | dict[str, Any], source: Source) -> Block:
    if isinstance(entry, int):
        return source.blocks[entry]
    runs = tuple(Run(**(run | {"style": Style(run["style"])})) for run in entry["runs"])
    fields: dict[str, Any] = entry | {"runs": runs, "kind": Kind[entry["kind"]]}
    return Block(**fields)
