import errno
import importlib.metadata
import os
import subprocess
import sys

import pytest

from app.cli.main import COMMANDS, main
from app.logs import log_folder

PROGRAM = [sys.executable, "-c", "import sys; from app.cli.main import main; sys.exit(main())"]


def failing_with(monkeypatch, error):
    def fail():
        raise error

    monkeypatch.setattr("app.cli.settings.load_settings", fail)


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"Dovetail {importlib.metadata.version('dovetail-editor')}\n"


def test_help_lists_every_command_without_importing_anything_heavy():
    script = "import sys; from app.cli.main import main; main(['--help']); print(*sys.modules, file=sys.stderr)"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert all(f"\n  {name} " in result.stdout for name in COMMANDS)
    assert not {"spacy", "pulp", "PySide6", "sqlalchemy", "rattler"} & set(result.stderr.split())


@pytest.mark.parametrize(
    "arguments", [["--loud"], ["fsue", "a", "b"], ["settings", "a", "b", "c"], ["settings", "a\nb"]]
)
def test_a_mistake_gives_one_line_and_status_two(arguments, capsys):
    assert main(arguments) == 2
    output = capsys.readouterr()
    assert output.out == ""
    assert output.err.startswith("dovetail: ")
    assert output.err.count("\n") == 1


def test_a_file_or_nothing_opens_the_window_whose_status_is_passed_on(monkeypatch, tmp_path):
    article = tmp_path / "an article.txt"
    article.touch()
    monkeypatch.setattr("app.window.launch.launch", lambda path: {article: 5, None: 6}[path])
    assert (main([str(article)]), main([])) == (5, 6)


def test_a_system_error_gives_one_line(monkeypatch, capsys):
    failing_with(monkeypatch, PermissionError(errno.EACCES, "Permission denied", "notes.txt"))
    assert main(["settings"]) == 2
    assert capsys.readouterr().err == "dovetail: notes.txt: Permission denied.\n"


def test_a_fault_of_our_own_is_logged_and_not_hidden(monkeypatch):
    failing_with(monkeypatch, ZeroDivisionError())
    with pytest.raises(ZeroDivisionError):
        main(["settings"])
    assert "ZeroDivisionError" in (log_folder() / "main.log").read_text()


def test_an_interruption_is_not_an_error_message(monkeypatch, capsys):
    failing_with(monkeypatch, KeyboardInterrupt())
    assert main(["settings"]) == 130
    assert capsys.readouterr().err.strip() == ""


def test_output_is_utf8_whatever_the_locale():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run([*PROGRAM, "settings", "name", "Łucja"], capture_output=True, env=environment, check=True)
    assert result.stdout.decode().strip() == "Łucja"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as an invalid argument.")
def test_a_reader_that_has_gone_causes_no_complaint():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*PROGRAM, "settings"], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")
