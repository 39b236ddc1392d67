"""Edit every Word file in a folder with tracked changes, and check the results, in LibreOffice too."""

import io
import subprocess
import zipfile
from collections.abc import Iterator
from pathlib import Path

import click

from app.files.article_file import reviser
from app.files.reading import open_article
from core.candidate import Candidate
from core.documents.article import Article
from core.documents.blocks import LINE_BREAK, Position, Range
from core.documents.formats import read_article
from core.documents.located import LocatedPair
from core.documents.pairs import PairFinder
from core.documents.rewording import reworded
from core.documents.source import Format
from core.documents.word.package import Package
from core.documents.word.revisions import with_changes_rejected

AUTHOR = "Dovetail check"


def edit(article: Article) -> None:
    """Join every other pair, turning every other one round; then type in, split and join paragraphs."""
    fusions: list[tuple[LocatedPair, Candidate]] = []
    for number, located in enumerate(PairFinder(article).pairs(across_paragraphs=True)[::2]):
        one, other = (located.first, located.second)[:: -1 if number % 2 else 1]
        wording = f"{one.readable.rstrip('.')}, and {other.readable[0].lower()}{other.readable[1:]}"
        if not fusions or not located.overlaps(fusions[-1][0]):
            fusions.append((located, reworded(located, wording)))
    if fusions:
        article.apply_all(fusions)
    first, last = article.blocks[0], article.blocks[-1]
    end = Position(last.id, len(last.text))
    article.replace(Range(end, end), " Typed at the end.\nA new paragraph.")
    middle = Position(first.id, first.text.find(" ", len(first.text) // 2) + 1)
    article.replace(Range(middle, middle), "typed\n")
    one_block, other_block = article.blocks[1:3]
    article.replace(Range(Position(one_block.id, len(one_block.text)), Position(other_block.id, 0)), " ")


def text_of(data: bytes) -> str:
    """A new paragraph in a plain text control is saved as a line break, so the two count alike."""
    return read_article(data, Format.WORD).text.replace(LINE_BREAK, "\n")


def other_parts(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name != Package(data).main}


def faults(path: Path, output: Path) -> Iterator[str]:
    article = open_article(path)
    original, old_text = article.serialise(), text_of(path.read_bytes())
    edit(article)
    new_text = article.text.replace(LINE_BREAK, "\n")
    tracked = article.serialise(reviser=reviser(AUTHOR))
    (saved := output / path.name).write_bytes(tracked)
    checks = {
        "an unedited save differs": original == path.read_bytes(),
        "rejecting differs": text_of(with_changes_rejected(tracked, author=AUTHOR)) == old_text,
        "accepting differs": text_of(tracked) == new_text,
        "an untracked save differs": text_of(article.serialise()) == new_text,
        "another part changed": other_parts(tracked) == other_parts(original),
        "LibreOffice cannot open it": renders(saved),
    }
    return (fault for fault, passed in checks.items() if not passed)


def renders(path: Path) -> bool:
    path.with_suffix(".pdf").unlink(missing_ok=True)
    profile = f"-env:UserInstallation={(path.parent / 'profile').absolute().as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", str(path.parent), str(path)]
    subprocess.run(command, capture_output=True, timeout=300, check=False)
    return path.with_suffix(".pdf").exists()


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("output", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path, output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    results = {path: list(faults(path, output)) for path in sorted(folder.rglob("*.docx"))}
    for path, found in results.items():
        click.echo(f"{path.name}: {', '.join(found) or 'sound'}")
    click.echo(f"{sum(not found for found in results.values())} of {len(results)} files are sound.")
    raise SystemExit(any(results.values()) or not results)


if __name__ == "__main__":
    main()
