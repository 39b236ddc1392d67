"""Finds the spaCy pipeline, and fetches it the first time. This is the program's only use of the network."""

import asyncio
import importlib.util
import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from app.folders import cache_folder
from app.settings import Settings
from core.errors import DovetailError

Progress = Callable[[int, int], None]
"""Is told the bytes fetched so far and their total, possibly on another thread."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ParserPackage:
    module: str
    version: str
    sha256: str

    @property
    def name(self) -> str:
        return f"spacy-model-{self.module}"

    @property
    def folder_name(self) -> str:
        return f"{self.module}-{self.version}"


PACKAGES = {
    "default": ParserPackage(
        module="en_core_web_md",
        version="3.8.0",
        sha256="7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
    ),
}


def locate_parser(settings: Settings, *, progress: Progress | None = None) -> Path | str:
    """What to give `Parser`: a folder, or the name of an installed package.

    Without `progress`, a download reports on standard error.
    """
    if named := os.environ.get("DOVETAIL_PARSER"):
        return _pipeline_in(Path(named), named_by="DOVETAIL_PARSER")
    if settings.parser_folder:
        return _pipeline_in(settings.parser_folder, named_by="the parser_folder setting")
    package = PACKAGES[settings.parser]
    if importlib.util.find_spec(package.module):
        return package.module
    folder = cache_folder() / package.folder_name
    if not folder.is_dir():
        _install(package, folder, progress or (lambda done, total: print(done, total, file=sys.stderr)))
    return folder


def _pipeline_in(folder: Path, *, named_by: str) -> Path:
    if (folder / "config.cfg").is_file():
        return folder
    raise DovetailError(f"{folder} holds no spaCy pipeline. Correct or clear {named_by}.")


def _install(package: ParserPackage, folder: Path, progress: Progress) -> None:
    import rattler
    from rattler.package_streaming import download_and_extract

    async def fetch(into: Path) -> None:
        found = await rattler.Gateway().query(["conda-forge"], ["noarch"], [package.name], recursive=False)
        record = next(r for rs in found for r in rs if r.sha256 and r.sha256.hex() == package.sha256)
        await download_and_extract(rattler.Client(), record.url, into, record.sha256)
        progress(record.size or 0, record.size or 0)

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / "download.lock"):
        if not folder.is_dir():
            work = folder.parent / "download"
            shutil.rmtree(work, ignore_errors=True)
            asyncio.run(fetch(work))
            (work / "site-packages" / package.module / package.folder_name).rename(folder)
            shutil.rmtree(work)
