"""Labels semantic roles, by matching VerbNet's frames against the WordNet hypernyms of a verb's arguments."""

from collections.abc import Sequence

from core.realizer.constituent import Constituent
from core.realizer.lexicon import TYPES, Argument, Frame, Lexicon

_PERSONAL = frozenset(
    {"I", "you", "he", "she", "we", "someone", "anyone", "everyone", "somebody", "anybody", "everybody", "nobody"}
)
_OF_PLACE = frozenset(
    "about above across against along around at behind below beside between beyond down from in inside into near off "
    "on onto out outside over past through to toward towards under up upon within".split()
)
_MOST_INTERCHANGEABLE = 2
"""Where a frame lists more prepositions than this, which one stands there is part of the meaning."""

_Match = list[tuple[Argument, Constituent]]


def label_roles(root: Constituent, lexicon: Lexicon) -> None:
    """Give nouns a `type`; give verbs a `frame` and their arguments a `theta`. Syntactic roles stay either way."""
    for node in list(root.walk()):
        if node.category in ("NOUN", "PROPN", "PRON") and (types := _types(node, lexicon)):
            node.features["type"] = types[0]
        if node.category == "VERB":
            _label_clause(node, lexicon)


def _label_clause(clause: Constituent, lexicon: Lexicon) -> None:
    particle = clause.child("particle")
    frames = (lexicon.frames(f"{clause.lemma} {particle.lemma}") if particle else ()) + lexicon.frames(clause.lemma)
    matches = [(frame, match) for frame in frames if (match := _match(frame, clause, lexicon)) is not None]
    if not matches:
        return
    frame, match = max(matches, key=lambda found: len(found[1]))
    clause.features["frame"] = frame.verb_class
    for argument, node in match:
        filler = node.child("object") if argument.prepositions and node.category == "ADP" else None
        governed = node.lemma in argument.prepositions and len(argument.prepositions) <= _MOST_INTERCHANGEABLE
        if filler and governed and clause.govern(node, "oblique"):
            node = filler
        node.features["theta"] = argument.role


def _match(frame: Frame, clause: Constituent, lexicon: Lexicon) -> _Match | None:
    """The frame's arguments with their fillers. The clause may lack a subject, and a passive one its object."""
    match: _Match = []
    if subject := clause.child("subject"):
        match.append((frame.subject, subject))
    direct = [argument for argument in frame.complements if not argument.prepositions]
    fillers = [
        child
        for role in ("recipient", "object", "predicate", "complement")
        for child in clause.children
        if child.role == role and (role != "recipient" or not _has_preposition(child))
    ]
    is_passive = "voice" in clause.features or clause.features.get("form") == "participle"
    if is_passive and not clause.child("object") and len(direct) == len(fillers) + 1:
        direct = direct[1:]
    if len(direct) != len(fillers):
        return None
    match += zip(direct, fillers, strict=True)
    if not all(_fits(argument, filler, lexicon) for argument, filler in match):
        return None
    for argument in frame.complements:
        if argument.prepositions:
            free = [child for child in clause.children if all(child is not taken for _, taken in match)]
            if not (phrase := _prepositional(argument, free, lexicon)):
                return None
            match.append((argument, phrase))
    return match


def _has_preposition(node: Constituent) -> bool:
    return "preposition" in node.function_words or node.category == "ADP"


def _prepositional(argument: Argument, children: Sequence[Constituent], lexicon: Lexicon) -> Constituent | None:
    allowed = _OF_PLACE if argument.prepositions == ("*",) else argument.prepositions
    for child in children:
        if child.role == "recipient" and "preposition" in child.function_words and "to" in allowed:
            return child
        noun = child.child("object")
        if child.role == "adjunct" and child.lemma in allowed and noun and _fits(argument, noun, lexicon):
            is_time = _types(noun, lexicon)[:1] == ("time",) or noun.lemma.isdigit()
            if not is_time or argument.role in ("Time", "Duration", "Extent", "Value", "Asset"):
                return child
    return None


def _fits(argument: Argument, filler: Constituent, lexicon: Lexicon) -> bool:
    """Names and pronouns whose type is unknown fit any restriction on a noun."""
    wanted = argument.restrictions
    if filler.category == "VERB":
        return not wanted or bool(wanted & {"clause", "communication"})
    if not wanted or (filler.category == "ADJ" and "adjective" in wanted):
        return True
    if types := _types(filler, lexicon):
        return not wanted.isdisjoint(types)
    return filler.category in ("PROPN", "PRON", "NUM") and not wanted <= {"clause", "adjective"}


def _types(node: Constituent, lexicon: Lexicon) -> tuple[str, ...]:
    if node.category == "PRON":
        return tuple(TYPES["person"].split()) if node.lemma in _PERSONAL else ()
    for classifier in node.children:
        if classifier.role == "classifier" and (term := f"{classifier.lemma} {node.lemma}".lower()) in lexicon.terms:
            return lexicon.terms[term]
    return lexicon.types(node.lemma)
