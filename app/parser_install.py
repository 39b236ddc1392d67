"""Finds the spaCy pipeline, and installs it in the cache the first time."""

import importlib.metadata
import importlib.util
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from app.folders import cache_folder
from app.settings import Settings
from core.errors import DovetailError

Progress = Callable[[int, int], None]
"""Is told the bytes fetched so far, and their total."""

_CHANNEL = "conda-forge"
_MANIFEST = "installed-files.txt"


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
    "transformer": ParserPackage(
        module="en_core_web_trf",
        version="3.8.0",
        sha256="7e22de22a48a29d45fb04a372dd5d2dc25b969a4ffaade924d7c0a3c805f2eaf",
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
    if settings.parser == "transformer" and not importlib.util.find_spec("spacy_curated_transformers"):
        raise DovetailError(
            "The transformer parser needs PyTorch. Run `pip install '.[transformer]'` in Dovetail's folder, "
            "or go back with `dovetail settings parser default`."
        )
    package = PACKAGES[settings.parser]
    if _is_installed(package):
        return package.module
    channel = os.environ.get("DOVETAIL_CHANNEL") or _CHANNEL
    return cached_parser(package, cache_folder(), channel=channel, progress=progress)


def cached_parser(package: ParserPackage, cache: Path, *, channel: str, progress: Progress | None = None) -> Path:
    """The pipeline's folder in `cache`. It appears whole or not at all, and only one process fetches it."""
    folder = cache / package.folder_name
    if _is_whole(folder):
        return folder
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "download.lock"):
            if not _is_whole(folder):
                _install(package, folder, channel, progress)
    except OSError as error:
        raise DovetailError(
            f"The parser could not be stored in {cache} ({error.strerror or error}). "
            "Make room there, or set DOVETAIL_PARSER to a folder that holds it."
        ) from error
    return folder


def _pipeline_in(folder: Path, *, named_by: str) -> Path:
    """A model's package keeps the pipeline one folder down."""
    for config in (folder / "config.cfg", *sorted(folder.glob("*/config.cfg"))):
        if config.is_file():
            return config.parent
    raise DovetailError(f"{folder} holds no spaCy pipeline. Correct or clear {named_by}.")


def _is_installed(package: ParserPackage) -> bool:
    """A model serves only the minor version of spaCy that it was made for."""
    try:
        return importlib.metadata.version(package.module).split(".")[:2] == package.version.split(".")[:2]
    except importlib.metadata.PackageNotFoundError:
        return False


def _is_whole(folder: Path) -> bool:
    """Cache cleaners delete single files."""
    manifest = folder / _MANIFEST
    return manifest.is_file() and set(manifest.read_bytes().splitlines() or [b""]) <= set(_listing(folder))


def _listing(folder: Path) -> list[bytes]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [f"{path.stat().st_size} {path.relative_to(folder).as_posix()}".encode(errors="replace") for path in files]


def _install(package: ParserPackage, folder: Path, channel: str, progress: Progress | None) -> None:
    from app.parser_download import download

    work = folder.parent / "download"
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(exist_ok=True)
    try:
        unpacked = download(package.name, package.sha256, work, channel=channel, progress=progress)
        pipeline = unpacked / "site-packages" / package.module / package.folder_name
        (pipeline / _MANIFEST).write_bytes(b"\n".join(_listing(pipeline)))
        shutil.rmtree(folder, ignore_errors=True)
        pipeline.rename(folder)
    finally:
        shutil.rmtree(work, ignore_errors=True)
