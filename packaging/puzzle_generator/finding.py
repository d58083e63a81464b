"""Finds a sound and interesting puzzle among the positions of a game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from baker.engine import Card, Place, Position
from baker.engine.cards import KING, SUITS
from baker.puzzles.puzzle import Puzzle, PuzzleKind, puzzle_id
from baker.puzzles.themes import PuzzleTheme, themes_of
from puzzle_generator.answers import Answer, answer_from
from puzzle_generator.games import SampleGame
from puzzle_generator.heuristic import MoveHeuristic
from puzzle_generator.only_ways import only_way_positions
from puzzle_generator.players import best_looking_move, greedy_play_works, one_move_ahead_works
from puzzle_generator.proofs import (
    Objective,
    UndecidedError,
    is_achievable,
    shortest_line,
    table_moves,
)
from puzzle_generator.rating import rate
from puzzle_generator.tagging import shows

# No puzzle from this rating up is solved by looking one move ahead.
EASY_BELOW = 1300
_RANDOM_TIE_TRIES = 4

_FEWEST_CHOICES = 4  # first moves
_MOST_SENT_BY_HAND = 8  # Sending more cards home one by one is a chore.
_POSITIONS_TO_DIG_IN = 6
_DEEPEST_GOAL = 3  # ranks above its foundation


class PuzzleSpec(NamedTuple):
    """The puzzle to look for. Its answer has from `shortest` to `longest` table moves."""

    kind: PuzzleKind
    shortest: int
    longest: int
    theme: PuzzleTheme | None = None


def find_puzzle(game: SampleGame, spec: PuzzleSpec, rng: Random) -> Puzzle | None:
    for objective in _OBJECTIVES[spec.kind](game, spec, rng):
        with suppress(UndecidedError):
            if puzzle := _puzzle_from(objective, spec, rng):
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


def _only_ways(game: SampleGame, spec: PuzzleSpec, rng: Random) -> Iterator[Objective]:
    for position in only_way_positions(game, rng):
        for card in _goals(position, rng):
            yield Objective(position, card, spec.longest)


_OBJECTIVES = {PuzzleKind.FINISH: _wins, PuzzleKind.DIG: _digs, PuzzleKind.SURVIVAL: _only_ways}


def _goals(position: Position, rng: Random) -> list[Card]:
    cards = [
        Card.of(rank, suit)
        for suit, top in zip(SUITS, position.foundations, strict=True)
        for rank in range(top + 1, min(top + _DEEPEST_GOAL, KING) + 1)
    ]
    # The card is to be dug out. One that lies open would really ask for a lower one.
    buried = [card for card in cards if len(position.run_from(card)) > 1]
    return rng.sample(buried, len(buried))


def _puzzle_from(wanted: Objective, spec: PuzzleSpec, rng: Random) -> Puzzle | None:
    """Returns the puzzle if the objective passes every test. The cheap tests come first."""
    line = shortest_line(wanted)
    if line is None or len(table_moves(line)) < spec.shortest:
        return None
    objective = wanted._replace(
        limit=None if spec.kind is PuzzleKind.SURVIVAL else len(table_moves(line))
    )
    heuristic = MoveHeuristic(objective)
    # Only the shortest endings, which are for beginners, may be solved by greedy play.
    must_defeat_greedy_play = spec.kind is not PuzzleKind.FINISH or objective.limit > 3
    if must_defeat_greedy_play and not _defeats_greedy_play(heuristic):
        return None
    answer = answer_from(objective, line)
    if (spec.theme and not shows(answer, spec.theme)) or not _is_worth_finding(objective, answer):
        return None
    themes = tuple(theme for theme in themes_of(objective.position.rules) if shows(answer, theme))
    if not themes and spec.kind is not PuzzleKind.SURVIVAL:
        return None
    is_obvious = any(
        one_move_ahead_works(heuristic, tie) for tie in (None, *[rng] * _RANDOM_TIE_TRIES)
    )
    if is_obvious and must_defeat_greedy_play:
        return None
    rating = rate(heuristic, rng)
    if is_obvious and rating >= EASY_BELOW:
        return None
    return Puzzle(puzzle_id(*objective), *objective, rating, themes, answer.moves)


def _defeats_greedy_play(heuristic: MoveHeuristic) -> bool:
    if heuristic.objective.limit is None and is_achievable(
        heuristic.objective.after(best_looking_move(heuristic))
    ):
        return False
    return not greedy_play_works(heuristic)


def _is_worth_finding(objective: Objective, answer: Answer) -> bool:
    """Whether there is a choice and most of it is wrong. This also shows that it can be judged."""
    if sum(move.target is Place.HOME for _, move in answer.played) > _MOST_SENT_BY_HAND:
        return False
    moves = objective.position.legal_moves()
    right = [move for move in moves if is_achievable(objective.after(move))]
    choices = len(table_moves(moves))
    return len(moves) >= _FEWEST_CHOICES and 2 * len(table_moves(right)) < choices
