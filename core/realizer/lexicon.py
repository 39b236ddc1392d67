"""What words mean: VerbNet's frames and WordNet's types and senses, under a desk's own domain lexicon."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Self

from core.errors import DovetailError

# The types that a domain lexicon may give a term: its broad class, then the restrictions that it meets.
TYPES = {
    "person": "person animate human biotic concrete int_control",
    "animal": "animal animate biotic concrete int_control",
    "organization": "group organization abstract int_control",
    "location": "location concrete",
    "machine": "artifact machine concrete solid int_control",
    "vehicle": "artifact vehicle machine concrete solid",
    "artifact": "artifact concrete solid",
    "substance": "substance concrete",
    "food": "food comestible concrete",
    "communication": "communication abstract",
    "currency": "possession currency abstract",
    "event": "event eventive abstract",
    "time": "time abstract",
    "abstract": "cognition abstract",
}
_ARGUMENT = re.compile(r"([A-Z]\w*)(?:\[([a-z_|]+)\])?")
_PREPOSITIONS = re.compile(r"\*|[a-z_]+(?:/[a-z_]+)*")
_RESTRICTIONS = frozenset(" ".join([*TYPES, *TYPES.values(), "clause adjective"]).split())


@dataclass(frozen=True, slots=True)
class Argument:
    role: str
    restrictions: frozenset[str] = frozenset()
    """Its filler must meet one of these, if there are any."""
    prepositions: tuple[str, ...] = ()
    """Those that may introduce it; "*" is any of place or direction."""


@dataclass(frozen=True, slots=True)
class Frame:
    verb_class: str
    subject: Argument
    complements: tuple[Argument, ...]

    @classmethod
    def parse(cls, verb_class: str, notation: str) -> Self:
        """Read `Agent[person|organization] V Theme to/into Goal`. Raises ValueError if it is not of that shape."""
        subject, verb, *rest = notation.split()
        complements = []
        prepositions: tuple[str, ...] = ()
        for part in rest:
            if _PREPOSITIONS.fullmatch(part):
                prepositions = tuple(part.split("/"))
            else:
                complements.append(_argument(part, prepositions))
                prepositions = ()
        if verb != "V":
            raise ValueError(notation)
        return cls(verb_class, _argument(subject, ()), tuple(complements))


@dataclass(frozen=True)
class Lexicon:
    """The general lexicon, with a domain's entries before it."""

    terms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    verbs: Mapping[str, tuple[Frame, ...]] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a domain lexicon: one `term: type` or `verb: frame` a line, and comments after `#`."""
        terms: dict[str, tuple[str, ...]] = {}
        verbs: dict[str, tuple[Frame, ...]] = {}
        for number, line in enumerate(text.splitlines(), 1):
            if not (entry := line.partition("#")[0].strip()):
                continue
            name, _, value = (part.strip() for part in entry.rpartition(":"))
            name = " ".join(name.lower().split())
            try:
                if name and "V" in value.split():
                    verbs[name] = (*verbs.get(name, ()), _domain_frame(name, value))
                else:
                    terms[name] = (*terms.get(name, ()), *_domain_types(name, value))
            except ValueError:
                raise DovetailError(
                    f"Line {number} of the lexicon is neither “term: type” nor “verb: Agent V Theme to Goal”. "
                    f"The types are {', '.join(TYPES)}."
                ) from None
        return cls(terms, verbs)

    def types(self, noun: str) -> tuple[str, ...]:
        """The noun's broad class, then the selectional restrictions that it meets. Empty if it is unknown."""
        noun = noun.lower()
        return self.terms.get(noun) or tuple(_table("nouns").get(noun, "").split())

    def frames(self, verb: str) -> tuple[Frame, ...]:
        return self.verbs.get(verb, ()) + _general_frames().get(verb, ())


def words_for(sense: str) -> dict[str, int]:
    """The words of a WordNet synset such as "car.n.01", each with how often it was seen in that sense."""
    entries = (entry.rpartition(":") for entry in _table("senses").get(sense, "").split())
    return {word.replace("_", " "): int(count) for word, _, count in entries}


def _domain_types(term: str, value: str) -> Iterable[str]:
    kinds = value.lower().replace(",", " ").split()
    if not (term and kinds and set(kinds) <= TYPES.keys()):
        raise ValueError(value)
    return (name for kind in kinds for name in TYPES[kind].split())


def _domain_frame(verb: str, notation: str) -> Frame:
    frame = Frame.parse(verb, notation)
    known = all(each.restrictions <= _RESTRICTIONS for each in (frame.subject, *frame.complements))
    if not known or _PREPOSITIONS.fullmatch(notation.split()[-1]):
        raise ValueError(notation)
    return frame


def _argument(notation: str, prepositions: tuple[str, ...]) -> Argument:
    if not (match := _ARGUMENT.fullmatch(notation)):
        raise ValueError(notation)
    return Argument(match[1], frozenset(match[2].split("|") if match[2] else ()), prepositions)


def _rows(name: str) -> Iterator[list[str]]:
    packed = files("resources").joinpath("realizer", f"{name}.tsv.gz").read_bytes()
    return (line.split("\t") for line in gzip.decompress(packed).decode().split("\n"))


@cache
def _table(name: str) -> Mapping[str, str]:
    return {row[0]: row[1] for row in _rows(name)}


@cache
def _general_frames() -> Mapping[str, tuple[Frame, ...]]:
    frames: defaultdict[str, tuple[Frame, ...]] = defaultdict(tuple)
    for verb_class, verbs, notations in _rows("frames"):
        parsed = tuple(Frame.parse(verb_class, notation) for notation in notations.split(";"))
        for verb in verbs.split():
            frames[verb.replace("_", " ")] += parsed
    return dict(frames)
