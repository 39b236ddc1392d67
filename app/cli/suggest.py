"""`dovetail suggest`."""

import json
from pathlib import Path

import click

from app.cli.results import result_json, result_text
from app.files.reading import open_article
from app.settings import Settings, load_settings
from app.suggesting import Suggestion, suggest_for
from core.documents.article import Article
from core.documents.pairs import SHORT_PARAGRAPHS, PairFinder

article_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))
encoding_option = click.option("--encoding", metavar="NAME", help="Read FILE in this encoding, such as mac-roman.")
across_option = click.option("--across-paragraphs", is_flag=True, help="Also join neighbouring paragraphs.")


@click.command()
@article_argument
@click.option("--all", "everything", is_flag=True, help="Every neighbouring pair, not only those offered unasked.")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@across_option
@encoding_option
def suggest(file: Path, everything: bool, as_json: bool, across_paragraphs: bool, encoding: str | None) -> None:
    """List the sentences in an article that are worth fusing."""
    article = open_article(file, encoding=encoding)
    suggestions, notes = find(article, load_settings(), across_paragraphs=across_paragraphs, everything=everything)
    unit = "line" if article.format.is_source else "paragraph"
    results = []
    for number, suggestion in enumerate(suggestions, 1):
        fusion, place = suggestion.spelled_out(), article.index_of(suggestion.located.range.start.block) + 1
        results.append(result_json(str(number), fusion) | {unit: place})
        if not as_json:
            click.echo(
                f"{unit.capitalize()} {place}: {fusion.pair.first} {fusion.pair.second}\n{result_text(fusion)}\n"
            )
    if as_json:
        click.echo(json.dumps({"suggestions": results, "notes": notes}, ensure_ascii=False))
    elif not suggestions:
        click.echo("Nothing to fuse.")


def find(
    article: Article, settings: Settings, *, across_paragraphs: bool, everything: bool = False
) -> tuple[list[Suggestion], list[str]]:
    """The suggestions, and what the user should know about the article, which also goes to standard error."""
    finder, across = PairFinder(article), across_paragraphs or settings.cross_paragraphs
    notes = []
    if article.encoding and article.encoding.guessed:
        notes.append(f"The encoding had to be guessed as {article.encoding.name}; --encoding names another.")
    if note := finder.note(across_paragraphs=across):
        notes.append(f"{note} --across-paragraphs switches it on." if note == SHORT_PARAGRAPHS else note)
    for note in notes:
        click.echo(note, err=True)
    if not (pairs := finder.pairs(across_paragraphs=across)):
        return [], notes
    from app.engine import load_fuser

    return list(suggest_for(pairs, load_fuser(settings), everything=everything)), notes
