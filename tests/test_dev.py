"""`dev.py` on a stand-in project, whose own build backend needs no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

BACKEND = """
import pathlib, zipfile

def build_editable(folder, *arguments, **options):
    if pathlib.Path("offline").exists():
        raise ConnectionError
    files = {
        "tiny.py": "import os, sys\\ndef main():\\n print(os.path.basename(os.getcwd()), *sys.argv[1:])\\n return 3",
        "tiny-1.dist-info/METADATA": "Metadata-Version: 2.1\\nName: tiny\\nVersion: 1\\nProvides-Extra: dev\\n",
        "tiny-1.dist-info/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
        "tiny-1.dist-info/entry_points.txt": "[console_scripts]\\ndovetail = tiny:main\\n",
        "tiny-1.dist-info/RECORD": "",
    }
    with zipfile.ZipFile(f"{folder}/tiny-1-py3-none-any.whl", "w") as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return "tiny-1-py3-none-any.whl"
"""
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'


@pytest.fixture
def clone(tmp_path):
    clone = tmp_path / "a clone"
    clone.mkdir()
    shutil.copy(Path(__file__).parents[1] / "dev.py", clone)
    (clone / "backend.py").write_text(BACKEND)
    (clone / "pyproject.toml").write_text(PROJECT)
    return clone


def dev(clone, *arguments):
    command = [sys.executable, clone / "dev.py", *arguments]
    environment = os.environ | {"PIP_NO_INDEX": "1"}
    return subprocess.run(command, cwd=clone.parent, env=environment, capture_output=True, text=True, check=False)


def test_it_installs_once_and_again_when_the_project_changes_until_that_succeeds(clone):
    first = dev(clone, "run", "an article.txt")
    assert (first.returncode, first.stdout) == (3, f"{clone.parent.name} an article.txt\n")
    assert "Installing" in first.stderr
    assert dev(clone, "run").stderr == ""
    (clone / "pyproject.toml").write_text(PROJECT + "\n")
    (clone / "offline").touch()
    assert "Check your internet connection" in dev(clone, "run").stderr
    (clone / "offline").unlink()
    retry = dev(clone, "run")
    assert retry.returncode == 3
    assert "Installing" in retry.stderr


def test_an_unknown_command_shows_the_usage_and_installs_nothing(clone):
    result = dev(clone, "build")
    assert result.returncode == 2
    assert "python dev.py run" in result.stderr
    assert not (clone / ".venv").exists()
