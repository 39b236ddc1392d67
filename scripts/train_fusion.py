"""Rebuild the fuser's tables and weights from the training part of a data folder. The result is the same each time."""

from dataclasses import replace
from pathlib import Path

import click

import resources
from app.parser_install import locate_parser
from app.settings import Settings
from core.analysis.coreference.resolver import Resolver
from core.analysis.parser import Parser
from core.evaluation.metrics import measure
from core.fusion.arguments import ArgumentTable
from core.fusion.casing import Casing
from core.fusion.fuser import Fuser
from core.fusion.ranking import ranked
from core.fusion.search import Knowledge
from core.learning.model import Model
from core.realizer.realizer import Realizer
from core.style import HouseStyle
from scripts.fusion import gate, ranker
from scripts.fusion.corpus import fusions, progress
from scripts.training_texts import TrainingTexts

_REGION_EXAMPLES = 800


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    parser = Parser(locate_parser(Settings()))
    knowledge = Knowledge(*write_tables(parser, data), Realizer.shipped(HouseStyle()))
    fuser = Fuser(parser=parser, resolver=Resolver.shipped(), knowledge=knowledge, model=Model(ranker={}, gate={}))
    (resources.FOLDER / "weights.json").write_text(trained_model(fuser, data).to_json(), "utf-8")


def write_tables(parser: Parser, data: Path) -> tuple[ArgumentTable, Casing]:
    texts = TrainingTexts.read(data)
    sentences = [text for text in (*texts.news, *texts.other, *texts.fusion_inputs) if text.strip()]
    corpus = list(parser.parse_all(progress(sentences, "Parsing"), entities=False))
    arguments, casing = ArgumentTable.estimate(corpus), Casing.estimate(corpus)
    (resources.FOLDER / "arguments.json").write_text(arguments.to_json(), "utf-8")
    (resources.FOLDER / "casing.txt").write_text(casing.to_text(), "utf-8")
    return arguments, casing


def trained_model(fuser: Fuser, data: Path) -> Model:
    wiki, news = fusions(data, "wiki-train"), fusions(data, "news-train")
    close = [fusion for fusion in (*wiki, *news) if fusion.close]
    alternatives = ranker.alternatives_of(fuser, close)

    kept = [(fusion, options) for fusion, options in zip(close, alternatives, strict=True) if not fusion.held_out]
    held = [(fusion, options) for fusion, options in zip(close, alternatives, strict=True) if fusion.held_out]
    trial = ranker.train_choosing([fusion for fusion, _ in kept], [options for _, options in kept])
    texts = [[one.candidate.text for one in ranked(options, trial)] for _, options in held]
    click.echo(f"Held out: {measure([f.pair for f, _ in held], [f.reference for f, _ in held], texts)}", err=True)

    weights = ranker.train_choosing(close, alternatives)
    pruned = [*news, *wiki[:: len(wiki) // (_REGION_EXAMPLES - len(news))]]
    weights |= ranker.train_pruning(ranker.region_examples(fuser, pruned), weights)
    in_articles = list(gate.neighbours(replace(fuser, model=Model(ranker=weights, gate={})), data))
    in_wikipedia = list(zip(close, alternatives, strict=True))[: sum(fusion.close for fusion in wiki)]
    return Model(ranker=weights, gate=gate.train_gate(list(gate.sightings(weights, in_articles, in_wikipedia))))


if __name__ == "__main__":
    main()
