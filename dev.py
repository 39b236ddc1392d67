"""Sets up .venv beside this file if need be, and then:

python dev.py run [FILE]     opens the window; any other arguments of `dovetail` work too
python dev.py test [ARGS]    runs the tests; ARGS go to pytest
python dev.py check          runs the formatter's check, the linter, the type checker and the import rules
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
STAMP = VENV / "installed.txt"
OLDEST_PYTHON = (3, 11)
CHECKS = (("ruff", "format", "--check"), ("ruff", "check"), ("mypy",), ("lint-imports",))


def main(arguments: "list[str]") -> int:
    command, *rest = arguments or [""]
    if command not in ("run", "test", "check"):
        print(__doc__, file=sys.stderr)
        return 0 if command in ("-h", "--help") else 2
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Dovetail needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    set_up()
    if command == "run":
        return call("dovetail", *rest, folder=Path.cwd())
    if command == "test":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        return call("python", "-c", "from app.qt_check import main; main()") or call("pytest", *rest)
    return max([abs(call(*check)) for check in CHECKS])


def set_up() -> None:
    """The stamp is written last, so an interrupted installation is done again."""
    stamp = [str(ROOT), hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()]
    earlier = STAMP.read_text(encoding="utf-8").splitlines() if STAMP.is_file() else []
    # An environment breaks when it is moved, or when the Python that it came from goes.
    broken = bool(earlier) and (earlier[0] != stamp[0] or not shutil.which("python", path=PROGRAMS))
    if earlier == stamp and not broken:
        return
    print(f"Installing Dovetail's libraries in {VENV}. This takes a minute or two.", file=sys.stderr, flush=True)
    create = [sys.executable, "-m", "venv", *(["--clear"] if broken else []), str(VENV)]
    if (broken or not shutil.which("pip", path=PROGRAMS)) and subprocess.call(create, stdout=sys.stderr):
        sys.exit("The environment could not be made. On Debian or Ubuntu, run: sudo apt-get install python3-venv")
    install = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--editable", ".[dev]"]
    if subprocess.call(install, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The libraries could not be installed. Check your internet connection, and run this again.")
    STAMP.write_text("\n".join(stamp), encoding="utf-8")


def call(program: str, *arguments: str, folder: Path = ROOT) -> int:
    environment = {**os.environ, "PATH": f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"}
    return subprocess.call([str(PROGRAMS / program), *arguments], cwd=folder, env=environment)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
