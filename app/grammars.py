"""A desk's own grammars: acquiring them from its articles, listing them and removing them."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from app.files.reading import SUFFIXES, read_paragraphs
from app.files.writing import write_file
from app.folders import data_folder
from core.analysis.language import is_english
from core.analysis.segmentation import split_sentences
from core.errors import DovetailError
from core.realizer.acquisition import Acquisition
from core.realizer.grammar import TreeCounts
from core.realizer.lexicon import Lexicon

LONGEST_SENTENCE = 120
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


def sentences_in(paths: Sequence[Path]) -> list[str]:
    """The distinct sentences of the English articles in these files and folders."""
    sentences: dict[str, None] = {}
    for path in _files(paths):
        prose = "\n".join(read_paragraphs(path))
        if is_english(prose) is not False:
            sentences |= dict.fromkeys(span.of(prose) for span in split_sentences(prose))
    usable = [text for text in sentences if is_usable(text)]
    if not usable:
        raise DovetailError("There are no English sentences in those files; name some articles.")
    return usable


def is_usable(sentence: str) -> bool:
    words = len(re.findall(r"\w+", sentence))
    return 0 < words <= LONGEST_SENTENCE and len(sentence) <= 20 * LONGEST_SENTENCE


def acquisition_report(acquisition: Acquisition) -> str:
    """What Zhong and Stent's Tables 2 and 3 report."""
    losses = acquisition.losses
    steps = {
        "parsed": losses.sentences,
        "has verb frames": losses.with_verb_frames,
        "matched a frame": losses.with_matched_frame,
        "into grammar": losses.with_trees,
    }
    lines = ["Sentences"]
    lines += [f"  {step:<16}{number:>8,}{number / losses.sentences:>8.1%}" for step, number in steps.items()]
    for title, trees in (("Initial", acquisition.initial_trees), ("Auxiliary", acquisition.auxiliary_trees)):
        lines += [f"{title} trees", *(f"  {kind:<16}{number:>8,}" for kind, number in trees.items())]
    return "\n".join(lines)


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            found = (each for each in sorted(path.rglob("*")) if each.suffix.lower() in SUFFIXES and each.is_file())
            yield from (each for each in found if not each.name.startswith((".", "~$")))
        else:
            yield path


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
