"""Wins as other people and programs write them. The writers here owe nothing to the reader."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baker.engine import GAMES, InputError, Move, Place, deal, format_board
from baker.engine.notation.moves.lists import MAX_MOVES, format_moves, named_deal, play_moves
from baker.engine.notation.moves.standard import format_standard_move
from baker.engine.piles import PileKind, destination, pile_of
from baker.engine.steps import is_safe, replay_step
from tests.positions import arrange, cards, winning_moves

FREECELL = GAMES["freecell"]
FIRST = deal(FREECELL, 1)
PUBLISHED = Path(__file__).with_name("boards") / "published"
CASES = [
    case | {"folder": folder}
    for folder in (PUBLISHED, PUBLISHED.with_name("sections"))
    for case in json.loads((folder / "cases.json").read_text())
    if "deal" in case
]
RUNS = {
    "one card": lambda position: 1,
    "cells + 1": lambda position: position.cells.count(None) + 1,
    "longest": lambda position: position.run_limit(to_empty_column=True),
}


def send_safe_cards_home(position):
    for move in position.legal_moves():
        if move.target is Place.HOME and is_safe(position, move.card):
            return send_safe_cards_home(position.play(move))
    return position


def write_win(start, safe_cards, run_rules, chooser):
    """The solver's win, with a count only where the rule would take other cards."""
    position = send_safe_cards_home(start) if safe_cards == "from the deal" else start
    words = []
    for move in winning_moves(start):
        if position.is_home(move.card):
            continue
        if move not in position.legal_moves():  # Its host has gone home by itself.
            move = Move(move.card, Place.HOME)
        word, column = format_standard_move(position, move), position.column_of(move.card)
        if move.target is Place.EMPTY and column is not None:
            pile, length = position.columns[column], len(position.run_from(move.card))
            run = 1
            while run < len(pile) and start.rules.builds(pile[-run], pile[-run - 1]):
                run += 1
            fits = min(run, RUNS[chooser.choice(run_rules)](position)) == length
            word = word[:2] if fits else f"{word[:2]}v{length:x}"
        words.append(word)
        position = position.play(move)
        if safe_cards != "never":
            position = send_safe_cards_home(position)
    assert position.is_won
    return " ".join(words)


@pytest.mark.parametrize("safe_cards", ["never", "from the deal", "from the first move"])
@pytest.mark.parametrize("run_rules", [*([name] for name in RUNS), list(RUNS)], ids=str)
@settings(max_examples=15)
@given(st.integers(1, 40), st.integers())
def test_a_win_in_each_convention_replays_to_a_win(safe_cards, run_rules, number, seed):
    start = deal(FREECELL, number)
    played = play_moves(start, write_win(start, safe_cards, run_rules, random.Random(seed)))
    assert replay_step(start, played.moves).position.is_won


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_lists_as_they_are_published(case):
    text = (case["folder"] / case["file"]).read_text()
    assert named_deal(text) in (None, case["deal"])
    assert play_moves(deal(GAMES[case["game"]], case["deal"]), text).position.is_won


@pytest.mark.parametrize("game", ["freecell", "eight-off", "bakers-dozen"])
@pytest.mark.parametrize("with_boards", [False, True])
def test_freecell_solvers_sentences_serve_any_number_of_columns(game, with_boards):
    def name(pile):
        kind = {PileKind.COLUMN: "stack", PileKind.CELL: "freecell"}.get(pile.kind)
        return f"{kind} {pile.number}" if kind else "the foundations"

    position = start = deal(GAMES[game], GAMES[game].first_deal)
    blocks = []
    for move in winning_moves(start):
        count = len(position.run_from(move.card))
        what = "a card" if count == 1 else f"{count} cards"
        source, target = name(pile_of(position, move.card)), name(destination(position, move))
        position = position.play(move)
        board = format_board(position) if with_boards else ""
        blocks.append(f"Move {what} from {source} to {target}\n\n{board}")
    assert play_moves(start, "====================\n".join(blocks)).position.is_won


def test_a_list_that_stops_while_it_spells_out_the_finish_stops_there():
    moves = winning_moves(FIRST)[:-2]
    text = " ".join(format_moves(FIRST, moves, standard=False))
    assert play_moves(FIRST, text).position == replay_step(FIRST, moves).position


def test_a_list_that_baker_wrote_is_not_turned_into_a_win():
    start = arrange("freecell", "JH KC QH", "KH", "KS QC", home=(11, 13, 10, 12))
    assert play_moves(start, "15").position.is_won
    assert play_moves(start, "15", is_exact=True).position.columns[4] == cards("QH")


def test_a_long_wait_before_the_win_leaves_time_for_every_reading():
    words = (PUBLISHED / "run-to-empty-cells-plus-one.txt").read_text().split()[3:]
    waiting = ["ab", "ba"] * ((MAX_MOVES - len(words)) // 2)
    text = " ".join([words[0], *waiting, *words[1:]])
    assert play_moves(deal(FREECELL, 40007), text).position.is_won


@pytest.mark.parametrize(
    ("heading", "number"),
    [
        ("Game #617\n", 617),
        ("#617 (second try)\n", 617),
        ("#617 A. Player, Attempt: 12\n", 617),
        ("FreeCell #617\n", 617),
        ("> My solution to deal 11,982:\n", 11982),
        ("# Game 617\n", 617),
        ("Game #8589934591: ", 8589934591),
        ("# 2 cells, as in deal 5\n", None),
        ("This is my attempt #2\n", None),
    ],
)
def test_a_heading_names_the_deal(heading, number):
    assert named_deal(heading + "1a 2b") == number
    assert play_moves(FIRST, heading + "1a 2b").position.cells[:2] == cards("6S 9C")


@pytest.mark.parametrize(
    "text",
    [
        "1a 2b and then everything goes home",
        "> 1a\n> 2b",
        "(1a) (2b)",
        "1a 2b\nThat took about 87 seconds",
        "1a 2b\nThe 7H is still buried, so 12 will not work",
    ],
)
def test_a_remark_without_a_move_is_passed_over(text):
    assert play_moves(FIRST, text).position.cells == (*cards("6S 9C"), None, None)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("3a 32\nand then play 7b 3c", "7b"),
        ("3a 32\nand then play 7B 3C", "7B"),
        ("3a 32 and then finally play 7b", "7b"),
        ("7a\nand after that comes 87", "87"),
        ("First you must play 3a\n32 7b", "3a"),
        ("3a 32\nthen 7b: done", "7b"),
        ("3a 32. 7b", "32."),
    ],
)
def test_a_move_is_never_dropped_with_a_remark(text, word):
    with pytest.raises(InputError, match=f"'{word}'"):
        play_moves(FIRST, text)


@pytest.mark.parametrize(
    "text",
    [
        "2\n1a 2b",
        "2\n1a\n2b",
        "This is how I would begin the game: 1a, 2b",
        "So far I have these, and no more: 1a 2b.",
    ],
)
def test_a_count_or_a_sentence_may_stand_before_the_moves(text):
    assert play_moves(FIRST, text).position.cells == (*cards("6S 9C"), None, None)


@pytest.mark.parametrize(
    "frame",
    [
        "{count}\n{moves}",
        "1\t{count}\t{moves}\t88",
        "{moves}\n{count}",
        "I won this one with {moves}",
    ],
)
def test_numbers_and_words_round_a_win_are_passed_over(frame):
    words = format_moves(FIRST, winning_moves(FIRST), standard=True)
    text = frame.format(count=len(words), moves=" ".join(words))
    assert play_moves(FIRST, text).position.is_won


def test_a_number_that_may_be_a_count_or_a_move_is_refused():
    start = arrange("freecell", "KC 9H", "KD TS", "KH")
    waiting = " ".join(["3a", *["ab", "ba"] * 5, "ab"])
    with pytest.raises(InputError, match="'12' in '12' may be a move"):
        play_moves(start, "12\n" + waiting)
    assert play_moves(start, "12\n3a ab").position.columns[1] == cards("KD TS 9H")


def test_a_number_after_a_list_that_does_not_win_is_not_dropped():
    with pytest.raises(InputError, match="Move 3: '7' is not a move"):
        play_moves(FIRST, "1a, 2b, 7")
