"""Compiles what the realizer needs of VerbNet and WordNet into tables, since NLTK's readers are slow to start."""

import gzip
import shutil
import tempfile
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import nltk
from nltk.corpus.reader import VerbnetCorpusReader, WordNetCorpusReader

# VerbNet's selectional restrictions, and the WordNet synsets whose hyponyms meet them.
_HYPERNYMS = {
    "animate": "person.n.01 animal.n.01 people.n.01 imaginary_being.n.01 spiritual_being.n.01",
    "human": "person.n.01 people.n.01",
    "animal": "animal.n.01",
    "biotic": "living_thing.n.01",
    "organization": "social_group.n.01 administrative_district.n.01",
    "concrete": "physical_entity.n.01 people.n.01",
    "abstract": "abstraction.n.06",
    "location": "location.n.01 structure.n.01 geological_formation.n.01 body_of_water.n.01 land.n.04 facility.n.01",
    "region": "region.n.01 region.n.03",
    "body_part": "body_part.n.01",
    "solid": "solid.n.01 artifact.n.01 natural_object.n.01",
    "machine": "device.n.01 equipment.n.01 software.n.01",
    "vehicle": "vehicle.n.01",
    "communication": "communication.n.02",
    "comestible": "food.n.01 food.n.02",
    "currency": "possession.n.02 monetary_unit.n.01 medium_of_exchange.n.01",
    "substance": "substance.n.01",
    "eventive": "event.n.01",
    "time": "time_period.n.01 time_unit.n.01",
    "sound": "sound.n.04",
    "garment": "clothing.n.01",
    "force": "natural_phenomenon.n.01",
    "int_control": "causal_agent.n.01 animal.n.01 social_group.n.01 people.n.01 natural_phenomenon.n.01 device.n.01",
}
_SPATIAL = {"src": "from/out_of", "dest_dir": "at/for/to/toward/towards", "dest_conf": "in/into/on/onto"}
_SENSES_CONSIDERED = 3
_CLAUSAL = ("comp", "inf", "ing", "extract", "quotation", "to_be", "sentential", "small_clause")


def compile_tables(lexicons: Path, target: Path) -> None:
    """Write the tables into `target`, from the wordnet.zip and verbnet3.zip in `lexicons`."""
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # NLTK warns that no multilingual data is given.
        corpora = Path(folder, "corpora")
        for name in ("wordnet.zip", "verbnet3.zip"):
            with zipfile.ZipFile(lexicons / name) as archive:
                archive.extractall(corpora)
        nltk.data.path.insert(0, folder)
        wordnet = WordNetCorpusReader(str(corpora / "wordnet"), None)
        verbnet = VerbnetCorpusReader(str(corpora / "verbnet3"), r"(?!\.).*\.xml")
        _write(target / "nouns.tsv.gz", _nouns(wordnet))
        _write(target / "senses.tsv.gz", _senses(wordnet))
        classes = (verbnet.vnclass(name) for name in sorted(verbnet.fileids()))
        _write(target / "frames.tsv.gz", (row for each in classes for row in _frames(each, each.attrib["ID"], {}, [])))
        shutil.copyfile(corpora / "wordnet" / "LICENSE", target / "WORDNET-LICENSE.txt")


def _write(path: Path, rows: Iterable[tuple[str, ...]]) -> None:
    path.write_bytes(gzip.compress("\n".join(map("\t".join, rows)).encode(), mtime=0))


def _nouns(wordnet: Any) -> Iterator[tuple[str, str]]:
    """A noun; then the broad class of its first sense, and the restrictions that its common senses meet."""
    tops = {kind: set(map(wordnet.synset, names.split())) for kind, names in _HYPERNYMS.items()}
    for noun in sorted(wordnet.all_lemma_names("n")):
        senses = [lemma.synset() for lemma in wordnet.lemmas(noun, "n")[:_SENSES_CONSIDERED]]
        above = {each for sense in senses for path in sense.hypernym_paths() for each in path}
        broad = senses[0].lexname().removeprefix("noun.").lower()
        if broad == "tops":
            broad = senses[0].name().split(".")[0]
        yield noun.replace("_", " "), " ".join([broad, *(kind for kind in tops if tops[kind] & above)])


def _senses(wordnet: Any) -> Iterator[tuple[str, str]]:
    """A synset; then its words, each with the number of times that it was seen in this sense."""
    for synset in sorted(wordnet.all_synsets(), key=lambda each: each.name()):
        yield synset.name(), " ".join(f"{lemma.name()}:{lemma.count()}" for lemma in synset.lemmas())


def _frames(
    element: Element, name: str, restrictions: dict[str, str], inherited: list[Element]
) -> Iterator[tuple[str, str, str]]:
    """A class, its verbs, and its frames in the domain lexicon's notation. Subclasses inherit roles and frames."""
    restrictions = restrictions | {
        role.attrib["type"]: wanted
        for role in element.findall("THEMROLES/THEMROLE")
        if (wanted := "|".join(_required(role)))
    }
    syntaxes = inherited + element.findall("FRAMES/FRAME/SYNTAX")
    verbs = " ".join(member.attrib["name"].replace("-", "_") for member in element.findall("MEMBERS/MEMBER"))
    frames = dict.fromkeys(filter(None, (_notation(syntax, restrictions) for syntax in syntaxes)))
    if verbs and frames:
        yield name, verbs, ";".join(frames)
    for subclass in element.findall("SUBCLASSES/VNSUBCLASS"):
        yield from _frames(subclass, name, restrictions, syntaxes)


def _required(role: Element) -> Iterator[str]:
    for restriction in role.iter("SELRESTR"):
        if restriction.get("Value") == "+" and restriction.attrib["type"] in _HYPERNYMS:
            yield restriction.attrib["type"]


def _spatial(preposition: Element) -> str:
    """The members of a narrow class of prepositions, or "*" for any of place or direction."""
    classes = [each.attrib["type"] for each in preposition.iter("SELRESTR") if each.get("Value") == "+"]
    return _SPATIAL.get(" ".join(classes), "*")


def _notation(syntax: Element, restrictions: dict[str, str]) -> str:
    """Empty for frames that are not active declarative clauses with a role for subject, or that are idioms."""
    if [part.tag for part in syntax[:2]] != ["NP", "VERB"] or syntax.find("LEX") is not None:
        return ""
    parts = []
    for part in syntax:
        value = part.get("value", "").strip()
        marked = [each.attrib["type"] for each in part.iter("SYNRESTR") if each.get("Value") == "+"]
        if part.tag == "PREP":
            parts.append("/".join(value.replace("|", " ").replace("?", "").lower().split()) or _spatial(part))
        elif part.tag == "ADJ":
            parts.append("Attribute[adjective]")
        elif part.tag == "VERB":
            parts.append("V")
        elif part.tag == "NP" and "adv_loc" not in marked:
            role = value.lstrip("?").replace("-", "_").capitalize()
            wanted = "clause" if any(mark.endswith(_CLAUSAL) for mark in marked) else restrictions.get(value)
            parts.append(f"{role}[{wanted}]" if wanted else role)
    return " ".join(parts)
