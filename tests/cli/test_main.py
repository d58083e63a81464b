import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from baker import __version__
from baker.cli import main
from baker.engine import GAMES, deal, format_board
from baker.play.start.first_game import LaunchRequest
from tests.play.helpers import begin, win

TESTS = Path(__file__).parents[1]
BOARDS = TESTS / "engine" / "boards"


def test_show_prints_a_deal_before_any_automatic_move(capsys):
    assert main(["show", "--deal", "2"]) == 0
    assert capsys.readouterr().out == format_board(deal(GAMES["bakers-dozen"], 2))


def test_show_reads_a_file(capsys):
    assert main(["show", str(BOARDS / "game-notepad-utf16.txt"), "--game", "freecell"]) == 0
    assert capsys.readouterr().out == format_board(deal(GAMES["freecell"], 617))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--game", "klondike"], "no game called 'klondike'"),
        (["--deal", "0"], "'0' is not a deal number"),
        (["--deal"], "--deal"),
        (["baker://freecell?deal=x"], "'x' is not a deal number"),
        (["baker://spider?deal=1"], "no game called 'spider'"),
        (["baker://freecell?deal=1", "--deal", "2"], "not both"),
        (["sovle"], "'sovle'"),
        (["show"], "either --deal N or a FILE"),
        (["show", "no\nsuch file"], "no?such file"),
        (["show", str(BOARDS)], "boards"),
        (["show", str(BOARDS / "bad-other-game.txt")], "13 columns"),
        (["solve", "--deal", "9-3"], "runs backwards"),
        (["solve", "--deal", "1", "--jobs", "0"], "--jobs"),
        (["solve", "--deal", "1", "--time-limit", "nan"], "--time-limit"),
        (["stats", "--csv"], "--csv"),
        (["--cells", "2"], "need --game"),
        (["show", "--game", "eight-off", "--cells", "3", "--deal", "1"], "from 4 to 8 cells"),
        (["solve", "--deal", "1", "--fill", "queen"], "any, king, nothing"),
        (["solve", "--deal", "1", "--notation", "standard"], "nine columns"),
        (["show", "--game", "freecell", "--deal", "1", "--moves", "1a 2a"], "Move 2 (2a)"),
        (["baker://freecell?deal=1&moves=1a,2a"], "Move 2 (2a)"),
        (["baker://freecell?deal=1&cells=two"], "'two' is not a number of cells"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [
        ([], LaunchRequest()),
        (["--game", "eight-off", "--deal", "7"], LaunchRequest("eight-off", 7)),
        (["baker://freecell?deal=617"], LaunchRequest("freecell", 617)),
        (
            ["--game", "freecell", "--cells", "2", "--deal", "ms7"],
            LaunchRequest("freecell+2+any", 7),
        ),
        (["baker://bakers-game?fill=king"], LaunchRequest("bakers-game+4+king")),
        (
            ["baker://freecell?deal=1&moves=1a"],
            LaunchRequest(address="baker://freecell?deal=1&moves=1a"),
        ),
        (["--open", "baker://typo"], LaunchRequest(address="baker://typo")),
    ],
)
def test_the_window_gets_its_request(monkeypatch, arguments, wanted):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr("baker.ui.app.application.run", lambda request: int(request != wanted))
    monkeypatch.setattr("gc.disable", lambda: None)
    assert main(arguments) == 0


@pytest.mark.parametrize("flags", [[], ["--short"]])
def test_what_solve_prints_in_standard_notation_replays_to_a_win(capsys, flags):
    board = ["--game", "freecell", "--cells", "3", "--deal", "Game #3"]
    assert main(["solve", *board, "--notation", "standard", *flags]) == 0
    solution = capsys.readouterr().out
    assert solution.startswith("FreeCell (3 cells) #3: winnable")
    assert main(["show", *board, "--moves", solution]) == 0
    assert capsys.readouterr().out.startswith("Foundations: H-K C-K D-K S-K\nFreecells: - - -\n")


def test_json_names_house_rules_only_when_they_are_on(capsys):
    for fill in ("king", "any"):
        main(["solve", "--game", "freecell", "--fill", fill, "--deal", "1", "--json"])
    changed, own = map(json.loads, capsys.readouterr().out.splitlines())
    assert changed.items() >= {"game": "freecell", "cells": 4, "fill": "king"}.items()
    assert list(own) == ["game", "deal", "verdict", "moves", "seconds"]


def test_version_says_which_solver_is_in_use(capsys):
    from baker.solver import is_compiled

    main(["--version"])
    kind = "compiled" if is_compiled() else "interpreted"
    assert capsys.readouterr().out == f"baker {__version__} ({kind} solver)\n"


def test_stats_with_no_data_creates_nothing(capsys, data_dir):
    main(["stats", "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert {game: (t["played"], t["won"]) for game, t in printed.items()} == dict.fromkeys(
        GAMES, (0, 0)
    )
    assert not data_dir.exists()


def test_stats_prints_totals_and_names_a_damaged_file(capsys, data_dir):
    shutil.copytree(TESTS / "storage" / "format_1", data_dir)
    (data_dir / "results" / "000002-cut.json").write_text("{")
    assert main(["stats"]) == 0
    printed = capsys.readouterr()
    assert " ".join(printed.out.splitlines()[1].split()).startswith(
        "Baker's Dozen 2 1 50% 1 1 - 4:05"
    )
    assert "000002-cut.json is damaged" in printed.err


def run(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], cwd=TESTS.parent, capture_output=True, **options
    )


@pytest.mark.parametrize("command", [["show", "-"], ["solve", "-"], ["stats"], ["games"]])
def test_commands_import_no_qt(command):
    code = f"import sys, baker.cli; sys.exit(baker.cli.main({command}) or 'PySide6' in sys.modules)"
    done = run("-c", code, input=format_board(deal(GAMES["bakers-dozen"], 2)).encode())
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(
    sys.platform != "linux", reason="needs /dev/zero, and displays that can be absent"
)
def test_endless_input_and_a_missing_display_get_a_message():
    assert b"over 4 MiB" in run("-m", "baker", "show", "/dev/zero").stderr
    bare = {
        key: value for key, value in os.environ.items() if "DISPLAY" not in key and "QT_" not in key
    }
    assert b"no display" in run("-m", "baker", env=bare).stderr


def test_games_lists_old_results_without_moves_and_new_ones_with(capsys, data_dir, open_store):
    shutil.copytree(TESTS / "storage" / "format_1", data_dir)
    session = begin(open_store(), number=3)
    win(session)
    played = [str(move) for move in session.mode.node.played()]
    session.mode.undo()
    session.store.writer.flush()
    assert main(["games", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["played"] for line in lines] == [None] * 4 + [played]
    assert lines[0].items() >= {"game": "eight-off", "deal": 9, "outcome": "lost"}.items()
    assert lines[0]["date"] == "2026-12-25T06:40:27+00:00"
    assert main(["games"]) == 0
    assert capsys.readouterr().out.splitlines()[-1].split()[2:5] == ["bakers-dozen", "#3", "won"]
    main(["stats", "--json"])
    unaided = json.loads(capsys.readouterr().out)["bakers-dozen"]["unaided"]
    assert (unaided["won"], unaided["fewest_moves"]) == (1, len(played))
