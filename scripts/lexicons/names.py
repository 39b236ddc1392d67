"""First names, surnames, and how far the parser's entity types can be trusted."""

import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from core.analysis.animacy import KNOWN, Animacy, likeliest, name_shape, noun_shares
from core.analysis.names import first_name_genders, is_name, name_of
from core.analysis.sentence import Sentence
from scripts.coreference.gum import GoldDocument
from scripts.coreference.passages import head_of
from scripts.lexicons.nouns import GUM_ANIMACY

_PRONOUN_GENDERS = {"he": "m", "his": "m", "she": "f", "her": "f"}


def first_names(path: Path, pairs: Iterable[Sequence[Sentence]]) -> Mapping[str, str]:
    """m, f, or both. Pronouns add names that the list lacks, and settle those that it gives to both."""
    genders = defaultdict(set)
    with zipfile.ZipFile(path) as archive:
        for gender in ("male", "female"):
            for name in archive.read(f"names/{gender}.txt").decode().splitlines():
                genders[name.strip()].add(gender[0])
    for name, seen in _pronoun_genders(pairs).items():
        gender, count = seen.most_common(1)[0]
        if count >= 0.9 * seen.total() and (name not in genders or count >= 3):
            genders[name] = {gender}
    return {name: " ".join(sorted(found)) for name, found in genders.items() if name}


def surnames(wordnet: Any, sentences: Iterable[Sentence]) -> Mapping[str, str]:
    """The last parts of full names, each with how many people were seen to bear it."""
    people = {
        tuple(name.split("_"))
        for synset in wordnet.all_synsets("n")
        if synset.lexname() == "noun.person" and synset.instance_hypernyms()
        for name in synset.lemma_names()
    }
    people.update(parts for sentence in sentences for parts in _personal_names(sentence))
    counts = Counter(parts[-1] for parts in people if len(parts) > 1 and first_name_genders(parts[0]))
    return {name: str(count) for name, count in counts.items() if name[:1].isupper() and not _is_landmark(name)}


def name_shapes(gum: Iterable[GoldDocument]) -> Mapping[str, str]:
    """Counts each name once a document. Academic papers are left out, since their names are mostly citations."""
    seen = {
        (document.name, word.text, name_shape(sentence.parse, word), GUM_ANIMACY.get(mention.kind, Animacy.THING))
        for document in gum
        if "academic" not in document.name
        for sentence in document.sentences
        for mention in sentence.mentions
        if (word := head_of(sentence.parse, mention)) and is_name(word)
    }
    counts = Counter((shape, animacy) for _, _, shape, animacy in seen)
    return {shape: " ".join(str(counts[shape, animacy]) for animacy in KNOWN) for shape, _ in counts}


def _is_landmark(name: str) -> bool:
    """The parser takes "John Street" and "Mary College" for people."""
    return likeliest(noun_shares(name.lower())) in (Animacy.PLACE, Animacy.GROUP)


def _personal_names(sentence: Sentence) -> Iterator[tuple[str, ...]]:
    for word in sentence:
        if word.entity == "PERSON" and is_name(word) and word.label != "compound":
            yield name_of(sentence, word).parts


def _pronoun_genders(pairs: Iterable[Sequence[Sentence]]) -> Mapping[str, Counter[str]]:
    """From pairs such as "Ines Duarte is a poet. She ..."."""
    seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for first, second in pairs:
        subject = first.child(first.root, "nsubj", "nsubjpass")
        if subject and subject.entity == "PERSON" and second[0].lower in _PRONOUN_GENDERS:
            parts = name_of(first, subject).parts
            if len(parts) > 1 and parts[0].isalpha() and parts[0].istitle():
                seen[parts[0]][_PRONOUN_GENDERS[second[0].lower]] += 1
    return seen
