"""Replacing a file all at once, or not at all."""

import contextlib
import errno
import os
import shutil
import stat
import uuid
from pathlib import Path

from core.errors import DovetailError

_ELSEWHERE = "or save under another name."


def write_file(path: Path, data: bytes) -> None:
    """Save a user's document. Whatever goes wrong, the file that was there is intact and the error says what to do."""
    check_writable(path)
    try:
        write_atomically(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise DovetailError(f"Cannot save {path}. {_explained(error)}") from error


def check_writable(path: Path) -> None:
    try:
        obstacle = _obstacle(Path(os.path.realpath(path)))
    except OSError as error:
        obstacle = _explained(error)
    if obstacle:
        raise DovetailError(f"Cannot save {path}. {obstacle}")


def write_atomically(path: Path, data: bytes) -> None:
    """Write beside the file, flush to the disk, then rename. The file keeps its permissions and, if allowed, owner."""
    temporary = path.with_name(f".dovetail-{uuid.uuid4().hex[:12]}.tmp")
    try:
        with temporary.open("xb") as file:
            if path.exists():
                _copy_permissions(path, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
    with contextlib.suppress(OSError):  # Windows cannot open a folder, and some drives cannot flush one.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _copy_permissions(original: Path, copy: Path) -> None:
    status = original.stat()
    for owner in (-1, status.st_uid) if hasattr(os, "chown") else ():
        with contextlib.suppress(OSError):
            os.chown(copy, owner, status.st_gid)
    with contextlib.suppress(OSError):  # Memory sticks and some network drives have no permissions.
        shutil.copystat(original, copy)


def _obstacle(path: Path) -> str:
    if not path.parent.is_dir():
        return "Its folder does not exist; make the folder, or save in another."
    if not path.exists():
        return ""
    if not path.is_file():
        return "It is a folder or a device; name a file."
    if not os.access(path, os.W_OK) or not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
        return f"It is read-only; allow writing to it, {_ELSEWHERE}"
    # Word's lock file drops up to two characters of the name, depending on its length.
    locks = {f"~${path.name[cut:]}": "Word" for cut in range(3)} | {f".~lock.{path.name}#": "LibreOffice"}
    for name, program in locks.items():
        if os.path.lexists(path.with_name(name)):
            return f"It is open in {program}; close it there (or, after a crash, delete {name}), {_ELSEWHERE}"
    return ""


def _explained(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "The disk is full; make room, or save on another disk."
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "Its folder is read-only, or another program has it open; close that program, or save elsewhere."
    return f"{error.strerror}; try saving elsewhere."
