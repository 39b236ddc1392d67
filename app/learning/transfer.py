"""Importing and exporting examples as JSON Lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from app.files.writing import write_file
from core.errors import DovetailError
from core.learning.decision import Decision
from core.learning.exchange import from_row, to_row

if TYPE_CHECKING:
    from db.store import Store

_LARGEST_FILE = 200_000_000
_LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True, slots=True)
class Intake:
    """How many examples were found, and how many of them were new to the store."""

    found: int
    new: int

    def __str__(self) -> str:
        known = f"; {self.found - self.new:,} already stored" if self.found > self.new else ""
        return f"Stored {self.new:,} new example{'' if self.new == 1 else 's'}{known}."


def import_examples(store: "Store", path: Path) -> Intake:
    """Store every row of the file, or none if any is bad."""
    decisions = list(_decisions(_text(path), path.name))
    return Intake(len(decisions), store.decisions.record(*decisions))


def export_examples(store: "Store", path: Path) -> None:
    write_file(path, "".join(exported_lines(store)).encode())


def exported_lines(store: "Store") -> Iterator[str]:
    for decision in store.decisions.everything():
        line = json.dumps(to_row(decision), ensure_ascii=False)
        # JSON allows these three bare, but many readers would take them for line ends.
        yield re.sub("[\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", line) + "\n"


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise DovetailError(f"{path} cannot be read: {error.strerror}.") from error
    if len(content) > _LARGEST_FILE:
        raise DovetailError(f"{path.name} is larger than {_LARGEST_FILE // 10**6} MB. Split it and import each part.")
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise _refusal(path.name, line, "it is not UTF-8 text, so save the file as UTF-8") from error


def _decisions(text: str, name: str) -> Iterator[Decision]:
    for number, line in enumerate(_LINE_END.split(text), start=1):
        if not (line := line.lstrip("\ufeff").strip()):
            continue
        try:
            yield from_row(json.loads(line))
        except (ValueError, RecursionError) as error:
            detail = f" (at column {error.colno})" if isinstance(error, json.JSONDecodeError) else ""
            raise _refusal(name, number, f"each line must be one whole JSON object, and this is not{detail}") from error
        except DovetailError as error:
            raise _refusal(name, number, str(error)) from error


def _refusal(name: str, line: int, cause: str) -> DovetailError:
    return DovetailError(f"{name}, line {line}: {cause}. Nothing was imported.")
