import errno
import os
import stat
import sys

import pytest

from app.files.article_file import ArticleFile, ChangedOnDiskError, reviser
from app.files.reading import read_paragraphs
from core.errors import DovetailError
from tests.core.documents.samples import RICH, opened, retype

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and links")


@pytest.fixture
def edited(tmp_path):
    (tmp_path / "article.md").write_text("It is *old*.")
    file = ArticleFile.open(tmp_path / "article.md")
    retype(file.article, "old", "new")
    return file


def assert_refused(file, message):
    before = {path: path.read_bytes() for path in file.path.parent.iterdir()}
    with pytest.raises(DovetailError, match=message):
        file.save()
    assert {path: path.read_bytes() for path in file.path.parent.iterdir()} == before
    assert (file.article.text, file.article.modified) == ("It is *new*.", True)


@pytest.mark.parametrize("format", RICH)
def test_a_file_saved_with_no_edit_has_the_same_bytes(tmp_path, format):
    (path := tmp_path / f"a{format.value}").write_bytes(RICH[format])
    ArticleFile.open(path).save(reviser=reviser("Desk"))
    assert path.read_bytes() == RICH[format]


@posix_only
def test_a_save_keeps_permissions_and_goes_through_a_link(edited, tmp_path):
    edited.path.chmod(0o640)
    os.utime(edited.path, (0, 0))
    (tmp_path / "link.md").symlink_to(edited.path)
    edited.save_as(tmp_path / "link.md")
    status = (tmp_path / "article.md").stat()
    assert (stat.S_IMODE(status.st_mode), status.st_mtime > 0) == (0o640, True)
    assert ((tmp_path / "article.md").read_text(), edited.article.modified) == ("It is *new*.", False)


def test_an_outside_change_is_overwritten_only_when_asked(edited):
    edited.path.write_text("It is *odd*.")
    assert_refused(edited, "changed by another program")
    with pytest.raises(ChangedOnDiskError):
        edited.save()
    edited.save(overwrite=True)
    assert (edited.path.read_text(), edited.changed_on_disk()) == ("It is *new*.", False)


def test_a_read_only_file_is_left_alone(edited):
    edited.path.chmod(0o444)
    assert_refused(edited, "read-only")


@pytest.mark.parametrize("lock", ["~$article.md", "~$rticle.md", ".~lock.article.md#"])
def test_a_file_that_is_open_in_a_word_processor_is_left_alone(edited, lock):
    edited.path.with_name(lock).touch()
    assert_refused(edited, "close it there")


def test_a_full_disk_leaves_the_original_and_no_litter(edited, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert_refused(edited, "disk is full")


def test_saving_as_word_is_an_export_with_tracked_changes(edited, tmp_path):
    edited.save_as(tmp_path / "copy.docx", reviser=reviser(""))
    assert read_paragraphs(tmp_path / "copy.docx") == ["It is new."]
    assert read_paragraphs(tmp_path / "copy.docx", rejected=True) == ["It is old."]
    assert (edited.path.name, edited.article.modified) == ("article.md", True)


@pytest.mark.parametrize(
    ("name", "message"), [("a.pdf", "end the name in"), ("a.html", "end the name in"), ("no/a.md", "folder")]
)
def test_a_name_that_cannot_be_written_is_refused(edited, tmp_path, name, message):
    with pytest.raises(DovetailError, match=message):
        edited.save_as(tmp_path / name)


def test_an_article_with_no_file_gets_one_when_it_is_named(tmp_path):
    file = ArticleFile(opened("Pasted."))
    with pytest.raises(DovetailError, match="no file yet"):
        file.save()
    file.save_as(tmp_path / "a.txt")
    assert file.path.read_text() == "Pasted."
