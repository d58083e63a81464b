"""What differs between desktops. Another system's part is played by a stand-in."""

import ctypes
import errno
import gc
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from baker.play.game import clock
from baker.play.start.first_game import LaunchRequest
from baker.storage.files import writer
from baker.ui.app import instance
from baker.ui.app import launch as launcher
from baker.ui.theme import current
from baker.ui.window.commands.mac_keys import redo_keys
from tests.desktop import ROOT
from tests.ui.player import LEFT, NO_KEYS

TOKEN = "XDG_ACTIVATION_TOKEN"


def test_the_clock_on_windows_counts_only_the_time_awake(monkeypatch):
    readings = iter([50_000_000, 75_000_000])

    def unbiased_time(ticks):
        ticks._obj.value = next(readings)

    kernel = SimpleNamespace(QueryUnbiasedInterruptTime=unbiased_time)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(clock, "sys", SimpleNamespace(platform="win32"))
    stopwatch = clock.Clock()
    stopwatch.run(True)
    assert stopwatch.milliseconds == 2500


@pytest.mark.parametrize("is_supported", [True, False])
def test_macos_flushes_the_drive_where_it_can(monkeypatch, tmp_path, is_supported):
    calls = []

    def control(_descriptor, command):
        if not is_supported:
            raise OSError(errno.EINVAL, "")
        calls.append(command)

    monkeypatch.setattr(
        writer, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"), raising=False
    )
    monkeypatch.setattr(writer, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(os, "fsync", lambda _descriptor: calls.append("plain"))
    writer.write_atomically(tmp_path / "file", b"content")
    assert set(calls) == {"full" if is_supported else "plain"}


def test_a_windows_contrast_theme_is_followed_as_it_changes(launch, monkeypatch):
    def dialog_colour():
        QApplication.sendEvent(player.handle, QEvent(QEvent.Type.ThemeChange))
        player.keys("Ctrl+,")
        dialog = QApplication.activeModalWidget()
        colour = dialog.grab().toImage().pixelColor(2, 2).name()
        dialog.reject()
        player.window.activateWindow()
        QTest.qWaitForWindowActive(player.window)
        return colour

    player = launch("freecell", 1)
    usual, system = dialog_colour(), {5: 0x402010, 8: 0x00FFFF, 13: 0xFF00, 14: 0, 17: 0x808080}
    with monkeypatch.context() as windows:
        user = SimpleNamespace(GetSysColor=system.get)
        windows.setattr(ctypes, "windll", SimpleNamespace(user32=user), raising=False)
        windows.setattr(current, "sys", SimpleNamespace(platform="win32"))
        # Off screen the scheme is unknown, as it is under a contrast theme.
        qt = SimpleNamespace(styleHints=QApplication.styleHints, platformName=lambda: "windows")
        windows.setattr(current, "QGuiApplication", qt)
        assert (dialog_colour(), current.theme().text) == ("#102040", "#ffff00")
        system |= {5: 0xFFFFFF, 8: 0}
        assert dialog_colour() == "#ffffff"
    assert dialog_colour() == usual


@pytest.mark.parametrize("has_terminal", [True, False])
@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_with_no_terminal_a_box_says_that_qt_cannot_load(monkeypatch, platform, has_terminal):
    shown = []
    user = SimpleNamespace(MessageBoxW=lambda _parent, text, *_: shown.append(text))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user), raising=False)
    monkeypatch.setattr(os, "spawnv", lambda _mode, _program, words: shown.append(words[-1]))
    monkeypatch.setattr(os, "getppid", lambda: 500 if has_terminal else 1)
    stderr = sys.stderr if has_terminal else None
    monkeypatch.setattr(launcher, "sys", SimpleNamespace(platform=platform, stderr=stderr))
    monkeypatch.setattr(gc, "disable", lambda: None)
    monkeypatch.setitem(sys.modules, "baker.ui.app.application", None)
    assert launcher.launch() == 1
    assert [text[:14] for text in shown] == ([] if has_terminal else ["Qt cannot load"])


def test_the_window_has_its_icon_before_it_shows():
    code = "import os, baker.cli; from baker.ui.window.main_window import Window"
    code += "; Window.show = lambda w: os._exit(w.windowIcon().isNull()); exit(baker.cli.main())"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, timeout=60).returncode == 0


def test_redo_shows_each_system_s_own_key_and_takes_both():
    assert redo_keys("darwin") == ("Ctrl+Shift+Z", "Ctrl+Y") == redo_keys("win32")[::-1]


def test_the_clock_stops_while_the_window_is_hidden_though_not_minimised(launch, until):
    player = launch("freecell", 1)
    player.tap("6S")
    assert player.session.scored.clock.is_running
    player.handle.setVisible(False)
    until(lambda: not player.session.scored.clock.is_running)
    player.handle.setVisible(True)
    until(lambda: player.session.scored.clock.is_running)


@pytest.fixture
def finger(qapp):
    screen = QTest.createTouchDevice()

    def touch(player, *phases, card):
        for phase in phases:
            sequence = QTest.touchEvent(player.handle, screen, False)
            getattr(sequence, phase)(0, player.on(card), player.handle).commit()

    touch.screen = screen
    return touch


def test_a_held_finger_peeks_and_the_click_that_windows_adds_is_dropped(launch, finger, until):
    player = launch("freecell", 1)
    finger(player, "press", card="KD")
    until(player.view.table_scene.peeked.isVisible)
    finger(player, "release", card="KD")
    assert not player.view.table_scene.peeked.isVisible()
    point = QPointF(player.view.viewport().mapFrom(player.window, player.on("6S")))
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        click = QMouseEvent(kind, point, point, LEFT, LEFT, NO_KEYS, finger.screen)
        QApplication.sendEvent(player.view.viewport(), click)
    assert player.played() == []
    finger(player, "press", "release", card="6S")
    assert len(player.played()) == 1


def test_a_finger_s_double_tap_sends_a_card_home(launch, finger):
    player = launch("bakers-dozen", 1, tap_to_move=False, automatic_moves=False)
    while not (aces := [c[-1] for c in player.position.columns if c[-1].rank == 1]):
        player.keys("Shift+N")
    finger(player, "press", "release", "press", "release", card=aces[0])
    assert player.position.is_home(aces[0])


@pytest.mark.parametrize("token", ["", "kwin-12"])
def test_a_second_launch_passes_on_its_activation_token(qapp, tmp_path, until, token):
    received = []
    listener = instance.LaunchListener(
        tmp_path, lambda request: received.append((request, os.environ[TOKEN])), qapp
    )
    code = "import sys, pathlib; from baker.ui.app.instance import *"
    code += "; hand_over(pathlib.Path(sys.argv[1]), LaunchRequest(deal=5), 60)"
    environment = os.environ | ({TOKEN: token} if token else {})
    with subprocess.Popen([sys.executable, "-c", code, tmp_path], cwd=ROOT, env=environment):
        until(lambda: received)
    listener.close()
    assert received == [(LaunchRequest(deal=5), token)]
    assert TOKEN not in os.environ
