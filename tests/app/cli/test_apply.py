import pytest

from app.cli.main import main
from app.files.reading import read_paragraphs
from app.learning.storage import open_store
from app.review.word_trip import hear_back
from app.settings import Settings, save_settings
from core.fusion.eagerness import Eagerness
from tests.core.documents.samples import docx, paragraph, parts_of
from tests.core.review.samples import decided_in_word

PAIR = "The firm hired Priya Nair. She is a former judge."


@pytest.fixture(autouse=True)
def _eager_editor():
    save_settings(Settings(name="Night desk", eagerness=list(Eagerness)[-1]))


def test_a_word_copy_has_tracked_changes_under_the_users_name_and_teaches_nothing(tmp_path):
    (source := tmp_path / "a.docx").write_bytes(docx(paragraph(PAIR)))
    copy = tmp_path / "b.docx"
    assert main(["apply", str(source), "-o", str(copy)]) == 0
    assert read_paragraphs(copy)[0].count(".") == 1
    assert read_paragraphs(copy, rejected=True) == read_paragraphs(source) == [PAIR]
    assert b'w:author="Night desk"' in parts_of(copy.read_bytes())["word/document.xml"]
    assert open_store().decisions.browse() == []
    returned = hear_back(open_store(), tmp_path / "c.docx", decided_in_word(copy.read_bytes(), reject=["The firm"]))
    assert [answer.keeps_apart for answer in returned.answers] == [True]


def test_any_format_can_be_written_as_word_without_tracking(tmp_path):
    (tmp_path / "a.md").write_text(PAIR)
    assert main(["apply", str(tmp_path / "a.md"), "-o", str(copy := tmp_path / "b.docx"), "--no-track"]) == 0
    assert read_paragraphs(copy) == read_paragraphs(copy, rejected=True) != [PAIR]


def test_with_nothing_to_fuse_the_copy_has_the_same_bytes(tmp_path):
    (tmp_path / "a.txt").write_bytes(data := "Bring boots.\r".encode("utf-16"))
    assert main(["apply", str(tmp_path / "a.txt"), "-o", str(tmp_path / "b.txt")]) == 0
    assert (tmp_path / "b.txt").read_bytes() == data


@pytest.mark.parametrize("output", ["a.txt", "b.pdf", "missing/b.txt", "."])
def test_a_bad_output_is_refused_with_nothing_written(tmp_path, output):
    (tmp_path / "a.txt").write_text(PAIR)
    assert main(["apply", str(tmp_path / "a.txt"), "-o", str(tmp_path / output)]) == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == [PAIR]
