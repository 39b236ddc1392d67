import errno
import json
import os
from dataclasses import fields, replace
from pathlib import Path

import pytest

from app.settings import MOST_RECENT_FILES, OPTIONS, Settings, load_settings, save_settings, settings_file
from core.errors import DovetailError
from core.fusion.eagerness import Eagerness
from core.style import HouseStyle


def test_settings_come_back_as_they_were_saved(tmp_path):
    settings = Settings(
        name="Zoë Ng",
        style=HouseStyle(serial_comma=True, restrictive_pronoun="which", semicolons=False, longest_sentence=30),
        eagerness=Eagerness.EAGER,
        parser_folder=tmp_path,
        retrain_after=0,
        theme="dark",
    ).with_recent(tmp_path / "brèves.txt")
    save_settings(settings)
    assert load_settings() == settings
    assert load_settings().eagerness is Eagerness.EAGER


def test_every_field_is_saved():
    expected = {field.name for field in fields(Settings)} | {f"style.{field.name}" for field in fields(HouseStyle)}
    assert {option.key for option in OPTIONS} == expected - {"style"}


def test_what_a_newer_version_wrote_is_kept():
    settings_file().write_text('{"version": 7, "dialect": "scots", "theme": "sepia"}')
    loaded = load_settings()
    save_settings(replace(loaded, zoom=150), since=loaded)
    assert json.loads(settings_file().read_text()) == {"version": 7, "dialect": "scots", "theme": "sepia", "zoom": 150}


def test_a_value_that_does_not_fit_gets_its_default_and_spoils_no_other():
    settings_file().write_text('{"zoom": true, "eagerness": [], "recent_files": [1], "name": "Ida"}')
    assert load_settings() == Settings(name="Ida")


@pytest.mark.parametrize("content", [b'{"name": "Id', b"\xff\xfe\x00", b"[]", b""])
def test_a_damaged_file_is_set_aside_each_time(content):
    for _ in range(2):
        settings_file().write_bytes(content)
        assert load_settings() == Settings()
    assert [path.read_bytes() for path in settings_file().parent.glob("settings.damaged-*")] == [content] * 2


def test_two_windows_keep_each_others_changes():
    both = load_settings()
    save_settings(replace(both, name="Ida"), since=both)
    save_settings(replace(both, zoom=120), since=both)
    assert load_settings() == Settings(name="Ida", zoom=120)


def test_a_full_disk_leaves_the_old_settings(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    save_settings(Settings(name="Ida"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(DovetailError, match="No space left"):
        save_settings(Settings(name="Bo"))
    assert load_settings().name == "Ida"


def test_recent_files_are_few_and_newest_first_without_repeats():
    settings = Settings()
    for name in [*range(20), 15]:
        settings = settings.with_recent(Path(f"{name}.txt"))
    assert [path.stem for path in settings.recent_files[:6]] == ["15", "19", "18", "17", "16", "14"]
    assert len(settings.recent_files) == MOST_RECENT_FILES
