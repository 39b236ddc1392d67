import subprocess
import sys
from pathlib import Path

import pytest

from app.files.article_file import ArticleFile
from app.files.recovery import Recovery, abandoned
from tests.core.documents.samples import REVISER, RICH, fuse, opened, retype

WINDOW = """
import sys
from pathlib import Path
from app.files.article_file import ArticleFile
from app.files.recovery import Recovery
from tests.app.files.test_recovery import edit

recoveries = []
for path in Path(sys.argv[1]).glob("a.*"):
    recoveries.append(Recovery(path.with_name("drafts")))
    recoveries[-1].keep(edit(ArticleFile.open(path).article), path)
print("kept", flush=True)
sys.stdin.read()
"""


def edit(article):
    fuse(article, "It is short now.", pair=1)
    retype(article, "tide", "sea\n🍐")
    return article


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Where a window was killed with an unsaved article of each format."""
    folder = tmp_path_factory.mktemp("crash")
    for format, data in RICH.items():
        (folder / f"a{format.value}").write_bytes(data)
    command = [sys.executable, "-c", WINDOW, str(folder)]
    with subprocess.Popen(
        command, cwd=Path(__file__).parents[3], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as window:
        assert window.stdout.readline().strip() == b"kept"
        assert abandoned(folder / "drafts") == []
        window.kill()
    return folder


def test_unsaved_edits_outlive_a_killed_process_with_their_formatting(folder):
    drafts = abandoned(folder / "drafts")
    assert len(drafts) == len(RICH)
    for draft in drafts:
        file, expected = draft.reopen(), edit(ArticleFile.open(draft.path).article)
        assert file.article.serialise(reviser=REVISER) == expected.serialise(reviser=REVISER)
        assert (file.article.modified, file.changed_on_disk()) == (True, False)


def test_the_bare_text_is_recovered_when_the_original_is_lost(tmp_path):
    Recovery(tmp_path).keep(article := opened("It is *old*."), None)
    next(tmp_path.glob("*.original")).unlink()
    (draft,) = abandoned(tmp_path)
    assert draft.restore().text == article.text
    draft.discard()
    assert list(tmp_path.iterdir()) == []


def test_a_discarded_draft_leaves_nothing_and_a_damaged_one_is_passed_over(tmp_path):
    recovery = Recovery(tmp_path)
    recovery.keep(opened("Words."), None)
    recovery.discard()
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "torn.json").write_text("{")
    assert abandoned(tmp_path) == []
