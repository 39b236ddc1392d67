import shutil
import sys

import pytest

from app import qt_check
from app.qt_check import check_qt, require_libraries
from core.errors import DovetailError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere Qt's wheels hold all that they need.")

ABSENT = {"libabsent.so.3": "libabsent3"}


@pytest.fixture(autouse=True)
def _no_desktop(monkeypatch, tmp_path):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))


@pytest.mark.parametrize(
    ("installer", "remedy"),
    [
        ("apt-get", "sudo apt-get install libabsent3"),
        ("dnf", "sudo dnf install 'libabsent.so.3()(64bit)'"),
        ("pacman", "provide: libabsent.so.3"),
    ],
)
def test_only_missing_libraries_are_named_in_the_systems_own_terms(monkeypatch, installer, remedy):
    monkeypatch.setattr(shutil, "which", lambda program: program == installer)
    with pytest.raises(DovetailError) as refusal:
        require_libraries({"libEGL.so.1": "libegl1"} | ABSENT)
    assert str(refusal.value).endswith(remedy)


def test_a_failed_import_is_traced_to_its_library(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    with pytest.raises(DovetailError, match="Install Dovetail again"):
        check_qt()
    monkeypatch.setattr(qt_check, "QT_LIBRARIES", ABSENT)
    with pytest.raises(DovetailError, match="libabsent"):
        check_qt()


def test_an_x11_plugin_that_cannot_load_is_traced_to_its_library(monkeypatch, tmp_path):
    monkeypatch.setenv("DISPLAY", "nonsense")
    monkeypatch.setattr(qt_check, "_platform_plugins", lambda: tmp_path)
    monkeypatch.setattr(qt_check, "X11_LIBRARIES", ABSENT)
    with pytest.raises(DovetailError, match="libabsent"):
        check_qt()


def test_a_display_is_needed_unless_wayland_is_running(tmp_path):
    with pytest.raises(DovetailError, match="no display"):
        check_qt()
    (tmp_path / "wayland-0").touch()
    check_qt()


def test_a_display_that_does_not_answer_is_named(monkeypatch):
    try:
        require_libraries(qt_check.X11_LIBRARIES)
    except DovetailError:
        pytest.skip("The X11 libraries are not installed.")
    monkeypatch.setenv("DISPLAY", "nonsense")
    with pytest.raises(DovetailError, match="nonsense does not answer"):
        check_qt()
