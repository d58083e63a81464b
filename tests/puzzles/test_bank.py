import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random
from zlib import crc32

import pytest

from baker.cli import main
from baker.cli.play import parse_request
from baker.engine import GAMES, Card, InputError, Move, automatic_moves, parse_board
from baker.engine.notation.links import format_puzzle_link, puzzle_in_link
from baker.engine.rules import with_house_rules
from baker.engine.steps import take_step
from baker.puzzles.bank import (
    DAILY_FILE,
    daily_puzzle,
    every_puzzle_of,
    find_puzzle,
    linked_puzzle,
    puzzles_of,
)
from baker.puzzles.puzzle import PuzzleKind, puzzle_id
from baker.puzzles.themes import PuzzleTheme, themes_of
from baker.solver import Verdict, solve
from tests.puzzles.other_players import counting_blockers_solves, short_sighted_play_solves
from tests.puzzles.plain_search import is_done, is_sound, needs_theme
from tests.solver.helpers import compiled_only, every_game, play_all, table_moves

MAIN_GAMES = ("bakers-dozen", "bakers-game", "freecell")
FREECELL = GAMES["freecell"]


def whole_bank():
    return [puzzle for rules in GAMES.values() for puzzle in every_puzzle_of(rules)]


@every_game
def test_a_game_has_enough_puzzles_across_the_range(rules):
    puzzles = puzzles_of(rules)
    ratings = [puzzle.rating for puzzle in puzzles]
    kinds = Counter(puzzle.kind for puzzle in puzzles)
    assert len(puzzles) >= (1000 if rules.id in MAIN_GAMES else 150)
    assert not any(puzzle.is_retired for puzzle in puzzles)
    assert 6 * min(kinds[kind] for kind in PuzzleKind) >= len(puzzles)
    assert ratings == sorted(ratings)
    assert ratings[0] < 900 < 1100 < ratings[len(ratings) // 2] < 1900 < ratings[-1]
    assert sum(rating > ratings[-1] - 50 for rating in ratings) <= 5
    assert {theme for puzzle in puzzles for theme in puzzle.themes} <= set(themes_of(rules))


@pytest.mark.parametrize("game", MAIN_GAMES)
def test_a_third_of_a_main_game_is_survival_and_every_theme_has_easy_puzzles(game):
    puzzles = puzzles_of(GAMES[game])
    survival = [puzzle for puzzle in puzzles if puzzle.kind is PuzzleKind.SURVIVAL]
    easy = Counter(theme for puzzle in puzzles if puzzle.rating < 1300 for theme in puzzle.themes)
    assert 3 * len(survival) >= len(puzzles)
    assert {puzzle.goal is None for puzzle in survival} == {False, True}
    assert min(easy[theme] for theme in themes_of(GAMES[game])) >= 8


@compiled_only
@pytest.mark.parametrize("game", MAIN_GAMES)
def test_counting_blockers_seldom_solves_a_hard_puzzle(game):
    hard = [puzzle for puzzle in puzzles_of(GAMES[game]) if puzzle.rating >= 1700]
    assert 20 * sum(counting_blockers_solves(puzzle, 3) for puzzle in hard) <= len(hard)


@compiled_only
@pytest.mark.parametrize("game", MAIN_GAMES)
def test_short_sighted_play_fails_a_puzzle_of_survival_four_times_in_five(game):
    dice = Random(1)
    survival = [each for each in puzzles_of(GAMES[game]) if each.kind is PuzzleKind.SURVIVAL]
    assert sum(short_sighted_play_solves(each, dice) for each in dice.sample(survival, 40)) <= 8


def test_the_bank_is_small_and_no_two_puzzles_share_a_deal_or_an_id():
    puzzles = whole_bank()
    assert sum(path.stat().st_size for path in DAILY_FILE.parent.iterdir()) < 2 * 2**20
    assert len({puzzle.deal for puzzle in puzzles}) == len(puzzles)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)


def test_an_id_never_changes_its_puzzle():
    puzzles = whole_bank()
    assert all(each.id == puzzle_id(each.position, each.goal, each.limit) for each in puzzles)


@pytest.mark.parametrize(("counts", "checksum"), [((1000, 150), 1069435697)])
def test_no_released_puzzle_is_ever_dropped(counts, checksum):
    """A release's puzzles are those of each game's first deals. Never change a row of these."""
    released = []
    for rules in GAMES.values():
        by_deal = sorted(every_puzzle_of(rules), key=lambda puzzle: puzzle.deal)
        released += by_deal[: counts[rules.id not in MAIN_GAMES]]
    assert crc32(" ".join(sorted(puzzle.id for puzzle in released)).encode()) == checksum


@every_game
def test_every_answer_reaches_its_goal_in_just_the_limit(rules):
    for puzzle in every_puzzle_of(rules):
        assert not automatic_moves(puzzle.position), puzzle.id
        before_last = play_all(puzzle.position, puzzle.answer[:-1])
        assert not is_done(puzzle, before_last), puzzle.id
        assert is_done(puzzle, before_last.play(puzzle.answer[-1])), puzzle.id
        assert 2 <= table_moves(puzzle.answer) <= 8, puzzle.id
        assert puzzle.limit in (None, table_moves(puzzle.answer)), puzzle.id


@compiled_only
@every_game
def test_every_answer_keeps_the_game_winnable(rules):
    for puzzle in every_puzzle_of(rules):
        if puzzle.goal is not None:
            end = play_all(puzzle.position, puzzle.answer)
            assert solve(end).verdict is Verdict.WINNABLE, puzzle.id


@every_game
def test_an_answer_has_the_automatic_moves_where_the_table_makes_them(rules):
    for puzzle in puzzles_of(rules)[::15]:
        position, played = puzzle.position, []
        while len(played) < len(puzzle.answer):
            moves, position = take_step(position, puzzle.answer[len(played)], auto=True)
            played += moves
        assert tuple(played[: len(puzzle.answer)]) == puzzle.answer


@pytest.mark.parametrize("kind", PuzzleKind)
def test_a_plain_search_proves_a_sample_again(kind):
    """It can afford only the short ones here. The benchmark goes further."""
    short = [each for each in whole_bank() if each.kind is kind and (each.limit or 0) <= 3]
    results = Counter(is_sound(puzzle, 1000) for puzzle in Random(1).sample(short, 30))
    assert not results[False]
    assert results[True] >= 15


@compiled_only
@pytest.mark.parametrize("theme", PuzzleTheme)
def test_a_plain_search_finds_no_answer_without_the_theme(theme):
    short = [e for e in whole_bank() if theme in e.themes and table_moves(e.answer) <= 4]
    results = Counter(needs_theme(puzzle, theme, 600) for puzzle in Random(1).sample(short, 12))
    assert not results[False]
    assert results[True] >= 6


def test_the_plain_search_sees_a_limit_that_is_too_high():
    puzzle = next(each for each in puzzles_of(GAMES["bakers-game"]) if each.limit == 2)
    assert is_sound(puzzle, 10_000)
    assert is_sound(replace(puzzle, limit=3), 10_000) is False


def test_a_date_never_changes_its_puzzle():
    assert crc32(DAILY_FILE.read_bytes()) == 2154567381
    assert daily_puzzle(date(2027, 1, 1)).id == "2504e97d"
    assert daily_puzzle(date.min) and daily_puzzle(date.max)


def test_the_days_have_puzzles_mostly_of_the_main_games():
    days = [daily_puzzle(date(2027, 1, 1) + timedelta(day)) for day in range(728)]
    assert len({puzzle.id for puzzle in days}) == len(days)
    assert sum(puzzle.rules.id in MAIN_GAMES for puzzle in days) == 624


def test_a_retired_puzzle_still_opens_by_its_link():
    puzzle = next(each for each in every_puzzle_of(FREECELL) if each.is_retired)
    assert puzzle not in puzzles_of(FREECELL)
    assert linked_puzzle(format_puzzle_link(FREECELL, puzzle.id)) == puzzle


def test_a_link_names_its_puzzle():
    puzzle = puzzles_of(FREECELL)[7]
    link = format_puzzle_link(FREECELL, puzzle.id)
    assert link == f"baker://freecell?puzzle={puzzle.id}"
    assert linked_puzzle(link) == puzzle
    assert linked_puzzle(f" BAKER://FreeCell/?Puzzle={puzzle.id.upper()}&from=mail/\n") == puzzle
    assert parse_request([link]).address == link


@pytest.mark.parametrize("query", ["", "?deal=1", "?deal=1&puzzle=0"])
def test_other_links_name_no_puzzle(query):
    assert puzzle_in_link(f"baker://freecell{query}") is None
    assert linked_puzzle(f"baker://freecell{query}") is None


@pytest.mark.parametrize("name", ["", "nothing", "%00", "x" * 5000])
def test_a_link_to_a_puzzle_that_is_not_here_is_refused(name):
    with pytest.raises(InputError, match="FreeCell has no puzzle"):
        linked_puzzle(f"baker://freecell?puzzle={name}")


def test_house_rules_have_no_puzzles():
    rules = with_house_rules(FREECELL, cells=2)
    assert puzzles_of(rules) == ()
    assert find_puzzle(rules, puzzles_of(FREECELL)[0].id) is None


def test_only_the_game_that_is_asked_for_is_read():
    code = """if True:
        import sys
        sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
        import baker.cli.play
        from baker.engine import GAMES
        from baker.puzzles.bank import puzzles_of
        puzzles_of(GAMES["citadel"])"""
    opened = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    assert [Path(name).name for name in opened if name.endswith(".tsv")] == ["citadel.tsv"]


def test_the_command_prints_boards_and_moves_that_a_program_can_replay(capsys):
    assert main(["puzzles", "--game", "forecell", "--json"]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    listed = [(each.id, each.is_retired) for each in every_puzzle_of(GAMES["forecell"])]
    assert [(line["id"], line["retired"]) for line in lines] == listed
    for line in lines[::5]:
        assert " ".join(line) == "id game board goal limit rating themes moves retired"
        moves = list(map(Move.parse, line["moves"]))
        end = play_all(parse_board(line["board"], GAMES[line["game"]]), moves)
        assert end.is_won if line["goal"] == "win" else end.is_home(Card.parse(line["goal"]))
        assert line["limit"] in (None, table_moves(moves))


def test_the_command_lists_every_puzzle_with_its_link(capsys):
    assert main(["puzzles"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == len(whole_bank())
    assert linked_puzzle(lines[-1].split()[0]) == whole_bank()[-1]


@pytest.mark.parametrize(
    "arguments", [["puzzles", "--game", "klondike"], ["baker://freecell?puzzle=nothing"]]
)
def test_the_command_line_refuses_what_is_not_here(arguments, capsys):
    assert main(arguments) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
