"""`dovetail settings`."""

import json

import click

from app.settings import OPTIONS, Option, Settings, load_settings, save_settings, settings_file
from core.errors import DovetailError


@click.command()
@click.argument("key", required=False)
@click.argument("value", required=False)
@click.option("--reset", is_flag=True, help="Put KEY back to its default.")
@click.option("--json", "as_json", is_flag=True, help="Show the settings as JSON.")
def settings(key: str | None, value: str | None, reset: bool, as_json: bool) -> None:
    """Show the settings, or set KEY to VALUE."""
    if reset and (key is None or value is not None):
        raise click.UsageError("--reset takes a KEY and no VALUE.")
    before = current = load_settings()
    options = OPTIONS if key is None else (_option(key),)
    if reset:
        current = options[0].applied(before, options[0].of(Settings()))
    elif value is not None:
        current = _typed(options[0], value, before)
    if current != before:
        save_settings(current, since=before)
    if as_json:
        click.echo(json.dumps({option.key: option.of(current) for option in options}, ensure_ascii=False))
    elif key is None:
        _show_all(current)
    else:
        click.echo(_shown(options[0].of(current)))


def _option(key: str) -> Option:
    for option in OPTIONS:
        if key.replace("-", "_") in (option.key, option.key.rpartition(".")[2]):
            return option
    raise DovetailError(f"There is no setting named “{key}”. `dovetail settings` lists them.")


def _typed(option: Option, value: str, before: Settings) -> Settings:
    try:
        return option.applied(before, option.kind.parse(value))
    except (ValueError, OSError):
        raise DovetailError(f"{option.key} cannot be “{value}”. It must be {option.kind.expected}.") from None


def _show_all(current: Settings) -> None:
    for option in OPTIONS:
        value = option.of(current)
        shown = f"({len(value)})" if isinstance(value, list) else _shown(value)
        click.echo(f"{option.key:<27}{shown:<12}  {option.meaning}")
    click.echo(f"Kept in {settings_file()}", err=True)


def _shown(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(value)
    return str(value).lower() if isinstance(value, bool) else str(value)
