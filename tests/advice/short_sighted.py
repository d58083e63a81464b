"""A plausible, short-sighted player, for tests and benchmarks that need games to explain."""

import random
from itertools import count

from baker.engine import deal
from baker.engine.layouts import layout_of
from baker.engine.steps import take_step
from baker.solver import Verdict, solve


def _untidiness(position):
    """Cards in cells, over a lower card or over one that is wanted next count against it."""
    total = 14 * (52 - sum(position.foundations)) + 12 * sum(map(bool, position.cells))
    for column in position.columns:
        total += 15 * (bool(column) and position.rules.fill.value == "any")
        for index, card in enumerate(column):
            is_wanted = position.foundations[card.suit] == card.rank - 1
            total += 7 * is_wanted * (len(column) - index - 1)
            total += 4 * any(each.rank < card.rank for each in column[:index])
            total += 4 * (index > 0 and not position.rules.builds(card, column[index - 1]))
    return total


def short_sighted_game(rules, number, longest=90):
    """Each position with the move made in it, until the game is won or goes nowhere."""
    chance, position = (
        random.Random(number),
        take_step(deal(rules, number), None, auto=True).position,
    )
    seen, played, idle = {layout_of(position)}, [], 0
    while len(played) < longest and idle < 12:
        steps = [take_step(position, move, auto=True) for move in position.legal_moves()]
        fresh = [step for step in steps if layout_of(step.position) not in seen]
        if not fresh:
            break
        step = min(fresh, key=lambda each: _untidiness(each.position) + 10 * chance.random())
        idle = idle + 1 if step.position.foundations == position.foundations else 0
        played.append((position, step.moves[0]))
        position = step.position
        seen.add(layout_of(position))
    return played


def first_loss(rules):
    """The first deal that the player loses, the last winnable position, and the move made there."""

    def verdict(position):
        return solve(position, max_positions=5000).verdict

    for number in count(1):
        for position, move in short_sighted_game(rules, number):
            if verdict(position) is not Verdict.WINNABLE:
                break
            if verdict(position.play(move)) is Verdict.UNWINNABLE:
                return number, position, move
    raise AssertionError
