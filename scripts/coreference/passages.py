"""Short passages whose chains are known, from GUM's annotation and from how editors fused two sentences."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from core.analysis.agreement import is_coordinated
from core.analysis.animacy import descriptions
from core.analysis.coreference.mention import Mention
from core.analysis.parser import Parser
from core.analysis.sentence import Sentence, Word
from scripts.coreference.gum import GoldDocument, GoldMention, GoldSentence

_SUBJECTS = ("nsubj", "nsubjpass")


@dataclass(frozen=True, slots=True)
class Passage:
    source: str
    sentences: tuple[Sentence, ...]
    entities: Mapping[Mention, str]
    complete: bool
    """Whether every chain is known. If not, only the last sentence's subject is, and it has an antecedent."""


def gum_passages(document: GoldDocument, length: int) -> Iterator[Passage]:
    """Each sentence, with as many before it as make up `length`."""
    labelled = [dict(_entities(sentence)) for sentence in document.sentences]
    for end in range(1, len(labelled) + 1):
        start = max(0, end - length)
        entities = {
            Mention(number, head, alone): entity
            for number, heads in enumerate(labelled[start:end])
            for (head, alone), entity in heads.items()
        }
        yield Passage(document.name, tuple(s.parse for s in document.sentences[start:end]), entities, complete=True)


def _entities(sentence: GoldSentence) -> Iterator[tuple[tuple[int, bool], str]]:
    """Where two mentions have one head, the longer comes last."""
    for mention in sorted(sentence.mentions, key=lambda mention: len(mention.span)):
        if head := head_of(sentence.parse, mention):
            listed = is_coordinated(sentence.parse, head)
            alone = listed and not any(mention.span.covers(w.span) for w in sentence.parse.children(head, "conj"))
            yield (head.index, alone), mention.entity


def head_of(sentence: Sentence, mention: GoldMention) -> Word | None:
    """The word of our parse that stands for an annotated mention: the top of its head's phrase within it."""
    word = next((word for word in sentence if word.span.overlaps(mention.head)), None)
    while word and (above := sentence.parent(word)) and mention.span.covers(above.span):
        word = above
    return word


def fusion_passages(folder: Path, parser: Parser) -> Iterator[Passage]:
    for path in sorted(folder.glob("*-train.jsonl")):
        for row in map(json.loads, path.read_bytes().splitlines()):
            if row["close"] and (passage := fused_passage(row["id"], *parser.parse_all(row[k] for k in _SIDES))):
                yield passage


_SIDES = ("first", "second", "fused")


def fused_passage(source: str, first: Sentence, second: Sentence, fused: Sentence) -> Passage | None:
    """Where an editor left out the second subject, the phrase that took its place is its antecedent."""
    subject = second.child(second.root, *_SUBJECTS)
    if subject is None:
        return None
    kept = _alignment([*first, *second], fused)
    if len(first) + subject.index in kept:
        return None
    predicate = second.child(second.root, "attr")
    anchors = (kept.get(len(first) + word.index) for word in (second.root, predicate) if word)
    understood = next((_understood_subject(fused, fused[index]) for index in anchors if index is not None), None)
    origin = next((index for index, at in kept.items() if understood and at == understood.index), len(first))
    if origin >= len(first):
        return None
    chain = [first[origin], *descriptions(first, first[origin])]
    entities = {Mention(0, word.index): "" for word in chain} | {Mention(1, subject.index): ""}
    return Passage(source, (first, second), entities, complete=False)


def _alignment(words: Sequence[Word], fused: Sentence) -> dict[int, int]:
    matcher = SequenceMatcher(None, [w.lemma.lower() for w in words], [w.lemma.lower() for w in fused], autojunk=False)
    return {block.a + step: block.b + step for block in matcher.get_matching_blocks() for step in range(block.size)}


def _understood_subject(fused: Sentence, word: Word) -> Word | None:
    subject, head = fused.child(word, *_SUBJECTS), fused.parent(word)
    if head is None:
        return None
    if subject:
        return head if word.label == "relcl" and subject.lower in ("who", "which", "that") else None
    if word.label == "appos":
        return head
    if word.label != "conj" or word.pos not in ("VERB", "AUX"):
        return None
    verbs = [verb for verb in fused.ancestors(word) if fused.child(verb, *_SUBJECTS)]
    return fused.child(verbs[0], *_SUBJECTS) if len(verbs) == 1 else None
