"""Finds a sound and interesting puzzle among the positions of a game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from math import inf
from random import Random
from typing import NamedTuple

from baker.engine import Card, Position
from baker.engine.cards import KING, SUITS
from baker.puzzles.puzzle import Puzzle, PuzzleKind, puzzle_id
from baker.puzzles.themes import PuzzleTheme
from puzzle_generator.answers import answer_from
from puzzle_generator.games import SampleGame
from puzzle_generator.graph import PuzzleGraph
from puzzle_generator.judging import judged
from puzzle_generator.proofs import Objective, UndecidedError, shortest_line, table_moves
from puzzle_generator.theme_proofs import needed_themes
from puzzle_generator.traps import is_a_fair_trap, trap_positions

_POSITIONS_TO_DIG_IN = 6
_DEEPEST_GOAL = 3  # ranks above its foundation


class PuzzleSpec(NamedTuple):
    """The puzzle to look for. Its answer has from `shortest` to `longest` table moves."""

    kind: PuzzleKind
    shortest: int
    longest: int
    is_win: bool = False  # The goal is to win, and not to get a card home.
    theme: PuzzleTheme | None = None
    rated_below: float = inf


def find_puzzle(game: SampleGame, spec: PuzzleSpec, rng: Random) -> Puzzle | None:
    for objective in _OBJECTIVES[spec.kind](game, spec, rng):
        with suppress(UndecidedError):
            if puzzle := _puzzle_from(objective, spec):
                return replace(puzzle, deal=game.deal)
    return None


def _wins(game: SampleGame, spec: PuzzleSpec, rng: Random) -> Iterator[Objective]:
    endings = [position for left, position in game.ending if spec.shortest <= left <= spec.longest]
    for position in rng.sample(endings, len(endings)):
        yield Objective(position, None, spec.longest)


def _digs(game: SampleGame, spec: PuzzleSpec, rng: Random) -> Iterator[Objective]:
    # Near the end, getting any card home is as good as winning.
    positions = game.opening[:30] + [position for left, position in game.ending if left > 8]
    for position in rng.sample(positions, min(len(positions), _POSITIONS_TO_DIG_IN)):
        for card in _goals(position, rng)[:4]:
            yield Objective(position, card, spec.longest)


def _survivals(game: SampleGame, spec: PuzzleSpec, rng: Random) -> Iterator[Objective]:
    for position, trapped in trap_positions(game, spec.longest if spec.is_win else None, rng):
        cards = dict.fromkeys(trapped + _goals(position, rng)[:3])
        for goal in [None] if spec.is_win else cards:
            yield Objective(position, goal, spec.longest)


_OBJECTIVES = {PuzzleKind.FINISH: _wins, PuzzleKind.DIG: _digs, PuzzleKind.SURVIVAL: _survivals}


def _goals(position: Position, rng: Random) -> list[Card]:
    cards = [
        Card.of(rank, suit)
        for suit, top in zip(SUITS, position.foundations, strict=True)
        for rank in range(top + 1, min(top + _DEEPEST_GOAL, KING) + 1)
    ]
    # The card is to be dug out. One that lies open would really ask for a lower one.
    buried = [card for card in cards if len(position.run_from(card)) > 1]
    return rng.sample(buried, len(buried))


def _puzzle_from(wanted: Objective, spec: PuzzleSpec) -> Puzzle | None:
    """Returns the puzzle if the objective passes every test. The cheap tests come first."""
    line = shortest_line(wanted)
    if line is None or len(table_moves(line)) < spec.shortest:
        return None
    is_survival = spec.kind is PuzzleKind.SURVIVAL
    objective = wanted._replace(limit=None if is_survival else len(table_moves(line)))
    name, graph = puzzle_id(*objective), PuzzleGraph(objective)
    if is_survival and not is_a_fair_trap(graph, Random(name)):
        return None
    answer = answer_from(objective, line)
    if spec.theme and spec.theme not in needed_themes(graph, answer):
        return None
    puzzle = judged(Puzzle(name, *objective, 0, (), answer), graph)
    return None if puzzle.is_retired or puzzle.rating >= spec.rated_below else puzzle
