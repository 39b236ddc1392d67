"""An article and the file that it is saved in."""

import getpass
import hashlib
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from app.files.reading import FOREIGN_SUFFIXES, SUFFIXES, open_article
from app.files.writing import check_writable, write_file
from core.documents.article import Article
from core.documents.clean import clean_text
from core.documents.source import Format, Reviser
from core.errors import DovetailError


class ChangedOnDiskError(DovetailError):
    """Another program wrote the file since it was opened or last saved."""


def reviser(name: str) -> Reviser:
    """Signs changes made now. With no name, the login name signs them."""
    try:
        name = name.strip() or getpass.getuser()
    except (OSError, KeyError, ImportError):
        name = "Dovetail"
    return Reviser("".join(filter(str.isprintable, name)), datetime.now(UTC))


class ArticleFile:
    def __init__(self, article: Article, path: Path | None = None, *, digest: str | None = None) -> None:
        self.article = article
        self.path = path
        """None until an article that came from no file is first saved."""
        self.digest = digest or hashlib.sha256(article.source.data).hexdigest()
        """Of what the file held when it was last read or written."""

    @classmethod
    def open(cls, path: Path, *, encoding: str | None = None) -> Self:
        return cls(open_article(path, encoding=encoding), path.absolute())

    def changed_on_disk(self) -> bool:
        """A file that is gone has not changed: saving it again loses nothing."""
        if self.path is None:
            return False
        try:
            with self.path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() != self.digest
        except OSError:
            return False

    def save(self, *, reviser: Reviser | None = None, overwrite: bool = False) -> None:
        """With a `reviser`, a Word file gets every edit since it was opened as a tracked change."""
        if self.path is None:
            raise DovetailError("This article has no file yet; save it under a name.")
        if not overwrite and self.changed_on_disk():
            raise ChangedOnDiskError(
                f"{self.path.name} was changed by another program; save under another name to keep both versions."
            )
        self._write(self.path, reviser)

    def save_as(self, path: Path, *, reviser: Reviser | None = None) -> None:
        """In the article's own format, `path` becomes its file. A copy as Word or as clean text is only an export."""
        wanted = self._format_for(path)
        if wanted is self.article.format:
            self._write(path.absolute(), reviser)
        elif wanted is Format.WORD:
            from core.documents.export import as_word

            write_file(path, as_word(self.article, reviser))
        else:
            write_file(path, f"{clean_text(self.article)}\n".encode())

    def check_saveable_as(self, path: Path) -> None:
        """Raise now what `save_as` can be foreseen to raise."""
        self._format_for(path)
        check_writable(path)

    def _format_for(self, path: Path) -> Format:
        own, suffix = self.article.format, path.suffix.lower()
        wanted = SUFFIXES.get(suffix, own)
        if own.is_source and wanted.is_source:
            wanted = own
        if suffix in FOREIGN_SUFFIXES or wanted not in (own, Format.WORD, Format.TEXT):
            choices = " or ".join(dict.fromkeys((own.value, Format.WORD.value, Format.TEXT.value)))
            raise DovetailError(f"Cannot save this article as {suffix}; end the name in {choices}.")
        return wanted

    def _write(self, path: Path, reviser: Reviser | None) -> None:
        data = self.article.serialise(reviser=reviser)
        write_file(path, data)
        self.path, self.digest = path, hashlib.sha256(data).hexdigest()
        self.article.mark_saved()
