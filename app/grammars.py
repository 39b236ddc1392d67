"""A desk's own grammars: adding, listing and removing them."""

import logging
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from app.files.writing import write_file
from app.folders import data_folder
from core.errors import DovetailError
from core.realizer.grammar import TreeCounts
from core.realizer.lexicon import Lexicon

_SUFFIX = ".json.gz"
_NAME = re.compile(r"\w[\w -]{0,59}")

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class DeskGrammar:
    name: str
    counts: TreeCounts | None
    problem: str = ""
    """Why it cannot be used, if it has no counts."""


def list_grammars() -> list[DeskGrammar]:
    return [_read(name) for name in _names()]


def desk_grammars() -> list[TreeCounts]:
    """Those that add to the shipped grammar. One that cannot be read must not stop suggestions, so it is left out."""
    grammars = list_grammars()
    if unusable := sum(grammar.counts is None for grammar in grammars):
        _log.warning("%d desk grammars cannot be read; `dovetail grammar list` says why", unusable)
    return [grammar.counts for grammar in grammars if grammar.counts]


def desk_grammar(name: str) -> TreeCounts:
    grammar = _read(_existing(name))
    if grammar.counts is None:
        raise DovetailError(f"The grammar “{name}” cannot be used: {grammar.problem}. Remove it and acquire it again.")
    return grammar.counts


def desk_lexicon() -> Lexicon:
    return Lexicon.parse("\n".join(counts.lexicon for counts in desk_grammars()))


def free_name(wanted: str | None) -> str:
    """A name that no grammar has, so that acquiring never replaces one."""
    taken = {name.casefold() for name in _names()}
    if wanted is None:
        return next(name for n in count(1) if (name := "desk" if n == 1 else f"desk-{n}") not in taken)
    if not _NAME.fullmatch(wanted):
        raise DovetailError("A grammar's name is up to 60 letters, digits, spaces and hyphens; choose another.")
    if wanted.casefold() in taken:
        raise DovetailError(f"There is already a grammar named “{wanted}”; remove it first, or choose another name.")
    return wanted


def add_grammar(name: str, counts: TreeCounts) -> None:
    try:
        _folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DovetailError(f"Cannot make {_folder()}: {error.strerror}. Check DOVETAIL_HOME.") from error
    write_file(_path(name), counts.to_bytes())


def remove_grammar(name: str) -> None:
    try:
        _path(_existing(name)).unlink()
    except OSError as error:
        raise DovetailError(f"Cannot remove {_path(name)}: {error.strerror}. Check its permissions.") from error


def _read(name: str) -> DeskGrammar:
    try:
        return DeskGrammar(name, TreeCounts.from_bytes(_path(name).read_bytes()))
    except DovetailError as error:
        return DeskGrammar(name, None, str(error))
    except OSError as error:
        return DeskGrammar(name, None, str(error.strerror).lower())


def _existing(name: str) -> str:
    if name not in _names():
        raise DovetailError(f"There is no desk grammar named “{name}”. `dovetail grammar list` names them.")
    return name


def _names() -> list[str]:
    return sorted(path.name.removesuffix(_SUFFIX) for path in _folder().glob(f"*{_SUFFIX}"))


def _path(name: str) -> Path:
    return _folder() / f"{name}{_SUFFIX}"


def _folder() -> Path:
    return data_folder() / "grammars"
