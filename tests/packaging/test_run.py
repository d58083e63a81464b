import ast
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import run
from baker.ui.app import system_libraries


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """A small checkout, and a list of what would have been asked of pip there."""
    (tmp_path / "baker/solver/kernel").mkdir(parents=True)
    (tmp_path / "baker/solver/kernel/search.pxd").write_text("one")
    shutil.copy(run.ROOT / "pyproject.toml", tmp_path)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(run, "SETUP_RECORD", tmp_path / "record.json")
    monkeypatch.setattr(run, "make_environment", run.PYTHON.touch)
    monkeypatch.setattr(run, "install_system_libraries", lambda: None)
    asked = []
    monkeypatch.setattr(run, "install", lambda extras, repair: asked.append((extras, repair)))
    return asked


def test_it_installs_once_and_keeps_earlier_extras(installs):
    for extras in ([], [], ["test"], [], ["lint"], ["test"]):
        run.set_up(*extras)
    assert installs == [([], False), (["test"], False), (["lint", "test"], False)]


@pytest.mark.parametrize(
    ("changed", "times"),
    [("pyproject.toml", 2), ("baker/solver/kernel/search.pxd", 2), ("baker/window.py", 1)],
)
def test_it_installs_again_only_when_it_must(installs, changed, times):
    run.set_up()
    with (run.ROOT / changed).open("a") as file:
        file.write("\n# changed\n")
    run.set_up()
    assert len(installs) == times


def test_an_interrupted_install_is_repaired(installs, monkeypatch):
    def interrupt(extras, repair):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(run, "install", interrupt)
        run.set_up("test")
    run.set_up()
    run.set_up()
    assert installs == [(["test"], True)]


def test_a_lost_python_is_replaced(installs):
    run.set_up()
    run.PYTHON.unlink()
    run.set_up()
    assert len(installs) == 2


def test_an_unknown_extra_is_named(installs):
    with pytest.raises(SystemExit, match=r"'tset'.*test, lint"):
        run.set_up("tset")


def test_an_old_python_gets_a_plain_message():
    ast.parse(Path(run.__file__).read_text("utf-8"), feature_version=(3, 6))
    code = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path(sys.argv[1])"
    done = subprocess.run([sys.executable, "-c", code, run.__file__], capture_output=True)
    assert done.returncode == 1
    assert done.stderr.startswith(b"Baker needs Python 3.11 or later")


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install -y fonts-dejavu-core libxcb-cursor0"),
        ("dnf", "sudo dnf install -y dejavu-sans-fonts xcb-util-cursor"),
        ("pacman", "sudo pacman -S --needed --noconfirm ttf-dejavu xcb-util-cursor"),
        ("zypper", "sudo zypper install -y dejavu-fonts libxcb-cursor0"),
        (None, "libxcb-cursor.so.0, a font"),
    ],
)
def test_missing_libraries_get_the_exact_command(monkeypatch, manager, command):
    monkeypatch.setattr(shutil, "which", lambda name: name == manager)
    advice = system_libraries.advice(["libxcb-cursor.so.0", system_libraries.FONT])
    assert advice.endswith(command)
