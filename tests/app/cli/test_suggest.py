import json

from app.cli.main import main

ARTICLE = "Appointments\n\nThe firm hired Priya Nair. She is a former judge. Will she stay?\n"


def test_all_pairs_are_listed_with_their_lines(tmp_path, capsys):
    (tmp_path / "a.txt").write_text(ARTICLE)
    assert main(["suggest", str(tmp_path / "a.txt"), "--all", "--json"]) == 0
    results = json.loads(capsys.readouterr().out)["suggestions"]
    assert [(result["id"], result["line"], result["second"], bool(result["candidates"])) for result in results] == [
        ("1", 3, "She is a former judge.", True),
        ("2", 3, "Will she stay?", False),
    ]


def test_a_guessed_encoding_and_another_language_are_explained(tmp_path, capsys):
    (tmp_path / "a.txt").write_bytes("Die Hütte ist klein. Sie ist warm.".encode("cp1252"))
    assert main(["suggest", str(tmp_path / "a.txt")]) == 0
    output = capsys.readouterr()
    assert output.out == "Nothing to fuse.\n"
    assert "Windows-1252" in output.err
    assert "English" in output.err


def test_one_sentence_paragraphs_bring_up_the_option_that_joins_them(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("Shares fell.\n\nThey closed low.\n\nTrade was thin.\n")
    assert main(["suggest", str(tmp_path / "a.txt"), "--json"]) == 0
    assert "--across-paragraphs" in json.loads(capsys.readouterr().out)["notes"][0]


def test_a_missing_file_is_refused_in_one_line(tmp_path, capsys):
    assert main(["suggest", str(tmp_path / "gone.txt")]) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
