"""Short passages whose chains are known, from GUM's annotation and from how editors fused two sentences."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from core.analysis.agreement import Animacy, agreement, is_coordinated
from core.analysis.animacy import descriptions
from core.analysis.coreference.mention import Mention
from core.analysis.parser import Parser
from core.analysis.sentence import Sentence, Word
from scripts.coreference.gum import GoldDocument, GoldMention, GoldSentence

_SIDES = ("first", "second", "fused")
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
        rows = [json.loads(line) for line in path.read_bytes().splitlines()]
        parses = parser.parse_all(row[side] for row in rows for side in _SIDES)
        yield from filter(None, (fused_passage(row["id"], next(parses), next(parses), next(parses)) for row in rows))


def fused_passage(source: str, first: Sentence, second: Sentence, fused: Sentence) -> Passage | None:
    """Where an editor left out the second subject, the phrase that took its place is its antecedent."""
    subject = second.child(second.root, *_SUBJECTS)
    if subject is None or subject.lower in ("this", "that"):
        return None
    kept = _alignment([*first, *second], fused)
    verb = kept.get(len(first) + second.root.index)
    if verb is None or len(first) + subject.index in kept:
        return None
    understood = {word.index for word in _understood_subjects(fused, fused[verb])}
    chain = [word for word in first if kept.get(word.index) in understood]
    for _ in range(2):
        chain += [description for word in chain for description in descriptions(first, word)]
    mentions = [Mention(1, subject.index), *(Mention(0, word.index) for word in chain)]
    return Passage(source, (first, second), dict.fromkeys(mentions, "subject"), complete=False) if chain else None


def _alignment(words: Sequence[Word], fused: Sentence) -> dict[int, int]:
    matcher = SequenceMatcher(None, [w.lemma.lower() for w in words], [w.lemma.lower() for w in fused], autojunk=False)
    return {block.a + step: block.b + step for block in matcher.get_matching_blocks() for step in range(block.size)}


def _understood_subjects(fused: Sentence, verb: Word) -> list[Word]:
    """The parser often attaches a clause to the wrong noun, so every noun that it could belong to is allowed."""
    subject = fused.child(verb, *_SUBJECTS)
    if subject is None:
        subjects = [word for word in fused.words[: verb.index] if word.label in _SUBJECTS]
        joined = verb.label == "conj" and verb.pos in ("VERB", "AUX")
        return subjects if joined and len(subjects) == 1 else []
    before = [word for word in fused.words[: subject.index] if not word.is_punctuation]
    if subject.lower not in ("who", "which", "that") or not before:
        return []
    nouns = []
    for word in (before[-1], *fused.ancestors(before[-1])):
        if word.pos in ("NOUN", "PROPN"):
            animacy = agreement(fused, word).animacy
            if animacy is Animacy.UNKNOWN or (animacy is Animacy.PERSON) == (subject.lower == "who"):
                nouns.append(word)
    return nouns
