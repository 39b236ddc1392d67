"""Rebuilds `resources/coreference.npz`: python -m scripts.train_coreference DATA"""

from dataclasses import asdict
from pathlib import Path

import click
import numpy as np

from app.parser_install import locate_parser
from app.settings import Settings
from core.analysis.coreference.resolver import SHIPPED, Resolver
from core.analysis.parser import Parser
from scripts.coreference.gum import read_gum
from scripts.coreference.passages import fusion_passages, gum_passages
from scripts.coreference.training import train

PASSAGE_LENGTHS = (2, 4)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    """Train on DATA/gum/train and on the training pairs in DATA/fusions."""
    parser = Parser(locate_parser(Settings()))
    click.echo("Parsing", err=True)
    passages = [
        passage
        for document in read_gum(data / "gum" / "train", parser)
        for length in PASSAGE_LENGTHS
        for passage in gum_passages(document, length)
    ]
    passages.extend(fusion_passages(data / "fusions", parser))
    click.echo(f"Training on {len(passages):,} passages", err=True)
    save(train(passages), SHIPPED)


def save(resolver: Resolver, path: Path) -> None:
    arrays = {f"{name}.{part}": array for name, network in asdict(resolver).items() for part, array in network.items()}
    np.savez_compressed(path, **arrays)


if __name__ == "__main__":
    main()
