"""Proves a deal's target, and records how the simulated players fare. Nothing is weighed here."""

from itertools import islice
from random import Random
from typing import NamedTuple

from baker.advice.rating.player import attempts
from baker.engine import Place, Position, Rules, deal
from baker.engine.cards import ACE, DECK
from baker.engine.layouts import HOME
from baker.engine.rules import with_house_rules
from baker.engine.steps import safe_step
from baker.solver import Fewest, Verdict, fewest, solve
from puzzle_generator.heuristic import MoveHeuristic
from puzzle_generator.proofs import Objective, lower_bound
from tour_generator.players import backtracking_effort, counted_win, play_without_undo

PROOF_BUDGETS = (3_000, 30_000, 500_000)  # of positions
RATING_ATTEMPTS, NEWCOMER_ATTEMPTS, CAREFUL_ATTEMPTS = 40, 30, 10
_NEWCOMER_NOISE, _CAREFUL_NOISE = 14.0, 4.0
BACKTRACKING_POSITIONS, _BACKTRACKING_ATTEMPTS = 1200, 5
_COUNTED_LINES = (2, 6, 16)
_FIRST_MOVE_POSITIONS, _FEWER_CELLS_POSITIONS = 2000, 50_000


class Measures(NamedTuple):
    """What is known of a deal. A list of wins has the table moves of each attempt that won."""

    number: int
    fewest: int
    proof_budget: int  # the first of `PROOF_BUDGETS` that was enough
    solver_bound: int  # the solver's lower bound, before any search
    needs_every_cell: bool
    solver_effort: int  # the positions that it visits to find any win, in a game without cells

    rating_wins: list[int]
    rating_cards_home: float  # a mean, like the next one
    newcomer_cards_home: float
    newcomer_wins: list[int]
    careful_wins: list[int]
    greedy_win: int | None
    backtracking_efforts: list[int]
    counted_wins: list[int | None]  # for each of `_COUNTED_LINES`

    first_moves: int
    losing_first_moves: int
    cards_over_aces: int
    # These are of the solver's shortest win.
    moves_before_a_card_goes_home: int
    moves_before_a_quarter_is_home: int
    moves_to_cells_and_spaces: int


def measure(rules: Rules, number: int) -> Measures | None:
    """Returns None for a deal whose fewest table moves are not proved within the budget."""
    dealt = deal(rules, number)
    for budget in PROOF_BUDGETS:
        best = fewest(dealt, max_positions=budget)
        if best.table_moves is not None and best.table_moves == best.at_least:
            break
    else:
        return None
    start, rng = safe_step(dealt).position, Random(f"{rules.id} {number}")
    heuristic = MoveHeuristic(Objective(start, None, None))
    rated = list(islice(attempts(start, number), RATING_ATTEMPTS))
    newcomer = [
        play_without_undo(heuristic, _NEWCOMER_NOISE, rng) for _ in range(NEWCOMER_ATTEMPTS)
    ]
    careful = [play_without_undo(heuristic, _CAREFUL_NOISE, rng) for _ in range(CAREFUL_ATTEMPTS)]
    greedy = play_without_undo(heuristic, 0, rng)
    return Measures(
        number=number,
        fewest=best.table_moves,
        proof_budget=budget,
        solver_bound=lower_bound(start, None),
        needs_every_cell=needs_every_cell(rules, number),
        solver_effort=0 if rules.cells else solve(dealt).positions,
        rating_wins=sorted(
            sum(target != HOME for _, target in result.shifts) for result in rated if result.is_won
        ),
        rating_cards_home=sum(result.cards_home for result in rated) / len(rated),
        newcomer_cards_home=sum(ending.cards_home for ending in newcomer) / len(newcomer),
        newcomer_wins=sorted(moves for home, moves in newcomer if home == len(DECK)),
        careful_wins=sorted(moves for home, moves in careful if home == len(DECK)),
        greedy_win=greedy.table_moves if greedy.cards_home == len(DECK) else None,
        backtracking_efforts=sorted(
            backtracking_effort(heuristic, BACKTRACKING_POSITIONS, rng)
            for _ in range(_BACKTRACKING_ATTEMPTS)
        ),
        counted_wins=[counted_win(heuristic, lines) for lines in _COUNTED_LINES],
        first_moves=len(start.legal_moves()),
        losing_first_moves=_losing_first_moves(start),
        cards_over_aces=_cards_over_aces(dealt),
        moves_before_a_card_goes_home=_moves_before(best, 1),
        moves_before_a_quarter_is_home=_moves_before(best, len(DECK) // 4),
        moves_to_cells_and_spaces=sum(
            move.target in (Place.CELL, Place.EMPTY) for move in best.moves
        ),
    )


def needs_every_cell(rules: Rules, number: int) -> bool:
    """Whether the deal is proved lost with one cell fewer. Players call such deals hard."""
    if rules.cells <= rules.dealt_to_cells:
        return False
    tighter = deal(with_house_rules(rules, cells=rules.cells - 1), number)
    return solve(tighter, max_positions=_FEWER_CELLS_POSITIONS).verdict is Verdict.UNWINNABLE


def _losing_first_moves(start: Position) -> int:
    results = (
        solve(start.play(move), max_positions=_FIRST_MOVE_POSITIONS) for move in start.legal_moves()
    )
    return sum(result.verdict is Verdict.UNWINNABLE for result in results)


def _cards_over_aces(position: Position) -> int:
    return sum(
        above
        for column in position.columns
        for above, card in enumerate(reversed(column))
        if card.rank == ACE
    )


def _moves_before(win: Fewest, cards: int) -> int:
    """Returns the table moves that the win makes before so many cards have gone home."""
    moves_home = [index for index, move in enumerate(win.moves) if move.target is Place.HOME]
    return moves_home[:cards][-1] + 1 - len(moves_home[:cards])
