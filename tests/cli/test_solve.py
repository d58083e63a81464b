import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from baker.cli import main
from baker.cli.solve_text import describe_win, share_interval, summary
from baker.engine import GAMES, Move, deal, format_board
from baker.solver import Verdict, fewest
from tests.solver.helpers import play_all, table_moves

COMMAND = [sys.executable, "-m", "baker", "solve"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs process groups")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def solve(capsys):
    def run(*arguments):
        assert main(["solve", *map(str, arguments)]) == 0
        output = capsys.readouterr()
        assert output.err == ""
        return output.out.splitlines()

    return run


def start_endless_run(jobs):
    arguments = ["--game", "eight-off", "--deal", "1-2000000000", "--json", "--jobs", str(jobs)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(COMMAND + arguments, start_new_session=True, **pipes)


def test_json_has_a_line_for_each_deal_whose_moves_win(solve):
    lines = [json.loads(line) for line in solve("--game", "freecell", "--deal", "2-4", "--json")]
    assert [line["deal"] for line in lines] == [2, 3, 4]
    for line in lines:
        assert list(line) == ["game", "deal", "verdict", "moves", "seconds"]
        assert (line["game"], line["verdict"]) == ("freecell", "winnable")
        start = deal(GAMES["freecell"], line["deal"])
        assert play_all(start, map(Move.parse, line["moves"])).is_won


def test_files_are_named_and_keep_their_order(solve, tmp_path):
    files = [tmp_path / "löst.txt", tmp_path / "won.txt"]
    for file, number in zip(files, (104, 2), strict=True):
        file.write_text(format_board(deal(GAMES["bakers-dozen"], number)))
    lost, won = map(json.loads, solve(*files, "--json"))
    assert (lost["file"], lost["verdict"], lost["moves"]) == (str(files[0]), "unwinnable", [])
    assert (won["file"], won["verdict"]) == (str(files[1]), "winnable")
    assert "deal" not in won

    text = solve(*files)
    assert all(line.isascii() for line in text)
    assert sum(line.endswith("to its foundation") for line in text) == 52
    assert text[-1] == "2 boards: 1 winnable, 1 unwinnable, 0 unknown"


def test_a_person_gets_numbered_moves_with_their_columns(solve, tmp_path):
    file = tmp_path / "late.txt"
    file.write_text("Foundations: C-K D-K H-K S-8\nFreecells: KS\n: 9S JS TS\n: QS\n" + ":\n" * 6)
    headline, first, *others = solve("--game", "bakers-game", file, "--short")
    assert re.fullmatch(r"Baker's Game, .*late.txt: winnable in 1 table move \(.* s\)", headline)
    assert re.fullmatch(r"   1. JS TS from column 1 (onto QS in column 2|to empty column 3)", first)
    assert others[0] == "   2. 9S from column 1 to its foundation"
    assert others[-1] == "   6. KS from a cell to its foundation"


def test_fewest_adds_the_table_moves_and_their_bound_to_a_winnable_board(solve):
    won, lost = (json.loads(*solve("--deal", number, "--fewest", "--json")) for number in (3, 104))
    moves = list(map(Move.parse, won["moves"]))
    assert play_all(deal(GAMES["bakers-dozen"], 3), moves).is_won
    assert won["table_moves"] == won["at_least"] == table_moves(moves) == 9
    assert list(lost) == ["game", "deal", "verdict", "moves", "seconds"]

    headline, *lines = solve("--deal", 3, "--fewest")
    assert headline.startswith("Baker's Dozen #3: winnable in 9 table moves, the fewest possible (")
    assert len(lines) == len(moves)


def test_a_win_is_not_called_the_fewest_without_a_proof():
    found = fewest(deal(GAMES["freecell"], 5), max_positions=1000)
    assert describe_win(found) == (
        f"winnable in {found.table_moves} table moves, the best known; "
        f"no win has fewer than {found.at_least}"
    )


def test_a_range_ends_with_the_winnable_share(solve):
    lines = solve("--deal", "103-104")
    assert lines[0].startswith("Baker's Dozen #103: winnable in ")
    assert lines[1].startswith("Baker's Dozen #104: unwinnable")
    assert lines[2:] == [
        "",
        "2 deals: 1 winnable, 1 unwinnable, 0 unknown",
        "Winnable share: 50.00% (95% interval 9.45% to 90.55%)",
    ]


def test_running_out_of_time_is_a_verdict(solve):
    (line,) = solve("--game", "beleaguered-castle", "--deal", 2072, "--time-limit", 0.01, "--json")
    assert (json.loads(line)["verdict"], json.loads(line)["moves"]) == ("unknown", [])


def test_unknown_deals_widen_the_interval_both_ways():
    # Newcombe's worked example of Wilson's interval.
    assert share_interval(81, 0, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert share_interval(81, 9, 263) == (
        share_interval(81, 0, 263)[0],
        share_interval(90, 0, 263)[1],
    )
    verdicts = Counter({Verdict.WINNABLE: 9, Verdict.UNKNOWN: 1})
    assert "90.00% to 100.00% (95% interval 59.58% to 100.00%)" in summary(
        verdicts, with_share=True
    )


def test_a_terminal_gets_a_progress_bar_that_is_wiped_at_the_end(monkeypatch):
    terminal = Terminal()
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(sys, "stderr", terminal)
    main(["solve", "--game", "eight-off", "--deal", "1-2"])
    assert f"[{'#' * 15}{'.' * 15}] 1/2" in terminal.getvalue()
    for line in terminal.getvalue().split("\n"):
        on_screen = ""
        for text in line.split("\r"):
            on_screen = text + on_screen[len(text) :]
        assert "[" not in on_screen
        assert "left" not in on_screen


def test_several_jobs_give_the_same_answers_in_the_same_order():
    def answers(jobs):
        arguments = ["--game", "eight-off", "--deal", "1-8", "--json", "--jobs", jobs]
        lines = subprocess.check_output(COMMAND + arguments).splitlines()
        return [json.loads(line) | {"seconds": 0} for line in lines]

    assert answers("2") == answers("1")


def test_it_imports_no_qt():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "--deal", "2"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "baker.solver" in imports
    assert "PySide6" not in imports


# Workers share the parent's standard error, so reading it to its end shows that they ended too.
@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_ends_it_cleanly(jobs):
    with start_endless_run(jobs) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_it_cleanly(jobs):
    # A shell starts background commands deaf to Ctrl+C, and a child would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with start_endless_run(jobs) as process:
        signal.signal(signal.SIGINT, previous)
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 130)


def workers_of(process):
    """Waits until the process has a worker."""
    while True:
        found = []
        for children in Path(f"/proc/{process.pid}/task").glob("*/children"):
            for child in children.read_text().split():
                if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                    found.append(int(child))
        if found:
            return found
        time.sleep(0.001)


@linux_only
def test_ctrl_c_is_heard_while_the_workers_start():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with start_endless_run(2) as process:
        signal.signal(signal.SIGINT, previous)
        workers_of(process)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 130)


@linux_only
def test_a_killed_worker_ends_it_with_one_line():
    with start_endless_run(2) as process:
        process.stdout.readline()
        os.kill(workers_of(process)[0], signal.SIGKILL)
        errors = process.communicate(timeout=30)[1]
        assert errors == b"baker: a worker process was killed, perhaps for lack of memory\n"
        assert process.returncode == 1


@posix_only
def test_workers_do_not_outlive_a_killed_parent():
    with start_endless_run(2) as process:
        process.stdout.readline()
        process.kill()
        process.communicate(timeout=30)
        assert process.returncode == -signal.SIGKILL
