"""Word tables that are searched where they lie, so that opening one costs only its decompression."""

import gzip
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import resources

FOLDER = resources.FOLDER / "lexicons"


class Lexicon:
    """Sorted lines of UTF-8: a key, a tab, and fields parted by spaces."""

    def __init__(self, path: Path) -> None:
        self._lines = gzip.decompress(path.read_bytes())

    def fields(self, key: str) -> list[str]:
        """The fields of `key`; none if it is absent."""
        lines, wanted = self._lines, key.encode(errors="replace")
        low, high = 0, len(lines)
        while low < high:
            start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
            end = lines.index(b"\n", start)
            found, _, fields = lines[start:end].partition(b"\t")
            if found == wanted:
                return fields.decode().split()
            low, high = (end + 1, high) if found < wanted else (low, start)
        return []


@cache
def lexicon(name: str) -> Lexicon:
    """A shipped table, opened on first use."""
    return Lexicon(FOLDER / f"{name}.tsv.gz")


def write_lexicon(path: Path, entries: Mapping[str, str]) -> None:
    lines = "".join(f"{key}\t{entries[key]}\n" for key in sorted(entries, key=str.encode))
    path.write_bytes(gzip.compress(lines.encode(), mtime=0))
