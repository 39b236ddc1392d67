"""Rebuilds `resources/lexicons`: python -m scripts.build_lexicons DATA"""

import json
import random
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from app.parser_install import locate_parser
from app.settings import Settings
from core.analysis.lexicon import FOLDER, write_lexicon
from core.analysis.parser import Parser
from core.analysis.similarity import resnik
from scripts.coreference.gum import read_gum
from scripts.lexicons.names import first_names, name_shapes, surnames
from scripts.lexicons.nouns import noun_classes, noun_fields
from scripts.lexicons.roget import roget_places
from scripts.lexicons.slots import slot_counts, slot_fields
from scripts.lexicons.wordnet import antonyms, opened_wordnet, taxonomy

_CHECKED_PAIRS = 2000
_ROUNDING = 0.0051


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    """Compile the word tables from DATA, which holds lexicons/, gum/train/ and fusions/."""
    parser = Parser(locate_parser(Settings()))
    gum = list(read_gum(data / "gum" / "train", parser))
    unfused = list(parser.parse_all(_unfused_sentences(data / "fusions")))
    pairs = zip(unfused[::2], unfused[1::2], strict=True)
    _write("first_names", first_names(data / "lexicons" / "names.zip", pairs))
    _write("name_shapes", name_shapes(gum))
    with opened_wordnet(data / "lexicons") as (wordnet, counts):
        for pos, name in (("n", "noun"), ("v", "verb")):
            senses, concepts = taxonomy(wordnet, counts, pos)
            _write(f"{name}_senses", senses)
            _write(f"{name}_concepts", concepts)
            _check_resnik(wordnet, counts, pos)
        _write("antonyms", antonyms(wordnet))
        _write("noun_classes", noun_classes(wordnet, gum))
        _write("surnames", surnames(wordnet, unfused))
        annotated = [sentence.parse for document in gum for sentence in document.sentences]
        _write("slots", slot_counts(wordnet, annotated + unfused))
        _write("noun_fields", noun_fields(wordnet))
    _write("slot_fields", slot_fields(annotated + unfused))
    _write("roget", roget_places(data / "lexicons" / "roget-1911.txt.gz"))
    for archive_name, member in (("wordnet", "LICENSE"), ("names", "README")):
        with zipfile.ZipFile(data / "lexicons" / f"{archive_name}.zip") as archive:
            (FOLDER / f"{archive_name}-{member}.txt").write_bytes(archive.read(f"{archive_name}/{member}"))


def _write(name: str, entries: Mapping[str, str]) -> None:
    write_lexicon(FOLDER / f"{name}.tsv.gz", entries)
    click.echo(f"{name}: {len(entries):,} entries", err=True)


def _unfused_sentences(folder: Path) -> Iterator[str]:
    for path in sorted(folder.glob("*-train.jsonl")):
        for row in map(json.loads, path.read_bytes().splitlines()):
            yield from (row["first"], row["second"])


def _check_resnik(wordnet: Any, counts: Any, pos: str) -> None:
    """Fails unless the tables give NLTK's own values for random pairs of words with several senses."""
    words = sorted(name for name in wordnet.all_lemma_names(pos) if len(wordnet.lemmas(name, pos)) > 2)
    chance = random.Random(0)
    for first, second in (chance.sample(words, 2) for _ in range(_CHECKED_PAIRS)):
        expected = max(
            one.synset().res_similarity(other.synset(), counts)
            for one in wordnet.lemmas(first, pos)
            for other in wordnet.lemmas(second, pos)
        )
        found = resnik(first.replace("_", " "), second.replace("_", " "), pos)
        if abs(found - expected) > _ROUNDING:
            raise click.ClickException(f"Resnik of {first} and {second} is {found}, but NLTK gives {expected}.")
    click.echo(f"Resnik agrees with NLTK on {_CHECKED_PAIRS:,} pairs", err=True)


if __name__ == "__main__":
    main()
