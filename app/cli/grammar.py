"""`dovetail grammar`: acquiring a realizer grammar, and regenerating sentences with it."""

import codecs
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from core.errors import DovetailError

if TYPE_CHECKING:
    from core.analysis.parser import Parser
    from core.realizer.generator import Generator

_PATH = click.Path(path_type=Path, readable=False, allow_dash=True)


@click.group()
def grammar() -> None:
    """Acquire a desk's grammar, or turn sentences into logical forms and back."""


@grammar.command()
@click.argument("texts", metavar="TEXT...", nargs=-1, required=True, type=_PATH)
@click.option("--lexicon", type=_PATH, help="A domain lexicon: lines of “term: type” and “verb: Agent V Theme”.")
@click.option("--name", help="What to call the grammar.  [default: desk]")
def acquire(texts: tuple[Path, ...], lexicon: Path | None, name: str | None) -> None:
    """Acquire a grammar from articles, or folders of them, and add it to the shipped one."""
    from rich.console import Console
    from rich.progress import track

    from app.acquiring import acquisition_report, sentences_in
    from app.grammars import add_grammar, free_name
    from core.realizer.acquisition import Acquisition

    name = free_name(name)
    acquisition = Acquisition("\n".join(_lines(lexicon)) if lexicon else "")
    sentences = sentences_in(texts)
    parses = _parser().parse_all(sentences, entities=False)
    for sentence in track(parses, "Acquiring", total=len(sentences), console=Console(stderr=True)):
        acquisition.add(sentence)
    if not acquisition.losses.with_trees:
        raise DovetailError("Those files have no clause outside quotation marks; name some articles.")
    add_grammar(name, acquisition.tree_counts())
    click.echo(acquisition_report(acquisition))
    click.echo(f"Added as “{name}”.")


@grammar.command("list")
def list_() -> None:
    """List the grammars in use."""
    from app.grammars import list_grammars
    from core.realizer.grammar import TreeCounts

    click.echo(f"(shipped): {TreeCounts.shipped().sentences:,} sentences")
    for desk in list_grammars():
        if desk.counts is None:
            click.echo(f"{desk.name}: not used, as {desk.problem}; remove it and acquire it again")
        else:
            click.echo(
                f"{desk.name}: {desk.counts.sentences:,} sentences{', with a lexicon' * bool(desk.counts.lexicon)}"
            )


@grammar.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a desk's grammar, and the lexicon that came with it."""
    from app.grammars import remove_grammar

    remove_grammar(name)
    click.echo(f"Removed “{name}”.")


@grammar.command()
@click.argument("sentences", type=_PATH)
def forms(sentences: Path) -> None:
    """Write the logical form of each line of SENTENCES, as JSON Lines.

    The form is null for a line with no words, or with more than 120.
    """
    from app.acquiring import is_usable
    from app.grammars import desk_lexicon
    from core.realizer.analysis import logical_form
    from core.realizer.form_json import to_json
    from core.realizer.morphology import is_british

    lines = _lines(sentences)
    lexicon, british = desk_lexicon(), is_british(" ".join(lines))
    parses = _parser().parse_all((line.strip() for line in lines if is_usable(line)), entities=False)
    for number, line in enumerate(lines, 1):
        form = to_json(logical_form(next(parses), lexicon, british=british)) if is_usable(line) else None
        click.echo(json.dumps({"id": number, "form": form}, ensure_ascii=False))


@grammar.command()
@click.argument("file", metavar="FORMS", type=_PATH)
@click.option("--stages", type=click.IntRange(1, 2), default=2, show_default=True, help="2 reranks by trigrams.")
@click.option("-n", type=click.IntRange(1, 50), default=1, help="Also list the N best, as “alternatives”.")
@click.option("--only", metavar="NAME", help="Use this desk grammar alone.")
def realize(file: Path, stages: int, n: int, only: str | None) -> None:
    """Write a sentence for each logical form in FORMS, as JSON Lines.

    The text is null where nothing was generated. A bad row gives a result with an error, and the rest go on.
    """
    from app.grammars import desk_grammar, desk_grammars
    from app.settings import load_settings
    from core.realizer.generator import Generator
    from core.realizer.grammar import Grammar, TreeCounts
    from core.realizer.trigrams import TrigramModel

    lines = _lines(file)
    trees = Grammar(desk_grammar(only)) if only else Grammar(TreeCounts.shipped(), desk_grammars())
    generator = Generator(trees, TrigramModel.shipped() if stages == 2 else None, load_settings().style)
    for number, line in enumerate(lines, 1):
        if line.strip():
            click.echo(json.dumps(_realized(line, number, generator, n), ensure_ascii=False))


def _realized(line: str, number: int, generator: "Generator", n: int) -> dict[str, object]:
    from core.realizer.form_json import from_json

    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        row = None
    result = {"id": row.get("id", number) if isinstance(row, dict) else number, "text": None}
    if not isinstance(row, dict) or "form" not in row:
        return result | {"error": f"Line {number} is not a JSON object with a “form”."}
    try:
        texts = [] if row["form"] is None else [each.text for each in generator.generate(from_json(row["form"]), n=n)]
    except DovetailError as error:
        return result | {"error": str(error)}
    return result | {"text": next(iter(texts), None)} | ({"alternatives": texts} if n > 1 else {})


def _parser() -> "Parser":
    from app.parser_install import locate_parser
    from app.settings import load_settings
    from core.analysis.parser import Parser

    return Parser(locate_parser(load_settings()))


def _lines(path: Path) -> list[str]:
    try:
        data = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
        text = data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except OSError as error:
        raise DovetailError(f"Cannot open {path}: {error.strerror}. Check its name and permissions.") from error
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise DovetailError(f"{path} is not UTF-8 text; save it as UTF-8.")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]
