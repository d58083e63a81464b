import json
from pathlib import Path

import pytest

from baker.engine import GAMES, InputError, deal, format_board
from baker.engine.rules import find_game

EXPECTED = json.loads(Path(__file__).with_name("deals.json").read_text())


@pytest.mark.parametrize("game", GAMES)
def test_a_number_never_changes_its_cards(game):
    dealt = {number: format_board(deal(GAMES[game], int(number))) for number in EXPECTED[game]}
    assert dealt == EXPECTED[game]


def test_games_are_found_by_id_or_name():
    assert find_game("Baker's Game") is find_game("BAKERS_GAME") is GAMES["bakers-game"]
    with pytest.raises(InputError, match=r"'klondike'.*bakers-dozen"):
        find_game("klondike")
