import json

import pytest

from app.cli.main import main

ROW = {"first": "The ferry left at noon.", "second": "It reached Mull at six."}
FUSED = "The ferry left at noon and reached Mull at six."


@pytest.fixture(autouse=True)
def _loaded_once(fuser, monkeypatch):
    monkeypatch.setattr("app.engine.Parser", lambda model: fuser.parser)


def lines_file(tmp_path, *rows):
    path = tmp_path / "pairs.jsonl"
    path.write_text("\n".join(row if isinstance(row, str) else json.dumps(row) for row in rows), "utf-8")
    return str(path)


def test_one_pair_as_json(capsys):
    assert main(["fuse", *ROW.values(), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result.keys() >= {"id", "first", "second", "suggest", "confidence"}
    assert FUSED in [candidate["text"] for candidate in result["candidates"]]


def test_a_pair_with_no_fusion_says_why(capsys):
    assert main(["fuse", "Why?", "Nobody knows."]) == 0
    assert "No fusion. A question" in capsys.readouterr().out


def test_a_bad_row_spoils_only_itself(tmp_path, capsys):
    bad = ["{oops", [1], {"id": "x", "first": "One."}, ROW | {"keep": ["Iona"]}, ROW | {"max_words": "9"}]
    assert main(["fuse", "--batch", lines_file(tmp_path, *bad, ROW | {"id": 7, "max_words": 20.0}), "-n", "1"]) == 0
    *errors, last = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(row["id"], bool(row["error"])) for row in errors] == [(name, True) for name in "12x45"]
    assert (last["id"], len(last["candidates"])) == (7, 1)


def test_a_reference_in_the_row_changes_nothing(tmp_path, capsys):
    main(["fuse", "--batch", lines_file(tmp_path, ROW | {"id": 1}, ROW | {"id": 1, "fused": "The ferry left."})])
    without, beside = capsys.readouterr().out.splitlines()
    assert without == beside


@pytest.mark.parametrize("arguments", [["One."], ["", "Two."], ["--batch", "absent.jsonl"], ["A.", "B.", "-n", "0"]])
def test_bad_input_is_one_line_and_status_2(arguments, capsys):
    assert main(["fuse", *arguments]) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)


def test_evaluate_scores_the_model_beside_the_baselines(tmp_path, capsys):
    assert main(["evaluate", lines_file(tmp_path, ROW | {"fused": FUSED}), "--json"]) == 0
    scores = json.loads(capsys.readouterr().out)["scores"]
    assert (scores["Dovetail"]["reach"], scores["“and” splice"]["reach"]) == (100, 0)


def test_evaluate_names_the_line_without_a_reference(tmp_path, capsys):
    assert main(["evaluate", lines_file(tmp_path, ROW | {"fused": FUSED}, ROW)]) == 2
    assert "Line 2 needs “fused”" in capsys.readouterr().err
