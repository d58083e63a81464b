import json
from pathlib import Path

import pytest

from baker.engine import GAMES, MAX_DEAL, InputError, deal, format_board
from baker.engine.rules import with_house_rules
from baker.play.start.exporting import export_game
from baker.play.view_state import CommandId
from tests.play.helpers import DOZEN, FREECELL, move, redeal, win
from tests.positions import winning_moves

TWO_CELLS = with_house_rules(FREECELL, cells=2)
PUBLISHED = Path(__file__).parents[1] / "engine" / "boards" / "published"
SECTIONS = PUBLISHED.with_name("sections")
BOARD = format_board(deal(GAMES["eight-off"], 1))


def line(mode):
    return [node.position for node in mode.node.line()]


def failure(session):
    return f"{session.pending.question.heading} {session.pending.question.cause}"


@pytest.mark.parametrize("text", ["617", "Game #617\n", "ms617"])
def test_a_deal_number_plays_that_deal_in_the_current_game(session, text):
    session.opener.open_text(text)
    assert (session.game.rules, session.game.deal) == (DOZEN, 617)


@pytest.mark.parametrize("rules", [DOZEN, FREECELL, TWO_CELLS], ids=["dozen", "freecell", "house"])
@pytest.mark.parametrize("form", ["link", "file"])
def test_a_shared_game_opens_whole_and_leaves_the_scored_game_alone(session, tmp_path, rules, form):
    redeal(session, rules, 3)
    win(session)
    played, exported = line(session.mode), export_game(session.mode)
    redeal(session, GAMES["portuguese"])
    waiting = session.game
    if form == "link":
        session.opener.open_text(exported.link())
    else:
        (path := tmp_path / exported.file_name()).write_text(exported.file_text())
        session.opener.open_file(path)
    assert session.mode is not session.scored
    assert [node.position for node in session.mode.cursor.line()] == played
    assert (session.mode.deal, session.game) == (3, waiting)
    assert export_game(session.mode).file_text() == exported.file_text()


@pytest.mark.parametrize("standard", [False, True])
def test_moves_alone_start_from_the_game_on_the_table(session, standard):
    redeal(session, FREECELL, 3)
    move(session, 5)
    session.mode.undo()
    played, text = line(session.mode), export_game(session.mode).move_list(standard=standard)
    session.opener.open_text(text)
    assert session.mode is not session.scored
    assert line(session.mode) == played


def test_moves_under_a_board_narrow_down_its_game(session):
    session.opener.open_text(format_board(deal(FREECELL, 1)) + "\n7a 87 1b\n")
    # Baker's Game is not offered, since there the 10 of Clubs cannot go on the Jack of Hearts.
    assert session.pending.question.games == [FREECELL, GAMES["forecell"]]
    session.pending.answer(FREECELL)
    assert (session.mode.position.rules, session.mode.node.depth) == (FREECELL, 3)


@pytest.mark.parametrize(("after", "is_told"), [("Can this be won?", False), ("1a 12 13", True)])
def test_a_board_is_played_whatever_follows_it(session, after, is_told):
    session.opener.open_text(BOARD + after)
    assert session.mode is session.scored
    assert format_board(session.game.tree.start) == BOARD
    assert ("Move 1 (1a)" in str(session.view_state().notice)) == is_told


def test_a_board_of_known_rules_needs_no_question(session):
    start = deal(TWO_CELLS, 1)
    session.opener.open_text(format_board(start), rules=TWO_CELLS)
    assert (session.pending.question, session.game.tree.start) == (None, start)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0", "This deal cannot be played. '0' is not a deal number"),
        ("baker://freecell?deal=1&moves=1a,2a", "This link cannot be opened. Move 2 (2a)"),
        ("baker://freecell?moves=1a", "no deal"),
        ("KH>home", "These moves do not fit the game on the table. Move 1"),
        ("1a " * 1_400_000, "over 4 MiB"),
    ],
    ids=range(5),
)
def test_what_cannot_be_opened_changes_nothing(session, text, message):
    game = session.game
    session.opener.open_text(text)
    assert message in failure(session)
    assert (session.game, session.mode) == (game, session.scored)


def test_a_game_says_why_it_has_no_link_or_standard_moves(session):
    session.starter.play_board(deal(DOZEN, 2))
    move(session)
    with pytest.raises(InputError, match="no deal number"):
        export_game(session.mode).link()
    with pytest.raises(InputError, match="nine columns, and Baker's Dozen has 13"):
        export_game(session.mode).move_list(standard=True)


def test_a_long_solution_does_not_hide_the_board_above_it(session):
    start = deal(DOZEN, 2)
    rows = [" ".join(map(str, row)) for row in zip(*start.columns, strict=True)]
    session.opener.open_text("\n".join([*rows, " ".join(map(str, winning_moves(start)))]))
    session.pending.answer(DOZEN)
    cursor = session.mode.cursor
    assert (cursor.tree.start, cursor.line()[-1].position.is_won) == (start, True)


@pytest.mark.parametrize("current", [DOZEN, FREECELL, GAMES["bakers-game"]], ids=lambda r: r.id)
def test_a_heading_names_the_deal_and_the_moves_name_the_game(session, current):
    redeal(session, current, 3)
    session.opener.open_file(PUBLISHED / "game-number-heading.txt")
    cursor = session.mode.cursor
    assert (session.mode.deal, cursor.tree.start) == (50002, deal(FREECELL, 50002))
    assert cursor.line()[-1].position.is_won
    assert (session.game.rules, session.game.deal) == (current, 3)


def test_a_fault_under_a_heading_is_told_for_the_game_that_was_meant(session):
    session.opener.open_text("Game #1\n3a 32 7b 3c 37 37 b7 8b 87 48 11")
    assert failure(session).startswith("These moves do not fit deal 1 of FreeCell. Move 11 (11)")


def test_freecell_solvers_output_opens_with_its_own_board(session):
    session.opener.open_file(PUBLISHED / "fc-solve-with-boards.txt")
    cursor = session.mode.cursor
    assert (cursor.tree.start, cursor.line()[-1].position.is_won) == (deal(FREECELL, 50101), True)


def test_a_move_in_a_remark_under_a_board_is_not_lost_in_silence(session):
    session.opener.open_text(BOARD + "And then you play 1e")
    assert "left out" in str(session.view_state().notice)


@pytest.mark.parametrize("text", ["8,589,934,591", "baker://bakers-dozen?deal=8589934591"])
def test_the_last_deal_is_played_and_followed_by_the_first(session, text):
    session.opener.open_text(text)
    assert session.game.deal == MAX_DEAL
    session.run(CommandId.NEXT_DEAL)
    assert session.game.deal == 1


@pytest.mark.parametrize("current", [DOZEN, FREECELL], ids=lambda rules: rules.id)
@pytest.mark.parametrize("moves", ["3a 32\nand then play 7b 3c", "7a\nand after that comes 87"])
def test_a_move_in_a_remark_is_the_cause_in_whichever_game(session, current, moves):
    redeal(session, current, 3)
    session.opener.open_text("Game #1\n" + moves)
    assert "may be a move" in failure(session)
    assert session.mode is session.scored


def test_a_win_is_opened_whatever_its_remarks_mention(session):
    text = (PUBLISHED / "game-number-heading.txt").read_text()
    session.opener.open_text("The hardest one to see was 6h\n" + text)
    assert session.mode.cursor.line()[-1].position.is_won


@pytest.mark.parametrize(
    "case", json.loads((SECTIONS / "cases.json").read_text()), ids=lambda case: case["file"]
)
def test_a_file_in_sections_opens_as_its_board_or_its_win(session, case):
    rules = GAMES[case["game"]]
    redeal(session, *((rules, case["deal"]) if "deal" in case else (DOZEN, 3)))
    session.opener.open_file(SECTIONS / case["file"])
    session.pending.answer(rules)
    if "deal" in case:
        assert session.mode.cursor.line()[-1].position.is_won
    else:
        assert format_board(session.game.tree.start) == case["board"]


@pytest.mark.parametrize("moves", ["", "\nQH>cell\n"])
def test_choosing_a_game_in_which_the_board_is_unclear_gives_the_cause(session, moves):
    text = (PUBLISHED.with_name("layouts") / "rows-last-row-gaps.txt").read_text()
    session.opener.open_text(text + moves)
    assert {FREECELL, GAMES["eight-off"]} <= set(session.pending.question.games)
    session.pending.answer(GAMES["eight-off"])
    assert "Line 1 may be the cells" in failure(session)
