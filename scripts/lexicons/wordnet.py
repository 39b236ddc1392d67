"""WordNet, read through NLTK, as tables of senses, concepts and antonyms."""

import contextlib
import tempfile
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader, WordNetICCorpusReader, information_content

_USUAL_SHARE = 0.08


class _English(WordNetCorpusReader):  # type: ignore[misc]
    def map_wn(self, version: str = "wordnet") -> None:
        """NLTK would look for a second WordNet here, to serve other languages."""


@contextlib.contextmanager
def opened_wordnet(folder: Path) -> Iterator[tuple[Any, Any]]:
    """NLTK's reader, and the Brown corpus's add-one counts."""
    with tempfile.TemporaryDirectory() as unpacked, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        for name in ("wordnet", "wordnet_ic"):
            with zipfile.ZipFile(folder / f"{name}.zip") as archive:
                archive.extractall(unpacked)
        nltk.data.path.append(unpacked)
        counts = WordNetICCorpusReader(f"{unpacked}/wordnet_ic", r".*\.dat").ic("ic-brown-add1.dat")
        yield _English(f"{unpacked}/wordnet", None), counts


def weighted_senses(wordnet: Any, name: str, pos: str) -> list[tuple[Any, float]]:
    """The senses of exactly this word, as NLTK's lemmas, each with an estimate of how often it is meant."""
    lemmas = wordnet.lemmas(name, pos)
    return [(lemma, lemma.count() + 2 / rank**1.5) for rank, lemma in enumerate(lemmas, 1)]


def taxonomy(wordnet: Any, counts: Any, pos: str) -> tuple[Mapping[str, str], Mapping[str, str]]:
    """The table of each word's senses, and that of each concept's information content and parents."""
    numbers = {synset: f"{number:x}" for number, synset in enumerate(wordnet.all_synsets(pos))}
    concepts = {}
    for synset, number in numbers.items():
        parents = sorted(numbers[parent] for parent in synset.hypernyms() + synset.instance_hypernyms())
        concepts[number] = " ".join([f"{abs(information_content(synset, counts)):.2f}", *parents])
    senses = {}
    for name in wordnet.all_lemma_names(pos):
        weighted = sorted(weighted_senses(wordnet, name, pos), key=lambda sense: -sense[1])
        total = sum(weight for _, weight in weighted)
        usual = max(1, sum(weight >= _USUAL_SHARE * total for _, weight in weighted))
        senses[name.replace("_", " ")] = " ".join([str(usual), *(numbers[lemma.synset()] for lemma, _ in weighted)])
    return senses, concepts


def antonyms(wordnet: Any) -> Mapping[str, str]:
    opposed = defaultdict(set)
    for synset in wordnet.all_synsets():
        for lemma in synset.lemmas():
            for other in lemma.antonyms():
                opposed[lemma.name().lower()].add(other.name().lower())
                opposed[other.name().lower()].add(lemma.name().lower())
    return {name.replace("_", " "): " ".join(sorted(others)) for name, others in opposed.items()}
