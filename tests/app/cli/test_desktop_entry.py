import configparser
import shlex
import sys
from pathlib import Path

import pytest

from app.cli.desktop_entry import quoted_program
from app.cli.main import main


@pytest.mark.skipif(sys.platform != "linux", reason="Desktop entries are for Linux.")
def test_the_entry_names_the_installed_program_and_icon_and_can_be_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main(["desktop-entry"]) == 0
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "applications" / "dovetail.desktop")
    program, file = shlex.split(entry["Desktop Entry"]["Exec"])
    assert (Path(program).is_file(), file) == (True, "%f")
    assert [icon.stem for icon in tmp_path.rglob("*.svg")] == [entry["Desktop Entry"]["Icon"]]
    assert main(["desktop-entry", "--remove"]) == 0
    assert not any(path.is_file() for path in tmp_path.rglob("*"))


def test_awkward_characters_in_the_path_are_escaped():
    assert quoted_program(Path("/my $5 100%/dovetail")) == r'"/my \\$5 100%%/dovetail"'
