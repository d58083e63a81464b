"""Positions to solve, and a search too plain to be wrong."""

import itertools
import json
import math
import random
from dataclasses import replace
from pathlib import Path

import pytest

from baker.engine import (
    GAMES,
    Build,
    Card,
    Fill,
    IllegalMoveError,
    Place,
    Position,
    Rules,
    automatic_moves,
    deal,
)
from baker.engine.rules import with_house_rules
from baker.engine.steps import take_step
from baker.solver import is_compiled, wins

every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))
auto_on_and_off = pytest.mark.parametrize("auto", [True, False], ids=["auto", "manual"])
compiled_only = pytest.mark.skipif(not is_compiled(), reason="too slow when interpreted")

# For deals 1 to 1000 of each game. Freecell Solver or Solvitaire confirmed each loss.
REFERENCE = json.loads(Path(__file__).with_name("verdicts.json").read_text(encoding="utf-8"))
# From a separate best-first search: the fewest table moves, or its bound where it gave up.
FEWEST = json.loads(Path(__file__).with_name("fewest.json").read_text(encoding="utf-8"))


def conflicts_with_the_reference(rules, number, found):
    known = FEWEST.get(rules.id, {"fewest": {}, "at_least": {}})
    most = known["fewest"].get(str(number), math.inf)
    least = (known["at_least"] | known["fewest"]).get(str(number), 0)
    return bool(found.moves) and (found.at_least > most or found.table_moves < least)


def known_verdict(rules, number):
    known = REFERENCE.get(rules.id)
    if not known or not 1 <= number <= 1000 or number in known["undecided"]:
        return None
    return "unwinnable" if number in known["unwinnable"] else "winnable"


def play_all(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def careless(rules, number):
    """The deal after 5 to 20 moves picked at random, with the table's automatic moves."""
    dice = random.Random(number)
    position = deal(rules, number)
    for _ in range(5 + number % 16):
        position = play_all(position, automatic_moves(position))
        moves = position.legal_moves()
        if not moves:
            break
        position = position.play(moves[int(dice.random() * len(moves))])
    return position


def player_moves(position, moves, *, auto):
    """The player's moves in what can be played of `moves`, optimized. They must win."""
    optimizer = wins.optimize(position, wins.encode(moves), wins.auto_mode(auto))
    if not optimizer.is_win:
        raise ValueError("these moves do not win")
    return wins.decode(optimizer.moves())


def key(position):
    return frozenset(position.columns), frozenset(position.cells)


def can_win(position, limit):
    """Try every legal move of the engine's. None if that takes more than `limit` positions."""
    seen, waiting = {key(position)}, [position]
    while waiting and len(seen) <= limit:
        position = waiting.pop()
        if position.is_won:
            return True
        for move in sorted(position.legal_moves(), key=lambda move: move.target is Place.HOME):
            after = position.play(move)
            if key(after) not in seen:
                seen.add(key(after))
                waiting.append(after)
    return None if waiting else False


def reachable(position, limit):
    """Every position that legal moves lead to. None if there are more than `limit`."""
    found, waiting = {key(position): position}, [position]
    while waiting and len(found) <= limit:
        position = waiting.pop()
        for after in map(position.play, position.legal_moves()):
            if found.setdefault(key(after), after) is after:
                waiting.append(after)
    return None if waiting else list(found.values())


def fewest_table_moves(position, limit, is_goal=lambda position: position.is_won):
    """By breadth, over every legal move. `math.inf` if there is no way; None past `limit`."""
    seen, level = set(), [position]
    for depth in itertools.count():
        following = []
        for each in level:  # The moves home add to it.
            if key(each) not in seen:
                if is_goal(each):
                    return depth
                seen.add(key(each))
                moves = each.legal_moves()
                level += [each.play(move) for move in moves if move.target is Place.HOME]
                following += [(each, move) for move in moves if move.target is not Place.HOME]
            if len(seen) > limit:
                return None
        if not following:
            return math.inf
        level = [each.play(move) for each, move in following]
    raise AssertionError


def table_moves(moves):
    return sum(move.target is not Place.HOME for move in moves)


def wins_at_the_table(position, moves, auto):
    """Whether the player can make just these moves, and has then won."""
    for move in moves:
        if move not in position.legal_moves():
            return False
        position = take_step(position, move, auto=auto).position
    return position.is_won


def board(game, columns, cells=""):
    """Columns are split by commas. Every card that is not named is home."""
    rules = GAMES[game]
    piles = [tuple(map(Card.parse, column.split())) for column in columns.split(",")]
    held = list(map(Card.parse, cells.split()))
    cards = [*held, *(card for pile in piles for card in pile)]
    return Position(
        rules,
        (*piles, *[()] * (rules.columns - len(piles))),
        (*held, *[None] * (rules.cells - len(held))),
        tuple(13 - sum(card.suit == suit for card in cards) for suit in range(4)),
    )


def one_move_from_lost():
    """After 8S>home, the 2C is under a 7C that has no 8 left to go to."""
    columns = "KS QD, QC, KC 9C, 3C TD, 4C JC TH, 2C 8C 7C, KD 6C, KH 5C 8S, JD TC 9S, JS QH JH TS"
    return board("bakers-dozen", columns + ", QS 9D 9H")


def some_house_rules(rules, dice):
    cells = dice.choice((None, rules.dealt_to_cells, dice.randint(rules.dealt_to_cells, 8)))
    return with_house_rules(rules, cells=cells, fill=dice.choice((None, *Fill)))


def cramped(rules, dice):
    """The game with so little room that a plain search can cover its late positions."""
    cells = min(rules.cells, dice.randint(0, 2))
    return replace(rules, columns=dice.randint(3, 4), cells=cells, fill=dice.choice(list(Fill)))


def invented_rules(dice):
    """A game so cramped that it is often lost with few cards left."""
    return Rules(
        id="invented",
        name="Invented",
        columns=dice.randint(2, 5),
        cells=dice.choice((0, 0, 1, 2)),
        build=dice.choice(list(Build)),
        fill=dice.choice(list(Fill)),
        moves_runs=dice.random() < 0.5,
    )


def late_position(rules, dice, cards_left):
    """The last cards of a game, some in runs and some above lower ones, with little room."""
    foundations = [13] * 4
    for _ in range(cards_left):
        foundations[dice.choice([suit for suit in range(4) if foundations[suit]])] -= 1
    cards = [Card.of(rank + 1, suit) for suit in range(4) for rank in range(foundations[suit], 13)]
    disorder = dice.choice((3, 8, 100))
    cards.sort(key=lambda card: card.rank + disorder * dice.random())
    parked = [
        cards.pop() for _ in range(min(dice.randint(0, 2 * rules.cells), rules.cells, len(cards)))
    ]
    used = max(rules.columns - (dice.random() < 0.2), 1)
    if rules.fill is not Fill.ANY:
        used = dice.randint(1, rules.columns)
    columns = [[] for _ in range(rules.columns)]
    while cards:
        column = next((pile for pile in columns[:used] if not pile), columns[dice.randrange(used)])
        guests = [card for card in cards if column and rules.builds(card, column[-1])]
        column.append(dice.choice(guests) if guests and dice.random() < 0.3 else cards[0])
        cards.remove(column[-1])
    cells = (*parked, *[None] * (rules.cells - len(parked)))
    return Position(rules, tuple(map(tuple, columns)), cells, tuple(foundations))


def wins_without_a_hitch(position, moves, auto):
    try:
        for move in moves:
            if not position.is_home(move.card):
                position = take_step(position, move, auto=auto).position
    except IllegalMoveError:
        return False
    return position.is_won
