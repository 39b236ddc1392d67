"""The kinds of value that a setting can hold."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Any


class Kind(ABC):
    @property
    @abstractmethod
    def expected(self) -> str:
        """Completes “It must be …”."""

    @abstractmethod
    def read(self, stored: object) -> Any:
        """The setting for a JSON value. Raises ValueError if there is none."""

    def write(self, value: Any) -> object:
        """The JSON value for a setting."""
        return value

    def parse(self, typed: str) -> object:
        """The JSON value for what was typed on the command line."""
        return typed


class Text(Kind):
    expected = "printable text"

    def read(self, stored: object) -> str:
        if isinstance(stored, str) and " ".join(stored.split()).isprintable():
            return " ".join(stored.split())
        raise ValueError(self.expected)


class Switch(Kind):
    expected = "true or false"

    def read(self, stored: object) -> bool:
        if isinstance(stored, bool):
            return stored
        raise ValueError(self.expected)

    def parse(self, typed: str) -> object:
        return {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}.get(typed.lower())


@dataclass(frozen=True)
class Number(Kind):
    least: int
    most: int

    @property
    def expected(self) -> str:
        return f"a whole number from {self.least} to {self.most}"

    def read(self, stored: object) -> int:
        if type(stored) is int and self.least <= stored <= self.most:
            return stored
        raise ValueError(self.expected)

    def parse(self, typed: str) -> int:
        return int(typed)


@dataclass(frozen=True)
class Choice(Kind):
    choices: tuple[str, ...]

    @property
    def expected(self) -> str:
        return f"{', '.join(self.choices[:-1])} or {self.choices[-1]}"

    def read(self, stored: object) -> str:
        return self.choices[self.choices.index(stored)]


class Folder(Kind):
    expected = "a folder that exists, or empty"

    def read(self, stored: object) -> Path | None:
        if isinstance(stored, str):
            return Path(stored) if stored else None
        raise ValueError(self.expected)

    def write(self, value: Path | None) -> str:
        return str(value or "")

    def parse(self, typed: str) -> str:
        folder = Path(typed).absolute()
        if typed and not folder.is_dir():
            raise ValueError(self.expected)
        return typed and str(folder)


class Paths(Kind):
    expected = "empty, which clears the list"

    def read(self, stored: object) -> tuple[Path, ...]:
        if isinstance(stored, list) and all(isinstance(path, str) for path in stored):
            return tuple(map(Path, stored))
        raise ValueError(self.expected)

    def write(self, value: tuple[Path, ...]) -> list[str]:
        return [str(path) for path in value]

    def parse(self, typed: str) -> object:
        return typed or []
