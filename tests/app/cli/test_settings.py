import json
from pathlib import Path

import pytest

from app.cli.main import main
from app.settings import OPTIONS, Settings, load_settings, save_settings
from core.style import HouseStyle


def test_settings_are_set_shown_and_reset(capsys):
    assert main(["settings", "serial-comma", "yes"]) == main(["settings", "style.longest_sentence", "30"]) == 0
    assert load_settings().style == HouseStyle(serial_comma=True, longest_sentence=30)
    capsys.readouterr()
    main(["settings", "longest_sentence", "--json"])
    assert json.loads(capsys.readouterr().out) == {"style.longest_sentence": 30}
    main(["settings", "--reset", "longest_sentence"])
    assert load_settings().style == HouseStyle(serial_comma=True)


def test_all_are_listed_with_their_meaning(capsys):
    main(["settings"])
    lines = capsys.readouterr().out.splitlines()
    assert all(line.startswith(o.key) and line.endswith(o.meaning) for line, o in zip(lines, OPTIONS, strict=True))


@pytest.mark.parametrize(
    ("key", "value", "remedy"),
    [
        ("eagerness", "wild", "cautious, balanced or eager"),
        ("zoom", "1e9", "from 25 to 500"),
        ("semicolons", "sometimes", "true or false"),
        ("parser_folder", "no/such/folder", "a folder that exists"),
        ("name", "a\x07b", "printable"),
        ("colour", "red", "lists them"),
    ],
)
def test_a_refusal_says_what_would_do_and_changes_nothing(key, value, remedy, capsys):
    assert main(["settings", key, value]) == 2
    assert remedy in capsys.readouterr().err
    assert load_settings() == Settings()


def test_a_folder_is_kept_absolute_and_an_empty_value_clears(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_settings(Settings().with_recent(Path("a.txt")))
    main(["settings", "parser_folder", "."])
    assert load_settings().parser_folder == Path.cwd()
    main(["settings", "parser_folder", ""])
    main(["settings", "recent_files", ""])
    assert load_settings() == Settings()
