"""The whole program on a real display, where the offscreen platform cannot hide a fault."""

import json
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from tests.benchmarks.measuring import ask_child
from tests.desktop import Desktop, missing_tools, need, wait_for

SYSTEM_PYTHON = "/usr/bin/python3"


@pytest.fixture
def desktop():
    need(missing_tools())
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def saved(data_dir):
    def read(game="freecell"):
        with suppress(FileNotFoundError):  # Baker has replaced it meanwhile.
            games = [json.loads(path.read_text()) for path in data_dir.glob(f"open/{game}.*.json")]
            return max(games, key=lambda each: each["stamp"], default={})
        return read(game)

    return read


def test_a_click_undo_and_ctrl_y_and_a_clean_quit(desktop, saved):
    game = desktop.baker("--game", "freecell", "--deal", "1", stderr=subprocess.PIPE)
    desktop.wait_for_title("FreeCell #1")
    window = desktop.xdotool("getactivewindow").strip()
    desktop.xdotool("windowsize", "--sync", window, 1240, 760, "sleep", 0.5)
    desktop.xdotool("mousemove", "--window", window, 190, 520, "click", 1)
    wait_for(lambda: [node[1] for node in saved().get("nodes", ())] == ["", "6S>cell"])
    for key, index in [("ctrl+z", 0), ("ctrl+y", 1), ("ctrl+z", 0), ("ctrl+shift+z", 1)]:
        desktop.xdotool("key", key)
        wait_for(lambda index=index: saved()["cursor"] == index)
    desktop.xdotool("key", "ctrl+q")
    assert game.wait(60) == 0
    assert "Traceback" not in game.stderr.read()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_saves_the_clock(desktop, saved, name):
    game = desktop.baker("--game", "freecell", "--deal", "1")
    desktop.wait_for_title("FreeCell #1")
    wait_for(lambda: saved() and (desktop.xdotool("key", "Return") or saved()["cursor"]))
    desktop.xdotool("sleep", 0.6)
    game.send_signal(getattr(signal, name))
    assert game.wait(60) == 0
    assert saved()["milliseconds"] >= 500


def test_a_second_launch_hands_over_and_a_killed_one_blocks_nothing(desktop):
    first = desktop.baker()
    desktop.wait_for_title("Baker's Dozen")
    desktop.xdotool("getactivewindow", "windowminimize", "--sync")
    assert desktop.baker("baker://eight-off?deal=77").wait(60) == 0
    desktop.wait_for_title("Eight Off #77")
    first.kill()
    first.wait()
    desktop.baker("--game", "portuguese", "--deal", "5")
    desktop.wait_for_title("Portuguese Solitaire #5")
    assert desktop.baker("--game", "freecell", "--deal", "6").wait(60) == 0
    desktop.wait_for_title("FreeCell #6")


def test_a_launch_that_starts_minimised_owns_the_folder_and_takes_a_second_launch(desktop, saved):
    code = "from baker.ui.window.main_window import Window; Window.show = Window.showMinimized"
    first = desktop.start(sys.executable, "-c", f"{code}; import baker.cli; exit(baker.cli.main())")
    wait_for(lambda: saved("bakers-dozen"))
    assert desktop.baker("--game", "freecell", "--deal", "6").wait(60) == 0
    desktop.wait_for_title("FreeCell #6")
    assert first.poll() is None


def test_a_partial_repaint_leaves_no_seam_at_a_fractional_scale(desktop):
    scale = {"QT_SCALE_FACTOR": "1.25"}
    assert ask_child(desktop, "tests.ui.repaints", "repaints_that_leave_a_seam()", scale) == []


def test_a_screen_reader_reads_the_table_follows_the_cursor_and_hears_the_game(
    desktop, tmp_path_factory, saved
):
    can_read = shutil.which("dbus-daemon") and not subprocess.call(
        [SYSTEM_PYTHON, "-c", "import gi, pyatspi"],
        env=desktop.environment | {"DISPLAY": ""},
        stderr=subprocess.DEVNULL,
    )
    need([] if can_read else ["dbus, at-spi2-core and python3-pyatspi"])
    desktop.start_bus(tmp_path_factory.mktemp("run"))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    reader = desktop.start(SYSTEM_PYTHON, Path(__file__).with_name("screen_reader.py"), **pipes)
    heard = []

    def listen():
        for line in reader.stdout:
            heard.append(json.loads(line))

    def hears(kind, part):
        return wait_for(lambda: [value for k, value in heard if k == kind and part in value])[-1]

    def order(action):
        print(action, file=reader.stdin, flush=True)
        hears("done", action)

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    wait_for(lambda: heard)
    game = desktop.baker(
        "--game",
        "freecell",
        "--deal",
        "1",
        stderr=subprocess.PIPE,
        env={"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"},
    )
    desktop.wait_for_title("FreeCell #1")
    wait_for(lambda: desktop.xdotool("key", "Home", "Right") or ["focus", "9 of Clubs"] in heard)
    table = hears("table", "Column 1")
    assert table["Column 1"][:3] == ["Jack of Diamonds", "King of Diamonds", "2 of Spades"]
    assert (sum(map(len, table.values())), table["Cell 1, empty"]) == (52, [])
    desktop.xdotool("key", "j")
    hears("announcement", "Jack of Diamonds: Column 1, covered by 6. Jack of Hearts: Column 7")
    desktop.xdotool("key", "Return")
    hears("announcement", "9 of Clubs to a cell")
    desktop.xdotool("key", "Up", "Up", "space")
    hears("announcement", "The cards on the 5 of Clubs are out of order, so it cannot move")
    order("grabFocus/Queen of Spades")
    hears("focus", "Queen of Spades")
    order("Press/6 of Spades")
    hears("announcement", "6 of Spades to")
    wait_for(lambda: desktop.xdotool("key", "ctrl+z", "ctrl+y") or "2 moves, and the" in str(heard))
    desktop.xdotool("key", "shift+t")
    hears("control", "Deal 1: No stars · The fewest is")
    for key, heard_there in (
        ("g", "FreeCell: Red on black"),
        ("d", "FreeCell: Daily deal"),
        ("l", "The rules: A few minutes"),
        ("ctrl+i", "Back to the table"),
    ):
        desktop.xdotool("key", key)
        hears("control", heard_there)
    desktop.xdotool("key", "Escape")
    order("Toggle/6 of Hearts")
    order("Press/Cell 4, empty")
    hears("announcement", "6 of Hearts to a cell")
    desktop.xdotool("key", "ctrl+z", "ctrl+z", "h")
    hears("control", "Show the Hint")
    desktop.xdotool("key", "Return")
    hears("announcement", ": ")
    desktop.xdotool("key", "r")
    hears("announcement", "can still be won")
    desktop.xdotool("key", "r")
    desktop.wait_for_title("FreeCell #1")
    wait_for(
        lambda: desktop.xdotool("key", "h", "sleep", 0.05, "key", "Return") or saved()["result"],
        120,
    )
    hears("announcement", "You won!")
    desktop.xdotool("key", "ctrl+q")
    assert (game.wait(60), "Traceback" in game.stderr.read()) == (0, False)
    reader.terminate()
    listener.join()


def test_a_launch_that_gets_no_answer_says_so_in_a_box(desktop, open_store):
    open_store()  # It holds the folder, and does not listen.
    code = "from baker.ui.app import application as a; a._HAND_OVER_SECONDS = 0.3; import baker.cli"
    game = desktop.start(
        sys.executable, "-c", f"{code}; exit(baker.cli.main())", stderr=subprocess.PIPE
    )
    desktop.wait_for_title("Baker")
    wait_for(lambda: desktop.xdotool("key", "Escape") or game.poll() is not None)
    assert (game.returncode, "does not answer" in game.stderr.read()) == (1, True)
