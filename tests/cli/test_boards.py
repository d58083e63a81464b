"""Which rules, deal and moves a command takes from what it is given."""

import json
import pickle
import random

import pytest

from baker.cli.main import main
from baker.engine import GAMES, Move, deal, format_board
from baker.engine.notation.game_text import format_game
from baker.engine.rules import with_house_rules
from tests.engine.layouts import rows


@pytest.fixture
def saved(tmp_path):
    def save(rules, number):
        path = tmp_path / f"{rules.id}.txt"
        path.write_text(format_game(deal(rules, number), number, []))
        return str(path)

    return save


@pytest.mark.parametrize("command", ["solve", "analyse"])
@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ([], {"game": "freecell", "cells": 2, "fill": "any"}),
        (["--fill", "king"], {"game": "freecell", "cells": 2, "fill": "king"}),
        (["--game", "bakers-game"], {"game": "bakers-game"}),
    ],
)
def test_a_saved_game_brings_its_rules(saved, capsys, command, flags, rules):
    path = saved(with_house_rules(GAMES["freecell"], cells=2), 1)
    assert main([command, path, "--json", "--time-limit", "0.01", *flags]) == 0
    line = json.loads(capsys.readouterr().out)
    assert {key: line[key] for key in ("game", "cells", "fill") if key in line} == rules


def test_each_file_has_its_own_rules(saved, capsys):
    files = [saved(GAMES[game], 104) for game in ("spanish-patience", "bakers-dozen")]
    assert main(["solve", *files, "--json"]) == 0
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    verdicts = [(line["game"], line["verdict"]) for line in lines]
    assert verdicts == [("spanish-patience", "winnable"), ("bakers-dozen", "unwinnable")]


def test_standard_notation_is_allowed_by_the_saved_rules(saved, capsys):
    flags = ["--notation", "standard", "--time-limit", "0.01"]
    assert main(["solve", saved(GAMES["freecell"], 1), *flags]) == 0
    assert main(["solve", saved(GAMES["portuguese"], 1), *flags]) == 2
    assert "nine columns" in capsys.readouterr().err


def test_a_heading_must_agree_with_the_deal(capsys):
    show = ["show", "--game", "freecell", "--moves", "Game #617\n1a"]
    assert main([*show, "--deal", "617"]) == 0
    assert main([*show, "--deal", "618"]) == 2
    assert "deal 617, but --deal is 618" in capsys.readouterr().err


def test_the_last_deal_can_be_shown(capsys):
    assert main(["show", "--deal", "8,589,934,591"]) == 0
    assert capsys.readouterr().out == format_board(deal(GAMES["bakers-dozen"], 8589934591))


def test_a_saved_game_may_have_no_break_spaces(tmp_path, capsys):
    start = deal(GAMES["freecell"], 1)
    (path := tmp_path / "game.txt").write_bytes(
        format_game(start, 1, []).replace(" ", "\xa0").encode()
    )
    assert main(["show", str(path)]) == 0
    assert capsys.readouterr().out == format_board(start)


def test_a_file_that_is_not_text_is_told_so(tmp_path, capsys):
    parts = "PySolFC", (2, 20), random.Random(1).getstate(), list(range(52))
    (path := tmp_path / "game.pso").write_bytes(b"".join(pickle.dumps(each, 1) for each in parts))
    assert main(["show", str(path)]) == 2
    assert "This is not a text file" in capsys.readouterr().err


def test_a_lost_board_is_lost_with_its_cells_below_it(tmp_path, capsys):
    lost = deal(GAMES["bakers-game"], 1).play(Move.parse("9C>cell"))
    (path := tmp_path / "board.txt").write_text(rows(lost).split("\n", 2)[2] + "Freecells:\n9C\n")
    assert main(["analyse", "--game", "bakers-game", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["verdict"] == "unwinnable"
