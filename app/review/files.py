"""Review files on disk: sending one, adding decisions to one, and taking in one that has come back."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from app.files.writing import write_file
from core.errors import DovetailError
from core.review.ledger import Ledger
from core.review.review_file import ReviewFile

if TYPE_CHECKING:
    from db.store import Store

_LARGEST = 100_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class TakenIn:
    review: ReviewFile
    article: str
    can_open: bool
    """Whether the article is still where it was."""
    new: int
    """How many of the file's decisions were not stored already."""


def read_review(path: Path) -> ReviewFile:
    try:
        if not path.is_file():
            raise DovetailError("There is no such file; check its name and folder.")
        if path.stat().st_size > _LARGEST:
            raise DovetailError("It is far too large to be a review file; check that it is the right one.")
        return ReviewFile.from_bytes(path.read_bytes())
    except OSError as error:
        raise DovetailError(f"Cannot open {path.name}. {error.strerror}; check its permissions.") from error
    except DovetailError as error:
        raise DovetailError(f"Cannot open {path.name}. {error}") from error


def send(store: "Store", review: ReviewFile, path: Path, *, article: str) -> None:
    store.proposals.remember_file(str(review.id), article=article)
    write_file(path, review.to_bytes())


def save_decisions(review: ReviewFile, path: Path) -> None:
    """What a colleague has decided in the same file meanwhile, on a shared drive, is kept."""
    if path.exists():
        on_disk = read_review(path)
        if on_disk.id != review.id:
            raise DovetailError(f"{path.name} has been replaced by another review; save under another name.")
        review = replace(review, decisions=(on_disk.ledger | review.ledger).decisions)
    write_file(path, review.to_bytes())


def was_sent(store: "Store", review: ReviewFile) -> bool:
    """Whether it came from this machine."""
    return store.proposals.article_of_file(str(review.id)) is not None


def take_in(store: "Store", review: ReviewFile, *, open_article: str) -> TakenIn:
    """A file that was sent from another machine is taken to be about the `open_article`."""
    article = store.proposals.article_of_file(str(review.id)) or open_article
    answered = {decision.supersedes for decision in review.decisions}
    ledger = Ledger(
        proposals=tuple(replace(each, article=article) for each in review.ledger.proposals if each.id in answered),
        decisions=tuple(replace(each, article=article) for each in review.decisions),
    )
    return TakenIn(review=review, article=article, can_open=Path(article).is_file(), new=store.proposals.record(ledger))
