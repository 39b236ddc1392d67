"""The `dovetail` command: finds the subcommand, and turns what goes wrong into one line and an exit status."""

import io
import logging
import os
import pkgutil
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from app.logs import start_logging
from core.errors import DovetailError

# A module is imported only when its command is run or listed.
COMMANDS = {
    "models": "app.cli.models:models",
    "train": "app.cli.train:train",
    "evaluate": "app.cli.evaluate:evaluate",
    "fuse": "app.cli.fuse:fuse",
    "suggest": "app.cli.suggest:suggest",
    "apply": "app.cli.apply:apply",
    "grammar": "app.cli.grammar:grammar",
    "desktop-entry": "app.cli.desktop_entry:desktop_entry",
    "examples": "app.cli.examples:examples",
    "settings": "app.cli.settings:settings",
}

BAD_INPUT = 2
_INTERRUPTED = 130
_BROKEN_PIPE = 141


@click.command("dovetail")
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
def _window(file: Path | None) -> None:
    """Open the window, with FILE in it."""
    from app.window.launch import launch

    raise click.exceptions.Exit(launch(file))


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return pkgutil.resolve_name(COMMANDS[cmd_name]) if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """A first argument that is not a command is a file to open."""
        name = args[0]
        if name in COMMANDS:
            return super().resolve_command(ctx, args)
        if not os.path.lexists(name):
            raise DovetailError(f"There is no file or command named “{name}”. `dovetail --help` lists the commands.")
        return "", _window, ["--", *args]

    def invoke(self, ctx: click.Context) -> object:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            # Python flushes again as it exits, and would complain about the same pipe.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(_BROKEN_PIPE)
        return result


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[FILE | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="dovetail-editor", prog_name="Dovetail", message="%(prog)s %(version)s")
@click.pass_context
def dovetail(context: click.Context) -> None:
    """Find neighbouring sentences worth joining, and fuse them.

    With a FILE, or with nothing, the window opens. The commands do the same work without a screen.
    """
    if context.invoked_subcommand is None:
        context.invoke(_window)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    _write_utf8()
    start_logging("main")
    try:
        status = dovetail.main(arguments, prog_name="dovetail", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return BAD_INPUT
    except click.UsageError as error:
        command = error.ctx.command_path.strip() if error.ctx else "dovetail"
        return _refuse(f"{error.format_message()} See `{command} --help`.")
    except (click.ClickException, DovetailError) as error:
        return _refuse(error.format_message() if isinstance(error, click.ClickException) else str(error))
    except click.Abort:
        return _INTERRUPTED
    except Exception as error:
        logging.getLogger(__name__).exception("The command failed")
        if isinstance(error, OSError) and error.strerror:
            return _refuse(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}.")
        raise
    return status if isinstance(status, int) else 0


def _write_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _refuse(message: str) -> int:
    click.echo(f"dovetail: {' '.join(line.strip() for line in message.splitlines())}", err=True)
    return BAD_INPUT
