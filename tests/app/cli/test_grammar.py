import json
from calendar import month_name

import pytest

from app.cli import grammar as command
from app.cli.main import main
from app.folders import data_folder

ARTICLE = "\n\n".join(f"In {month}, the vlogger left. In {month}, the pilot left." for month in month_name[1:])


@pytest.fixture
def run(capsys, monkeypatch, tmp_path, parser):
    monkeypatch.setattr(command, "_parser", lambda: parser)  # The real one, loaded once.
    monkeypatch.chdir(tmp_path)
    (tmp_path / "article.txt").write_text(ARTICLE)

    def run(*arguments, status=0):
        assert main(["grammar", *arguments]) == status
        captured = capsys.readouterr()
        return captured.err if status else captured.out

    return run


def rows(output):
    return [json.loads(line) for line in output.splitlines()]


def test_sentences_come_back_from_their_forms_under_their_line_numbers(run, tmp_path):
    (tmp_path / "in.txt").write_text("The boat did not sink.\n\n…\n" + "word " * 130 + "\nShe can swim.\n", "utf-8")
    (tmp_path / "forms.jsonl").write_text(run("forms", "in.txt"), "utf-8")
    texts = {1: "The boat did not sink.", 2: None, 3: None, 4: None, 5: "She can swim."}
    for stages in "12":
        assert {row["id"]: row["text"] for row in rows(run("realize", "forms.jsonl", "--stages", stages))} == texts


def test_a_bad_row_gets_an_error_and_the_rest_go_on(run, tmp_path):
    good = {"lemma": "stop", "category": "VERB", "features": {"mood": "imperative"}}
    deep = good
    for _ in range(70):
        deep = {**good, "role": "complement", "children": [deep]}
    forms = [[], {"lemma": 3, "category": "NOUN"}, {**good, "features": {"tense": "future"}}, deep, good]
    (tmp_path / "forms.jsonl").write_text("\n".join(["{", *(json.dumps({"id": "x", "form": f}) for f in forms)]))
    *bad, last = rows(run("realize", "forms.jsonl"))
    assert len(bad) == 5
    assert all(row["text"] is None and row["error"] for row in bad)
    assert last == {"id": "x", "text": "Stop."}


def test_a_desk_grammar_is_used_until_it_is_removed(run, tmp_path):
    (tmp_path / "in.txt").write_text("The vlogger left in June.")
    (tmp_path / "terms.txt").write_text("vlogger: person")
    (tmp_path / "forms.jsonl").write_text(shipped_form := run("forms", "in.txt"))
    before = run("realize", "forms.jsonl")

    report = run("acquire", "article.txt", "--lexicon", "terms.txt", "--name", "arts")
    assert "into grammar 24 100.0%" in " ".join(report.split())
    assert "arts: 24 sentences, with a lexicon" in run("list")
    assert '"person"' in run("forms", "in.txt")
    assert rows(run("realize", "forms.jsonl", "--only", "arts"))[0]["text"] == "In June, the vlogger left."
    assert run("realize", "forms.jsonl") != before

    run("remove", "arts")
    assert "arts" not in run("list")
    assert (run("forms", "in.txt"), run("realize", "forms.jsonl")) == (shipped_form, before)


def test_acquiring_again_never_replaces_a_grammar(run):
    run("acquire", "article.txt")
    assert "“desk-2”" in run("acquire", ".")
    assert "already" in run("acquire", "article.txt", "--name", "Desk", status=2)


def test_a_damaged_grammar_is_reported_and_left_out(run, tmp_path):
    run("acquire", "article.txt")
    (data_folder() / "grammars" / "desk.json.gz").write_bytes(b"broken")
    (tmp_path / "in.txt").write_text("She can swim.")
    (tmp_path / "forms.jsonl").write_text(run("forms", "in.txt"))
    assert "desk: not used, as it is damaged" in run("list")
    assert rows(run("realize", "forms.jsonl"))[0]["text"] == "She can swim."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["acquire", "missing.txt"], "no such file"),
        (["acquire", "empty.txt"], "no English sentences"),
        (["acquire", "article.txt", "--lexicon", "article.txt"], "Line 1 of the lexicon"),
        (["acquire", "article.txt", "--name", "../x"], "name"),
        (["forms", "binary.txt"], "not UTF-8"),
        (["realize", "missing.jsonl"], "Cannot open"),
        (["remove", "nothing"], "no desk grammar"),
    ],
)
def test_bad_input_gives_one_line_and_stores_nothing(run, tmp_path, arguments, cause):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "binary.txt").write_bytes(b"\x89\x00\x01")
    (line,) = run(*arguments, status=2).splitlines()
    assert cause in line
    assert not (data_folder() / "grammars").exists()
