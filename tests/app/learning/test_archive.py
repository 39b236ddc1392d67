import zipfile

import pytest

from app.learning.archive import learn_from_save, mine_archive
from core.errors import DovetailError
from core.fusion.pair import Pair
from core.learning.decision import Decision, Origin, Verdict

PAIR = Pair("The council met on Tuesday.", "It approved the new budget.")
APART = f"{PAIR.first} {PAIR.second}"
FUSED = "The council met on Tuesday and approved the new budget."


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def lessons(store):
    return [(decision.origin, decision.fused) for decision in store.decisions.teachable(limit=9)]


def saved(store, before, after):
    return learn_from_save(store, [before], [after], article="council.txt")


def accept(store):
    decision = Decision(pair=PAIR, verdict=Verdict.ACCEPTED, fused=FUSED, article="council.txt")
    store.decisions.record(decision)
    return decision


def test_folders_are_paired_by_name_across_formats_and_mining_twice_adds_nothing(store, tmp_path):
    write(tmp_path / "before/may/council.md", f"# Budget\n\n{APART.replace('new', '*new*')}\n")
    write(tmp_path / "after/may/council.html", f"<h1>Budget</h1><p>{FUSED}</p>")
    write(tmp_path / "before/spiked.txt", "Never ran.")
    write(tmp_path / "before/.hidden", "")
    for folder in ("before", "after"):
        write(tmp_path / folder / "scan.pdf", "%PDF-1.4")
    first, second = (mine_archive(store, tmp_path / "before", tmp_path / "after") for _ in range(2))
    assert (first.articles, first.merges, first.new, second.new) == (1, 1, 1, 0)
    assert ["spiked.txt" in first.skipped[0], "scan.pdf" in first.skipped[1], len(first.skipped)] == [True, True, 2]
    assert lessons(store) == [(Origin.MERGE, FUSED)]


def test_one_word_file_is_mined_by_its_tracked_changes(store, tmp_path):
    by = 'w:author="Sub" w:date="2025-01-01T00:00:00Z"'
    paragraph = (
        "<w:r><w:t>The council met on Tuesday</w:t></w:r>"
        f'<w:del w:id="1" {by}><w:r><w:delText>. It</w:delText></w:r></w:del>'
        f'<w:ins w:id="2" {by}><w:r><w:t xml:space="preserve"> and</w:t></w:r></w:ins>'
        '<w:r><w:t xml:space="preserve"> approved the new budget.</w:t></w:r>'
    )
    schemas = "http://schemas.openxmlformats.org"
    with zipfile.ZipFile(tmp_path / "council.docx", "w") as package:
        package.writestr(
            "_rels/.rels",
            f'<Relationships xmlns="{schemas}/package/2006/relationships"><Relationship Id="r" '
            f'Type="{schemas}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
            "</Relationships>",
        )
        package.writestr(
            "word/document.xml",
            f'<w:document xmlns:w="{schemas}/wordprocessingml/2006/main"><w:body><w:p>{paragraph}</w:p></w:body>'
            "</w:document>",
        )
    mine_archive(store, tmp_path / "council.docx")
    assert lessons(store) == [(Origin.MERGE, FUSED)]


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [("a.txt", "gone.txt", "no file or folder"), ("a.txt", ".", "not one of each"), ("a.txt", None, "later version")],
)
def test_versions_that_cannot_be_compared_are_refused(store, tmp_path, before, after, cause):
    write(tmp_path / "a.txt", APART)
    with pytest.raises(DovetailError, match=cause):
        mine_archive(store, tmp_path / before, after and tmp_path / after)


def test_a_fusion_typed_by_hand_is_learned_once(store):
    assert [saved(store, APART, FUSED), saved(store, APART, FUSED)] == [1, 0]
    assert lessons(store) == [(Origin.MERGE, FUSED)]


@pytest.mark.parametrize(
    ("before", "after"),
    [(APART, FUSED), (APART, FUSED.replace("new", "city")), (APART.replace("Tuesday", "Tuesday night"), FUSED)],
    ids=["as offered", "edited afterwards", "edited beforehand"],
)
def test_an_accepted_suggestion_is_not_counted_again_on_save(store, before, after):
    accept(store)
    assert saved(store, before, after) == 0


def test_an_acceptance_undone_after_a_save_is_not_taken_for_a_split(store):
    store.decisions.record(accept(store).withdrawal())
    assert saved(store, FUSED, APART) == 0


def test_splitting_a_fusion_again_by_hand_takes_the_lesson_back(store):
    saved(store, APART, FUSED)
    saved(store, FUSED, APART)
    assert lessons(store) == []
