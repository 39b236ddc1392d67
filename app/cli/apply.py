"""`dovetail apply`."""

from pathlib import Path

import click

from app.cli.suggest import across_option, article_argument, encoding_option, find
from app.files.article_file import ArticleFile, reviser
from app.learning.storage import open_store
from app.settings import load_settings
from app.suggesting import Suggestion, without_overlaps
from core.errors import DovetailError


@click.command()
@article_argument
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path, readable=False), help="The copy.")
@click.option("--no-track", is_flag=True, help="Write a .docx without tracked changes.")
@across_option
@encoding_option
def apply(file: Path, output: Path, no_track: bool, across_paragraphs: bool, encoding: str | None) -> None:
    """Write a copy of an article with each offered pair fused.

    A copy whose name ends in .docx has the fusions as tracked changes, whatever the article's format.
    """
    source, settings = ArticleFile.open(file, encoding=encoding), load_settings()
    source.check_saveable_as(output)
    if output.exists() and output.samefile(file):
        raise DovetailError(f"{output} is the article itself; give -o another name, so that the original is kept.")
    suggestions, _ = find(source.article, settings, across_paragraphs=across_paragraphs)
    if chosen := without_overlaps(suggestions):
        source.article.apply_all((one.located, one.fusion.candidates[0]) for one in chosen)
    source.save_as(output, reviser=None if no_track else reviser(settings.name))
    if chosen and output.suffix.lower() == ".docx":
        _await_review(output, chosen, source)
    click.echo(f"Wrote {output} with {len(chosen)} {'fusion' if len(chosen) == 1 else 'fusions'}.")


def _await_review(output: Path, chosen: list[Suggestion], source: ArticleFile) -> None:
    """The copy is written by now, so a store that cannot be used is only worth a warning."""
    from app.review.word_trip import note_applied

    try:
        note_applied(open_store(), output, chosen, original=source)
    except DovetailError as error:
        click.echo(f"{error} A reviewer's decisions in {output.name} will not be recognised.", err=True)
