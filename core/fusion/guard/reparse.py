"""Read afresh, the fused sentence must give each verb the subject and object that it had."""

from core.analysis.sentence import Sentence, Word
from core.candidate import Copied, Inserted
from core.fusion.draft import Draft

_ROLES = {"subject": ("nsubj", "nsubjpass"), "object": ("dobj",)}


def objection(draft: Draft, parsed: Sentence) -> str | None:
    passage, origins = draft.passage, _origins(draft, parsed)
    for verb in parsed:
        source = origins.get(verb.index)
        if source is None or source.pos not in ("VERB", "AUX") or verb.pos not in ("VERB", "AUX"):
            continue
        for role, labels in _ROLES.items():
            before, after = passage.child(source, *labels), _argument(parsed, verb, labels)
            now = origins.get(after.index) if after else None
            if before and now and passage.side(now) != passage.side(source) and not _are_one(draft, before, now):
                return f"A reader could take “{now.text}” for the {role} of “{source.text}”."
    return None


def _origins(draft: Draft, parsed: Sentence) -> dict[int, Word]:
    """The author's word behind each word of the fused sentence."""
    passage, starts, offset = draft.passage, {}, 0
    for piece in draft.pieces:
        if not isinstance(piece, Inserted):
            for word in passage.words_of(piece.sentence):
                if piece.span.covers(word.span):
                    starts[offset + (word.span.start - piece.span.start) * isinstance(piece, Copied)] = word
        offset += len(piece.text)
    return {word.index: starts[word.span.start] for word in parsed if word.span.start in starts}


def _argument(parsed: Sentence, verb: Word, labels: tuple[str, ...]) -> Word | None:
    """A verb's own argument, or the subject that it shares with the verb before "and"."""
    argument = parsed.child(verb, *labels)
    if argument is None and verb.label == "conj" and "nsubj" in labels:
        return _argument(parsed, parsed[verb.head], labels)
    return None if argument is None or argument.tag in ("WDT", "WP") else argument


def _are_one(draft: Draft, before: Word, now: Word) -> bool:
    passage, join = draft.passage, draft.join
    if {join.arc.head, join.arc.dependent} == {before.index, now.index}:
        return True
    names = {before.index} | {
        end for m in join.mergers if before.index in (m.first, m.second) for end in (m.first, m.second)
    }
    phrases = passage.indexes(*(passage[index] for index in names))
    return now.index in phrases or any(passage.same_thing(passage[index], now) > 0.5 for index in names)
