"""Sentence boundary F1 on a folder of GUM files, given their paragraphs, beside spaCy's parser."""

import gzip
from collections.abc import Callable, Iterator
from itertools import accumulate
from pathlib import Path

import click

from core.analysis.segmentation import split_sentences

WRITTEN_GENRES = ("academic", "bio", "news", "voyage")


def paragraphs(folder: Path, genres: tuple[str, ...]) -> Iterator[list[str]]:
    for path in sorted(folder.glob("*.conllu.gz")):
        if path.name.split("_")[1] in genres:
            for paragraph in gzip.decompress(path.read_bytes()).decode().split("# newpar\n"):
                lines = paragraph.splitlines()
                if sentences := [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]:
                    yield sentences


def report(name: str, gold: list[list[str]], starts: Callable[[str], set[int]], *, errors: bool = False) -> None:
    right = found = wanted = 0
    for sentences in gold:
        text = " ".join(sentences)
        expected, predicted = set(accumulate(len(sentence) + 1 for sentence in sentences[:-1])), starts(text) - {0}
        right, found, wanted = right + len(expected & predicted), found + len(predicted), wanted + len(expected)
        for at in sorted(expected ^ predicted) if errors else ():
            click.echo(f"{'missed' if at in expected else 'extra '} {text[max(at - 50, 0) : at]}‖{text[at : at + 40]}")
    given = len(gold)
    click.echo(
        f"{name}: inside paragraphs P {right / found:.3f} R {right / wanted:.3f} F1 {2 * right / (found + wanted):.3f}"
        f" ({wanted} boundaries); with paragraph ends F1 {2 * (right + given) / (found + wanted + 2 * given):.3f}"
    )


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--genre", "genres", multiple=True, default=WRITTEN_GENRES, show_default=True)
@click.option("--spacy", "model", help="The name or folder of a spaCy model to compare with.")
@click.option("--errors", is_flag=True, help="List Dovetail's mistakes.")
def main(folder: Path, genres: tuple[str, ...], model: str | None, errors: bool) -> None:
    gold = list(paragraphs(folder, genres))
    report("Dovetail", gold, lambda text: {span.start for span in split_sentences(text)}, errors=errors)
    if model:
        import spacy

        nlp = spacy.load(model)
        report("spaCy", gold, lambda text: {sentence.start_char for sentence in nlp(text).sents})


if __name__ == "__main__":
    main()
