"""Pairs from a JSON Lines file, fused in order. A bad row spoils only itself."""

import json
import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from core.documents.encoding import decode
from core.errors import DovetailError
from core.fusion.pair import Fusion, Marks, Pair

if TYPE_CHECKING:
    from core.fusion.fuser import Fuser

_log = logging.getLogger(__name__)
_BATCH = 64


@dataclass(frozen=True)
class Row:
    id: object
    pair: Pair | None = None
    marks: Marks = field(default_factory=Marks)
    error: str = ""


def read_rows(path: Path) -> list[Row]:
    """A row without an `id` gets its line number."""
    return [_row(number, line) for number, line in numbered_lines(path)]


def numbered_lines(path: Path) -> list[tuple[int, str]]:
    try:
        text, _ = decode(path.read_bytes())
    except OSError as error:
        raise DovetailError(f"Cannot read {path}: {error.strerror}.") from error
    except DovetailError as error:
        raise DovetailError(f"{path} holds binary data, not JSON Lines.") from error
    return [(number, line) for number, line in enumerate(re.split(r"\r\n?|\n", text), 1) if line.strip()]


def fuse_rows(fuser: "Fuser", rows: Sequence[Row], *, n: int) -> Iterator[Fusion | str]:
    """Each row's fusion, or what is wrong with the row."""
    for start in range(0, len(rows), _BATCH):
        batch = rows[start : start + _BATCH]
        fuser.prepare(row.pair for row in batch if row.pair)
        for row in batch:
            try:
                yield fuser.fuse(row.pair, marks=row.marks, n=n) if row.pair else row.error
            except DovetailError as error:
                yield str(error)
            except Exception:
                _log.exception("A pair could not be fused")
                yield "Dovetail could not analyse these sentences; the log has the details."


def _row(number: int, line: str) -> Row:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return Row(str(number), error=f"Line {number} is not valid JSON.")
    if not isinstance(fields, dict):
        return Row(str(number), error=f"Line {number} is not a JSON object.")
    identifier = fields.get("id", str(number))
    try:
        pair = Pair.typed(_sentence(fields, "first"), _sentence(fields, "second"))
        marks = Marks(keep=_phrases(fields, "keep"), drop=_phrases(fields, "drop"), max_words=_budget(fields))
    except DovetailError as error:
        return Row(identifier, error=f"Line {number}: {error}")
    return Row(identifier, pair, marks)


def _sentence(fields: dict[str, object], name: str) -> str:
    if not isinstance(value := fields.get(name), str):
        raise DovetailError(f"“{name}” must be a sentence, as a string.")
    return value


def _phrases(fields: dict[str, object], name: str) -> tuple[str, ...]:
    value = fields.get(name) or []
    phrases = [value] if isinstance(value, str) else value
    if not isinstance(phrases, list) or not all(isinstance(phrase, str) for phrase in phrases):
        raise DovetailError(f"“{name}” must be a list of strings.")
    return tuple(phrases)


def _budget(fields: dict[str, object]) -> int | None:
    value = fields.get("max_words")
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # Data frames write a column with gaps as 12.0.
    if value is not None and (isinstance(value, bool) or not isinstance(value, int)):
        raise DovetailError("“max_words” must be a whole number.")
    return value
