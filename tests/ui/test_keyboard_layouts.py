"""On a non-Latin layout the keys work in their US places. On a Latin one they follow letters."""

import shutil

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from baker.ui.window.commands.latin_keys import LatinKeys
from baker.ui.window.commands.us_layout import us_key
from tests.benchmarks.measuring import ask_child
from tests.desktop import Desktop, missing_tools, need
from tests.ui.player import NO_KEYS

SHIFT, ALT = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.AltModifier


@pytest.fixture
def on_layout():
    """Calls a function of `typist` in the real window, with that layout first or alone."""
    need(missing_tools() + ([] if shutil.which("setxkbmap") else ["setxkbmap"]))
    with Desktop() as desktop:

        def call(layout, function):
            assert desktop.start("setxkbmap", layout).wait() == 0
            return ask_child(desktop, "tests.ui.typist", function, {})

        yield call


@pytest.mark.parametrize(
    ("layout", "text"),
    [("ru", "ртФ"), ("ru,us", "ртФ"), ("gr", "ηνΑ"), ("il", "ימA"), ("us", "hnA")],
    ids=["Russian", "Russian and US", "Greek", "Hebrew", "US"],
)
def test_each_key_works_once_in_its_us_place(on_layout, layout, text):
    assert on_layout(layout, "use_the_keys()") == {
        "next deal": 2,
        "moves": [1, 0, 1, 0, 1, 0],
        "paused": [True, False],
        "dialogs": ["Play", "Settings", "Share"],
        "ranks": [7, 12, 13, None],
        "link": "baker://freecell?deal=2",
        "typed cards": ["7H", "QS"],
        "typed text": text,
        "puzzle": True,
        "open": False,
    }


@pytest.mark.parametrize(
    ("layout", "commands"),
    [
        ("fr", {";": ["Mute"], "m": [], "ctrl+a": ["Quit"], "ctrl+q": [], "ctrl+m": ["Settings"]}),
        ("us(dvorak)", {"j": ["Hint"], "t": [], "ctrl+x": ["Quit"], "ctrl+q": []}),
        ("ru,us(dvorak)", {"j": ["Hint"], "ctrl+x": ["Quit"], "ctrl+q": []}),
    ],
)
def test_a_latin_layout_keeps_its_own_places(on_layout, layout, commands):
    assert on_layout(layout, f"commands_run_by(*{list(commands)})") == commands


def key_press(character, *, scan_code=0, virtual_key=0, held=NO_KEYS, repeats=False):
    key, text = ord(character.upper()), character
    return QKeyEvent(QEvent.Type.KeyPress, key, held, scan_code, virtual_key, 0, text, repeats)


@pytest.mark.parametrize(
    ("platform", "codes"),
    [
        ("darwin", {"A": 0, "H": 4, "B": 0xB, "T": 0x11, "5": 0x17, "=": 0x18, "-": 0x1B}),
        ("darwin", {"O": 0x1F, "P": 0x23, "K": 0x28, ",": 0x2B, "M": 0x2E, None: 0x29}),
        ("win32", {"A": 0x41, "Z": 0x5A, "5": 0x35, "=": 0xBB, ",": 0xBC, "-": 0xBD, None: 0xBA}),
    ],
)
def test_windows_and_macos_name_the_place_by_a_virtual_key(qapp, platform, codes):
    for character, code in codes.items():
        for letter in "жλשกა한":
            assert us_key(key_press(letter, virtual_key=code), platform) == character
        for letter in "döəệ":
            assert us_key(key_press(letter, virtual_key=code), platform) is None


def test_on_windows_a_sign_stands_for_the_letter_whose_key_it_has_unless_by_alt_gr(qapp):
    assert us_key(key_press(";", virtual_key=ord("Q")), "win32") == "Q"
    assert us_key(key_press("@", virtual_key=ord("Q"), held=ALT), "win32") is None
    assert us_key(key_press("+", virtual_key=0xBB, held=SHIFT), "win32") is None


def test_a_russian_layout_on_a_mac_deals_and_pauses_but_a_held_key_does_not_repeat(launch):
    player = launch("freecell", 1)
    LatinKeys(player.window, "darwin")
    QApplication.sendEvent(player.handle, key_press("Т", virtual_key=0x2D, held=SHIFT))
    assert player.game.deal == 2
    for repeats in (False, True):
        QApplication.sendEvent(player.handle, key_press("з", virtual_key=0x23, repeats=repeats))
        assert player.session.mode.is_paused


def test_a_russian_menu_and_list_keep_their_own_letters(launch, speak):
    speak("ru")
    player = launch("freecell", 1)
    LatinKeys(player.window, "linux")
    menu = player.window.menuBar().actions()[0].menu()
    menu.popup(player.window.pos())
    QApplication.sendEvent(player.handle, key_press("д", scan_code=46))  # Программа &дня
    assert player.page.games
    player.keys("Ctrl+G", "Tab")
    games = QApplication.focusWidget()
    QApplication.sendEvent(player.dialog.windowHandle(), key_press("п", scan_code=42))
    assert games.currentText().startswith("П")


def test_no_key_is_listed_twice(launch):
    """Qt would take it for ambiguous, and run nothing."""
    commands = launch("freecell", 1).window.commands
    keys = [key.toString() for command in commands.all for key in command.shortcuts()]
    assert len(keys) == len(set(keys))
    assert {QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")} <= {*commands.redo.shortcuts()}
