"""Fetches the parser's package from a conda channel. This is the program's only use of the network."""

import asyncio
import contextlib
import hashlib
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import rattler
import rich.console
import rich.progress
from rattler import exceptions
from rattler.package_streaming import download_to_path, extract

from core.errors import DovetailError

PATIENCE = 60.0
"""Seconds without a byte, after which the connection counts as lost."""

_POLL = 0.1
_ROOM = 4
"""The archive and what it unpacks to take less than this many times its size."""
_OFFLINE_REMEDY = "or put a copy of the parser on this computer and run `dovetail settings parser_folder FOLDER`"


def download(name: str, sha256: str, work: Path, *, channel: str, progress: Callable[[int, int], None] | None) -> Path:
    """Fetch the package with this hash, and unpack it under `work`."""
    archive = work / "package.conda"
    try:
        with contextlib.nullcontext(progress) if progress else _terminal_progress() as report:
            asyncio.run(_fetch(name, sha256, archive, channel, report))
    except exceptions.InvalidChannelError as error:
        raise DovetailError(f"“{channel}” is not a conda channel. Correct or clear DOVETAIL_CHANNEL.") from error
    except (exceptions.GatewayError, exceptions.ExtractError, OSError) as error:
        raise DovetailError(
            f"Dovetail has to download its parser once, but could not get it from {channel}. "
            f"Check your internet connection and try again, {_OFFLINE_REMEDY}."
        ) from error
    with archive.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != sha256:
            raise DovetailError(f"The parser's download was damaged (wrong SHA-256). Try again, {_OFFLINE_REMEDY}.")
    extract(archive, work / "unpacked")
    return work / "unpacked"


async def _fetch(name: str, sha256: str, archive: Path, channel: str, report: Callable[[int, int], None]) -> None:
    query = rattler.Gateway(cache_dir=archive.parent / "index").query([channel], ["noarch"], [name], recursive=False)
    records = (record for found in await asyncio.wait_for(query, 5 * PATIENCE) for record in found)
    record = next((record for record in records if record.sha256 == bytes.fromhex(sha256)), None)
    if record is None or not record.size:
        raise DovetailError(f"{channel} does not list the expected {name}. Update Dovetail, {_OFFLINE_REMEDY}.")
    if shutil.disk_usage(archive.parent).free < _ROOM * record.size:
        needed = _ROOM * record.size // 10**6
        raise DovetailError(f"The parser needs {needed} MB in {archive.parent.parent}. Make room there and try again.")
    archive.touch()
    report(0, record.size)
    transfer = asyncio.create_task(download_to_path(rattler.Client(), record.url, archive))
    done, moved = 0, time.monotonic()
    while not transfer.done():
        await asyncio.wait([transfer], timeout=_POLL)
        if archive.stat().st_size > done:
            done, moved = archive.stat().st_size, time.monotonic()
            report(done, record.size)
        elif time.monotonic() - moved > PATIENCE:
            raise TimeoutError
    transfer.result()


@contextlib.contextmanager
def _terminal_progress() -> Iterator[Callable[[int, int], None]]:
    """A bar that appears with the first report, so that a failure to connect stays one line."""
    columns = (*rich.progress.Progress.get_default_columns()[:2], rich.progress.DownloadColumn())
    bar = rich.progress.Progress(*columns, console=rich.console.Console(stderr=True), redirect_stdout=False)
    task = bar.add_task("Downloading the parser (once)")

    def report(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        bar.start()

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
