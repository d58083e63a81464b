import json

import pytest

from baker.cli import main
from baker.engine import GAMES, Move, deal, format_board
from baker.solver import fewest
from tests.solver.helpers import board, compiled_only, one_move_from_lost


@pytest.fixture
def analyse(capsys, tmp_path):
    def run(position, *arguments):
        file = tmp_path / "board.txt"
        file.write_text(format_board(position))
        assert main(["analyse", "--game", position.rules.id, str(file), *arguments]) == 0
        output = capsys.readouterr()
        assert output.err == ""
        assert output.out.isascii()
        return json.loads(output.out) if "--json" in arguments else output.out.splitlines()

    return run


def test_json_grades_every_legal_move_best_first(analyse):
    position = one_move_from_lost()
    answer = analyse(position, "--json")
    moves = answer.pop("moves")
    assert answer == {"game": "bakers-dozen", "verdict": "winnable", "trapped": []}
    assert sorted(each["move"] for each in moves) == sorted(map(str, position.legal_moves()))
    assert {"move": "8S>home", "verdict": "unwinnable"} in moves[-2:]
    lengths = [each["table_moves"] for each in moves[:-2]]
    assert lengths == sorted(lengths)


def test_json_counts_table_moves_and_a_move_home_is_free(analyse):
    answer = analyse(board("bakers-game", "JC QC KC, KH"), "--json")
    counts = {each["move"]: each["table_moves"] for each in answer["moves"]}
    assert counts == {"KC>cell": 2, "KC>empty": 2, "KH>home": 2, "KH>cell": 3}


@compiled_only
def test_the_best_move_has_the_fewest_table_moves(capsys):
    assert main(["analyse", "--game", "bakers-game", "--deal", "1", "--json"]) == 0
    best = json.loads(capsys.readouterr().out)["moves"][0]
    assert list(best) == ["move", "verdict", "table_moves"]
    assert best["table_moves"] == fewest(deal(GAMES["bakers-game"], 1)).table_moves


def test_a_lost_board_names_its_trapped_card(analyse):
    lost = one_move_from_lost().play(Move.parse("8S>home"))
    answer = analyse(lost, "--json")
    assert (answer["verdict"], answer["trapped"][0]) == ("unwinnable", "2C")
    assert {each["verdict"] for each in answer["moves"]} == {"unwinnable"}
    headline, reason, *_ = analyse(lost)
    assert headline.endswith("board.txt: unwinnable")
    assert reason.startswith("2C can never go home: it is under 7C, ")


def test_a_person_gets_a_line_for_each_move(analyse):
    assert analyse(board("bakers-dozen", "JC QC, KC"))[1:] == ["  QC>KC     wins in 1 table move"]
    assert analyse(board("bakers-dozen", "KC"))[1:] == ["  KC>home   wins in 0 table moves"]


def test_a_board_with_no_move_says_so(analyse):
    assert analyse(board("bakers-dozen", "QC KC"))[1:] == [
        "QC can never go home: it is under KC, a King that can never move.",
        "There is no legal move.",
    ]
    (won,) = analyse(board("bakers-dozen", ""))
    assert won.endswith(": won")


def test_running_out_of_time_is_a_verdict(analyse):
    answer = analyse(deal(GAMES["beleaguered-castle"], 2072), "--json", "--time-limit", "1e-9")
    assert {answer["verdict"], *(each["verdict"] for each in answer["moves"])} == {"unknown"}


@pytest.mark.parametrize(
    "arguments", ["", "--deal 1 file", "--deal 1-3", "--deal 1 --time-limit 0", "missing.txt"]
)
def test_bad_arguments_get_one_line(arguments, capsys):
    assert main(["analyse", *arguments.split()]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
