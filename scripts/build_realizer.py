"""Rebuilds resources/realizer from a data folder: python -m scripts.build_realizer DATA [--lexicons]

Nothing is drawn at random, so the same texts and parser give the same grammar and trigram model.
"""

from collections.abc import Mapping
from pathlib import Path

import click

from app.acquiring import acquisition_report
from app.parser_install import locate_parser
from app.settings import load_settings
from core.analysis.parser import Parser
from core.analysis.sentence import Sentence
from core.realizer.acquisition import Acquisition
from core.realizer.trigrams import TrigramModel
from scripts.compile_verbnet_wordnet import compile_tables
from scripts.training_texts import TrainingTexts

_TARGET = Path(__file__).parent.parent / "resources" / "realizer"
_NEWS_WEIGHT = 3
"""Edited news is the nearest to what users bring, and the smallest part of the texts."""
LEAST_FOR_TREES = 3
LEAST_FOR_TRIGRAMS = 2


def weighted_sentences(texts: TrainingTexts) -> dict[str, int]:
    return dict.fromkeys([*texts.other, *texts.fusion_references], 1) | dict.fromkeys(texts.news, _NEWS_WEIGHT)


def acquire(parses: Mapping[str, Sentence], weights: Mapping[str, int], lexicon: str = "") -> Acquisition:
    acquisition = Acquisition(lexicon)
    for text, weight in weights.items():
        acquisition.add(parses[text], weight=weight)
    return acquisition


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--lexicons", is_flag=True, help="Compile the VerbNet and WordNet tables again too.")
def main(data: Path, lexicons: bool) -> None:
    if lexicons:
        compile_tables(data / "lexicons", _TARGET)
    texts = TrainingTexts.read(data)
    TrigramModel.train(texts.for_trigrams(), least=LEAST_FOR_TRIGRAMS).write(_TARGET / "trigrams.npz")
    weights = weighted_sentences(texts)
    parses = Parser(locate_parser(load_settings())).parse_all(weights, entities=False)
    acquisition = acquire(dict(zip(weights, parses, strict=True)), weights)
    (_TARGET / "grammar.json.gz").write_bytes(acquisition.tree_counts(least=LEAST_FOR_TREES).to_bytes())
    click.echo(acquisition_report(acquisition))


if __name__ == "__main__":
    main()
