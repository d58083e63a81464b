"""Positions for tests: reached by random play, or spelled out."""

import random
from dataclasses import replace
from functools import cache

from hypothesis import strategies as st

from baker.engine import GAMES, MAX_DEAL, Card, Position, deal
from baker.engine.steps import replay_step, take_step
from baker.solver import Verdict, solve

games = st.sampled_from(list(GAMES.values()))
deal_numbers = st.integers(1, MAX_DEAL)


def wander(position, steps, seed):
    chooser = random.Random(seed)
    for _ in range(steps):
        moves = position.legal_moves()
        if not moves:
            break
        position = position.play(chooser.choice(moves))
    return position


@st.composite
def positions(draw, games=games):
    start = deal(draw(games), draw(deal_numbers))
    return wander(start, draw(st.integers(0, 80)), draw(st.integers(0, 2**16)))


def cards(text):
    return tuple(Card.parse(word) for word in text.split())


def arrange(game, *columns, cells="", home=(0, 0, 0, 0)):
    """A position with just these cards. The columns and cells not given are empty."""
    rules = GAMES[game]
    piles = [cards(column) for column in columns] + [()] * (rules.columns - len(columns))
    held = cards(cells)
    return Position(rules, tuple(piles), held + (None,) * (rules.cells - len(held)), home)


@cache
def winning_moves(position):
    result = solve(position)
    assert result.verdict is Verdict.WINNABLE
    return result.moves


def play_to_win(current, play, leave=0):
    """Call `play` with each move of a win from `current()`, allowing for the automatic moves."""
    for move in players_moves(current())[: -leave or None]:
        play(move)


@cache
def players_moves(position):
    moves, planned = [], list(winning_moves(position))
    while not position.is_won:
        move = planned.pop(0)
        if position.is_home(move.card):
            continue
        if move in position.legal_moves():
            moves.append(move)
            position = take_step(position, move, auto=True).position
        else:
            planned = list(winning_moves(position))
    return moves


@st.composite
def positions_on_the_way_to_a_win(draw):
    rules = draw(games)
    start = deal(rules, rules.first_deal)
    moves = winning_moves(start)
    # The last few cards give a text the most readings.
    left = draw(st.integers(1, len(moves)) | st.integers(1, 6))
    return replay_step(start, moves[:-left]).position


def with_cells_packed(position):
    return replace(position, cells=tuple(sorted(position.cells, key=lambda card: card is None)))
