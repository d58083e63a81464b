"""The themes that an answer shows. Where a theme is a choice, the other way is proved to fail."""

from collections.abc import Callable

from baker.engine import Card, Move, Place
from baker.engine.steps import take_step
from baker.puzzles.themes import PuzzleTheme
from puzzle_generator.answers import Answer
from puzzle_generator.proofs import Objective, is_achievable

_FAR = 3  # cards of one suit


def shows(answer: Answer, theme: PuzzleTheme) -> bool:
    return _TESTS[theme](answer)


def _fails(objective: Objective, move: Move) -> bool:
    return move in objective.position.legal_moves() and not is_achievable(objective.after(move))


def _chooses_a_host(answer: Answer) -> bool:
    """A card has two hosts, and the other one fails."""
    return any(
        _fails(objective, other)
        for objective, move in answer.played
        if isinstance(move.target, Card)
        for other in objective.position.legal_moves()
        if other.card == move.card and other != move and isinstance(other.target, Card)
    )


def _holds_a_card_back(answer: Answer) -> bool:
    """A card that could go home stays to be a host, and sending it fails."""
    return any(
        _fails(objective, Move(move.target, Place.HOME))
        for objective, move in answer.played
        if isinstance(move.target, Card)
        and objective.position.foundations[move.target.suit] == move.target.rank - 1
    )


def _keeps_a_cell_free(answer: Answer) -> bool:
    """A card is built where parking it fails, and a later move takes the last free cell."""
    return any(
        move.target not in (Place.HOME, Place.CELL)
        and any(_takes_the_last_cell(*later) for later in answer.played[index + 1 :])
        and _fails(objective, Move(move.card, Place.CELL))
        for index, (objective, move) in enumerate(answer.played)
    )


def _takes_the_last_cell(objective: Objective, move: Move) -> bool:
    position = objective.position
    if move.target is Place.CELL:
        return position.cells.count(None) == 1
    longest = position.run_limit(to_empty_column=move.target is Place.EMPTY)
    return None in position.cells and len(position.run_from(move.card)) == longest


def _leaves_a_cell(answer: Answer) -> bool:
    return any(
        m.card in objective.position.cells and m.target is not Place.HOME
        for objective, m in answer.played
    )


def _empties_a_column(answer: Answer) -> bool:
    """The answer fills more columns than were empty at first, and clears one by a table move."""
    spaces = answer.played[0][0].position.columns.count(())
    filled = 0
    for index, (_, move) in enumerate(answer.played):
        filled += move.target is Place.EMPTY
        if filled > spaces and any(_makes_a_space(*earlier) for earlier in answer.played[:index]):
            return True
    return False


def _makes_a_space(objective: Objective, move: Move) -> bool:
    after = take_step(objective.position, move, auto=True).position
    has_gained = after.columns.count(()) > objective.position.columns.count(())
    return has_gained and move.target is not Place.HOME


def _moves_a_run(answer: Answer) -> bool:
    return any(len(objective.position.run_from(move.card)) > 1 for objective, move in answer.played)


def _takes_one_suit_far(answer: Answer) -> bool:
    """Several cards of one suit have to go home by hand, and that suit ends well in the lead."""
    objective, last = answer.played[-1]
    sent = [move.card for _, move in answer.played if move.target is Place.HOME]
    foundations = objective.position.play(last).foundations
    second, first = sorted(foundations)[-2:]
    leader = foundations.index(first)
    return first - second >= _FAR and sum(card.suit == leader for card in sent) >= _FAR


def _only_prepares(answer: Answer) -> bool:
    """A card leaves a column although no card under it goes home before it does."""
    order = [move.card for move in answer.moves if move.target is Place.HOME]
    for objective, move in answer.played:
        index = objective.position.column_of(move.card)
        if index is not None and move.target is not Place.HOME:
            column = objective.position.columns[index]
            sooner = order[: order.index(move.card)] if move.card in order else order
            if set(column[: column.index(move.card)]).isdisjoint(sooner):
                return True
    return False


_TESTS: dict[PuzzleTheme, Callable[[Answer], bool]] = {
    PuzzleTheme.CHOOSE_HOST: _chooses_a_host,
    PuzzleTheme.HOLD_BACK: _holds_a_card_back,
    PuzzleTheme.KEEP_CELL: _keeps_a_cell_free,
    PuzzleTheme.LEAVE_CELL: _leaves_a_cell,
    PuzzleTheme.EMPTY_COLUMN: _empties_a_column,
    PuzzleTheme.MOVE_RUN: _moves_a_run,
    PuzzleTheme.ONE_SUIT: _takes_one_suit_far,
    PuzzleTheme.PREPARE: _only_prepares,
}
