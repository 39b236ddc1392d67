"""Try the largest and most awkward files, each in a process with a cap on memory and processor time (POSIX only)."""

import io
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

import click

from app.files.article_file import reviser
from app.files.reading import open_article
from core.documents.blocks import Position, Range
from core.documents.limits import MOST_LINES, MOST_TAGS, MOST_TEXT, MOST_XML
from core.documents.pairs import PairFinder
from core.documents.rewording import reworded
from core.documents.word.xml import TRANSITIONAL
from core.errors import DovetailError

MOST_MEMORY = 1 << 30
MOST_SECONDS = 60
KEYSTROKES = 20
MILLION = 10**6
PROSE = "The hut is small and dark. It stands above the valley, where the road ends. "
WORD_PARAGRAPH = f"<w:p><w:r><w:t>{PROSE * 4}</w:t></w:r></w:p>"


def filled(unit: str, size: int) -> bytes:
    return unit.encode() * (size // len(unit.encode()))


def word(body: bytes, prolog: str = "") -> bytes:
    output, start = io.BytesIO(), f'{prolog}<w:document xmlns:w="{TRANSITIONAL}"><w:body>'.encode()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", start + body + b"</w:body></w:document>")
    return output.getvalue()


def entity_bomb() -> bytes:
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return word(b"<w:p><w:r><w:t>&e9;</w:t></w:r></w:p>", f'<!DOCTYPE d [<!ENTITY e0 "ha">{entities}]>')


FILES: dict[str, Callable[[], bytes]] = {
    "50000-words.txt": lambda: f"{PROSE * 4}\n\n".encode() * 834,
    "50000-words.md": lambda: f"{PROSE * 4}*Go.*\n\n".encode() * 834,
    "50000-words.html": lambda: f"<p>{PROSE * 4}</p>\n".encode() * 834,
    "50000-words.docx": lambda: word(WORD_PARAGRAPH.encode() * 834),
    **{f"one-paragraph{suffix}": lambda: filled(PROSE, MILLION) for suffix in (".txt", ".md", ".html")},
    "one-paragraph.docx": lambda: word(b"<w:p><w:r><w:t>%s</w:t></w:r></w:p>" % filled(PROSE, MILLION)),
    "one-wrapped-paragraph.txt": lambda: filled(PROSE.replace(" road", "\nroad"), MILLION),
    "one-sentence.txt": lambda: filled("and the ", MILLION) + f"end. {PROSE}".encode(),
    "punctuation.md": lambda: b"\n\n".join(filled(unit, MILLION // 10) for unit in (*".[*`<'\"(_ ", "[a](", "A. ")),
    "nesting.html": lambda: b"".join(filled(unit, MILLION // 5) for unit in ("<div>", "<b>a", "<svg>", '<a b="', "&")),
    "largest.txt": lambda: filled(f"{PROSE * 4}\n\n", MOST_TEXT),
    "largest.md": lambda: filled(f"{PROSE * 4}*Go.*\n\n", MOST_TEXT),
    "largest.html": lambda: filled(f"<p>{PROSE * 4}</p>\n", MOST_TEXT),
    "largest.docx": lambda: word(filled(WORD_PARAGRAPH, MOST_TEXT)),
    "most-lines.md": lambda: b"Go.\n" * MOST_LINES,
    "most-tags.docx": lambda: word(b"<w:p>%s</w:p>" % (b"<w:r><w:t>a </w:t></w:r>" * 12) * (MOST_TAGS // 50 - 1)),
    "most-xml.docx": lambda: word(filled(f'<w:p w:rsidR="{"0" * MILLION}"/>', MOST_XML - 1000)),
    "too-much-text.txt": lambda: filled(PROSE, 10 * MOST_TEXT),
    "too-many-lines.txt": lambda: filled("\n", MOST_TEXT),
    "too-many-tags.docx": lambda: word(filled("<w:p/>", MOST_XML - 1000)),
    "too-much-xml.docx": lambda: word(filled(" ", MOST_XML + 1)),
    "entity-bomb.docx": entity_bomb,
}


def use(path: Path) -> str:
    """Open, find the pairs, fuse one, type and save; say what each cost."""
    clock = [time.process_time()]

    def lap() -> float:
        clock.append(time.process_time())
        return clock[-1] - clock[-2]

    try:
        article = open_article(path)
    except DovetailError as error:
        return f"refused in {lap():.2f} s ({str(error).partition('. ')[2].partition(';')[0]})"
    report = f"open {lap():.2f} s"
    pairs = PairFinder(article).pairs()
    report += f", {len(pairs)} pairs {lap():.2f} s"
    if pairs:
        article.apply(pairs[len(pairs) // 2], reworded(pairs[len(pairs) // 2], "The hut is small."))
    caret = Position(article.blocks[len(article.blocks) // 2].id, 0)
    lap()
    for _ in range(KEYSTROKES):
        caret = article.replace(Range(caret, caret), "x").caret
    report += f", key {1000 * lap() / KEYSTROKES:.2f} ms"
    article.serialise(reviser=reviser("Limits"))
    return f"{report}, save {lap():.2f} s"


@click.command(help=__doc__)
@click.argument("file", required=False, type=click.Path(path_type=Path))
def main(file: Path | None) -> None:
    if file:
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
        click.echo(use(file))
        return
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        for name, content in FILES.items():
            (path := Path(folder, name)).write_bytes(content())
            command = [sys.executable, "-m", "scripts.try_limits", str(path)]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            failures += done.returncode != 0
            click.echo(f"{name}: {done.stdout.strip() or f'FAILED ({done.returncode}) {done.stderr[-80:].strip()}'}")
            path.unlink()
    raise SystemExit(failures)


if __name__ == "__main__":
    main()
