"""What the user has chosen, kept as versioned JSON in the data folder."""

import contextlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Literal, Self

from app.folders import data_folder
from app.setting_kinds import Choice, Folder, Kind, Number, Paths, Switch, Text
from core.errors import DovetailError
from core.fusion.eagerness import Eagerness
from core.style import HouseStyle

VERSION = 1
MOST_RECENT_FILES = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    name: str = ""
    """Signs decisions and tracked changes."""
    style: HouseStyle = field(default_factory=HouseStyle)
    eagerness: Eagerness = Eagerness.BALANCED
    cross_paragraphs: bool = False
    parser: Literal["default", "transformer"] = "default"
    parser_folder: Path | None = None
    retrain_after: int = 20
    """The number of new decisions that starts a retraining; 0 for never."""
    retrain_when_idle: bool = True
    theme: Literal["system", "light", "dark"] = "system"
    zoom: int = 100
    """Per cent."""
    recent_files: tuple[Path, ...] = ()

    def with_recent(self, path: Path) -> Self:
        path = path.absolute()
        others = (other for other in self.recent_files if other != path)
        return replace(self, recent_files=(path, *others)[:MOST_RECENT_FILES])


@dataclass(frozen=True, slots=True)
class Option:
    """One setting, as the file and the command line know it."""

    key: str
    kind: Kind
    meaning: str

    def of(self, settings: Settings) -> object:
        """This option's value, as JSON holds it."""
        return self.kind.write(reduce(getattr, self.key.split("."), settings))

    def applied(self, settings: Settings, stored: object) -> Settings:
        """`settings` with this option set from a JSON value. Raises ValueError if it does not fit."""
        group, _, name = self.key.rpartition(".")
        change = {name: self.kind.read(stored)}
        return replace(settings, style=replace(settings.style, **change)) if group else replace(settings, **change)


OPTIONS = (
    Option("name", Text(), "Signs your decisions and tracked changes"),
    Option("eagerness", Choice(tuple(Eagerness)), "How readily pairs are offered"),
    Option("cross_paragraphs", Switch(), "Offer fusions across paragraph breaks"),
    Option("style.serial_comma", Switch(), "Write “a, b, and c”"),
    Option("style.restrictive_pronoun", Choice(("that", "which")), "Opens a restrictive clause"),
    Option("style.semicolons", Switch(), "Allow joins with a semicolon"),
    Option("style.longest_sentence", Number(5, 200), "The most words in a fusion offered unasked"),
    Option("parser", Choice(("default", "transformer")), "Which parser reads the text"),
    Option("parser_folder", Folder(), "A spaCy pipeline to use instead"),
    Option("retrain_after", Number(0, 100_000), "New decisions that start a retraining; 0 for never"),
    Option("retrain_when_idle", Switch(), "Retrain while the window is idle"),
    Option("theme", Choice(("system", "light", "dark")), "The window's colours"),
    Option("zoom", Number(25, 500), "The size of the text, per cent"),
    Option("recent_files", Paths(), "The window's list of recent files"),
)


def settings_file() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    """The saved settings. Whatever is missing or does not fit has its default."""
    stored = _read(settings_file())
    settings = Settings()
    for option in OPTIONS:
        with contextlib.suppress(KeyError, ValueError):
            settings = option.applied(settings, stored[option.key])
    return settings


def save_settings(settings: Settings, *, since: Settings | None = None) -> None:
    """Save atomically, keeping keys that this version does not know.

    With `since`, only what differs from it is written, so another process's changes survive.
    """
    from filelock import FileLock  # Slow to import, and the window only reads as it starts.

    changed = {o.key: o.of(settings) for o in OPTIONS if since is None or o.of(since) != o.of(settings)}
    path = settings_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            _write(path, {"version": VERSION, **_read(path), **changed})
    except OSError as error:
        raise DovetailError(
            f"The settings could not be saved in {path.parent} ({error.strerror}). "
            "Make room there, or set DOVETAIL_HOME to a folder that you can write to."
        ) from error


def _read(path: Path) -> Mapping[str, object]:
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise DovetailError(f"{path} cannot be read ({error.strerror}). Put that right, or remove it.") from error
    except (ValueError, RecursionError):
        stored = None
    if isinstance(stored, dict):
        return stored
    _set_aside(path)
    return {}


def _set_aside(path: Path) -> None:
    earlier = len(list(path.parent.glob(f"{path.stem}.damaged-*")))
    with contextlib.suppress(OSError):
        path.replace(path.with_stem(f"{path.stem}.damaged-{earlier + 1}"))


def _write(path: Path, stored: Mapping[str, object]) -> None:
    temporary = path.with_suffix(".new")
    with temporary.open("w", encoding="utf-8") as file:
        file.write(json.dumps(stored, indent=2) + "\n")
        file.flush()
        os.fsync(file.fileno())
    temporary.replace(path)
