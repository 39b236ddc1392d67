"""`dovetail desktop-entry`: Dovetail in a Linux desktop's menu, and in its "Open with" list."""

import os
import re
import sys
from pathlib import Path

import click
import platformdirs

import resources
from core.errors import DovetailError

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Dovetail
GenericName=Editing assistant
Comment=Find neighbouring sentences worth joining, and fuse them
Exec={command} %f
Icon=dovetail
Terminal=false
Categories=Office;WordProcessor;
MimeType=text/plain;text/markdown;text/html;application/vnd.openxmlformats-officedocument.wordprocessingml.document;
Keywords=editing;sentences;writing;
StartupWMClass=Dovetail
"""


@click.command("desktop-entry")
@click.option("--remove", is_flag=True, help="Take it out again.")
def desktop_entry(remove: bool) -> None:
    """Add Dovetail to the desktop's menu (Linux)."""
    if not sys.platform.startswith(("linux", "freebsd")):
        raise DovetailError("Desktop entries are for Linux. Here, make a shortcut to the `dovetail` program.")
    shared = platformdirs.user_data_path()
    entry = shared / "applications" / "dovetail.desktop"
    files = {
        shared / "icons" / "hicolor" / "scalable" / "apps" / "dovetail.svg": (
            resources.FOLDER / "icon.svg"
        ).read_bytes(),
        entry: os.fsencode(_ENTRY.format(command=quoted_program(Path(sys.executable).with_name("dovetail")))),
    }
    for path, content in files.items():
        if remove:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    click.echo(f"{'Removed' if remove else 'Added'} {entry}")


def quoted_program(program: Path) -> str:
    """As the Desktop Entry Specification asks: quoted for the command line, then escaped again as a string."""
    argument = re.sub(r'(["`$\\])', r"\\\1", program.as_posix())
    return '"' + argument.replace("\\", "\\\\").replace("%", "%%") + '"'
