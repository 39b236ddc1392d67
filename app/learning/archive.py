"""Learning from edits made by hand: in an archive of articles, or in the article being saved."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from app.files.reading import read_paragraphs
from app.learning.transfer import Intake
from core.analysis.segmentation import split_sentences
from core.errors import DovetailError
from core.learning.decision import Decision, Origin, Verdict
from core.learning.mining import mine, resembles

if TYPE_CHECKING:
    from db.store import Store


@dataclass(frozen=True, slots=True, kw_only=True)
class Harvest:
    articles: int
    merges: int
    splits: int
    new: int
    skipped: tuple[str, ...]
    """Why each file that was passed over was."""

    def __str__(self) -> str:
        counts = ((self.merges, "merge"), (self.splits, "split"), (self.articles, "article"))
        merges, splits, articles = (f"{count:,} {noun}{'' if count == 1 else 's'}" for count, noun in counts)
        return f"Found {merges} and {splits} in {articles}. {Intake(self.merges + self.splits, self.new)}"


def mine_archive(store: "Store", before: Path, after: Path | None = None, *, who: str = "") -> Harvest:
    """Mine two versions of an article, or two folders. Without `after`, mine the tracked changes of Word files."""
    for path in filter(None, (before, after)):
        if not path.exists():
            raise DovetailError(f"There is no file or folder named {path}.")
    if after and before.is_dir() != after.is_dir():
        raise DovetailError("Give two files or two folders, not one of each.")
    versions, skipped = _matched(before, after) if before.is_dir() else ([(before, after)], [])
    found: list[Decision] = []
    articles = 0
    for old, new in versions:
        try:
            found += [replace(edit, who=who) for edit in mine_files(old, new)]
            articles += 1
        except DovetailError as error:
            if not before.is_dir():
                raise
            skipped.append(str(error))
    if not articles:
        raise DovetailError(f"Nothing in {before} could be mined. {skipped[0] if skipped else 'It has no articles.'}")
    merges = sum(edit.origin is Origin.MERGE for edit in found)
    stored = store.decisions.record(*_unsuggested(store, found))
    return Harvest(articles=articles, merges=merges, splits=len(found) - merges, new=stored, skipped=tuple(skipped))


def mine_files(before: Path, after: Path | None) -> list[Decision]:
    if after is None and before.suffix.lower() != ".docx":
        raise DovetailError(f"{before.name} is not a Word file with tracked changes. Give its later version too.")
    old = read_paragraphs(before, rejected=after is None)
    new = read_paragraphs(after or before)
    return [replace(edit, article=str((after or before).resolve())) for edit in mine(_sentences(old), _sentences(new))]


def learn_from_save(store: "Store", before: Sequence[str], after: Sequence[str], *, article: str, who: str = "") -> int:
    """Store what was fused or split by hand between two saves' paragraphs, and say how many decisions that made."""
    old, new = set(before), set(after)
    if old == new:
        return 0
    edits = mine(_sentences(before), _sentences(after))
    suggested = [
        decision.fused
        for decision in (store.decisions.history(article) if edits else ())
        if decision.origin is Origin.SUGGESTION and decision.verdict is Verdict.ACCEPTED
    ]
    lessons: list[Decision] = []
    for edit in edits:
        fusions = [d for d in store.decisions.about(edit.pair) if d.verdict is Verdict.ACCEPTED]
        reversed_ = [d for d in fusions if (d.origin is Origin.SPLIT) != (edit.origin is Origin.SPLIT)]
        if reversed_:
            lessons += [decision.withdrawal(who=who) for decision in reversed_]
        elif not fusions and not any(resembles(edit.fused, text) for text in suggested):
            lessons.append(replace(edit, who=who, article=article).again())
    return store.decisions.record(*lessons) if lessons else 0


def _unsuggested(store: "Store", edits: Iterable[Decision]) -> Iterator[Decision]:
    """An archive may hold fusions that were accepted here, or mined when they were saved."""
    for edit in edits:
        if not any(known.verdict is Verdict.ACCEPTED for known in store.decisions.about(edit.pair)):
            yield edit


def _sentences(paragraphs: Iterable[str]) -> list[str]:
    return [span.of(paragraph) for paragraph in paragraphs for span in split_sentences(paragraph)]


def _matched(before: Path, after: Path | None) -> tuple[list[tuple[Path, Path | None]], list[str]]:
    """Files paired by their place and name, whatever their formats, and a note on each that has no partner."""
    old = _files(before)
    if after is None:
        return [(path, None) for path in old if path.suffix.lower() == ".docx"], []
    new = {path.relative_to(after): path for path in _files(after)}
    by_stem = {name.with_suffix(""): path for name, path in new.items()}
    partners = {path: new.get(name := path.relative_to(before)) or by_stem.get(name.with_suffix("")) for path in old}
    alone = [path for path in old if not partners[path]] + sorted(set(new.values()).difference(partners.values()))
    matched: list[tuple[Path, Path | None]] = [(path, partner) for path, partner in partners.items() if partner]
    return matched, [f"{path} has no file of the same name in the other folder." for path in alone]


def _files(folder: Path) -> list[Path]:
    """Leaves out hidden files, and the lock files that Word puts beside an open document."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )
