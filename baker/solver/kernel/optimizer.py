"""Turns a search's win into legal moves, and removes the needless ones."""

from array import array

from baker.engine import Position
from baker.solver.kernel.bits import (
    card_in,
    first_member,
    has,
    move_of,
    one_higher,
    only,
    rank_of,
    target_in,
    wanted_next,
)
from baker.solver.kernel.codes import CELL, FLOOR, HOME, KINGS, NO_AUTO_MOVES, NO_MOVE, NOTHING
from baker.solver.kernel.validator import MoveValidator


def expand_runs(position: Position, moves: list[int]) -> list[int]:
    """The moves, with each run's move replaced by single moves where the rules require that."""
    if position.rules.moves_runs:
        return moves
    validator = MoveValidator(position, NO_AUTO_MOVES)
    single: list[int] = []
    for move in moves:
        _move_singly(validator, card_in(move), target_in(move), single)
    return single


def _move_singly(validator: MoveValidator, card: int, target: int, single: list[int]) -> None:
    """Add the single moves for a run: its top aside, then the rest, then that top."""
    length = validator.run_length(card)
    if length <= 1:
        if not validator.play(move_of(card, target)):
            raise RuntimeError("the solver's moves do not win")
        single.append(move_of(card, target))
        return
    fits_cells = length <= validator.free_cells + 1
    host = card
    for _ in range(length - 2 if fits_cells else (length - 1) // 2):
        host = validator.over[host]
    aside = validator.over[host]
    _move_singly(validator, aside, CELL if fits_cells else FLOOR, single)
    _move_singly(validator, card, target, single)
    _move_singly(validator, aside, host, single)


def send_home_early(position: Position, moves: list[int]) -> list[int]:
    """What can be played of the table moves, with each card sent home once that does no harm.

    It does none when no later move puts a card on it. The table is then the same but for some
    cards that are home, so a win stays a win, and it loses those cards' own moves.
    """
    while True:
        table_moves = [move for move in moves if target_in(move) != HOME]
        validator = MoveValidator(position, NO_AUTO_MOVES)
        moves = []
        played = 0
        for index in range(len(table_moves)):
            _send_spare_cards_home(validator, table_moves, index, moves)
            if validator.play(table_moves[index]):
                moves.append(table_moves[index])
                played += 1
        _send_spare_cards_home(validator, table_moves, len(table_moves), moves)
        if played == len(table_moves) or not validator.is_won():
            return moves


def _send_spare_cards_home(
    validator: MoveValidator, table_moves: list[int], index: int, line: list[int]
) -> None:
    """Send home, lowest first, the cards that no table move from `index` on needs as a host."""
    kept = 0
    while wanted_next(validator.at_home) & ~kept:
        card = first_member(wanted_next(validator.at_home) & ~kept)
        is_spare = validator.over[card] == NOTHING
        for later in range(index, len(table_moves) if is_spare else 0):
            move = table_moves[later]
            if target_in(move) == card and not has(validator.at_home, card_in(move)):
                is_spare = False
        if is_spare:
            validator.play(move_of(card, HOME))
            line.append(move_of(card, HOME))
            kept = 0
        else:
            kept |= only(card)


class SolutionOptimizer:
    """Removes needless moves from a win, a few at each call of `run`.

    It starts from those of `moves` that can be played in the validator's `mode`. If they win,
    `is_win` is set, and `moves()` is a win at every stage of the work.
    """

    def __init__(self, position: Position, moves: list[int], mode: int) -> None:
        self.start = MoveValidator(position, mode)
        self.current = MoveValidator(position, mode)  # After the moves before `index`.
        self.trial = MoveValidator(position, mode)
        self.line = array("i", [*moves, NO_MOVE])  # Never empty, which Cython cannot view.
        self.played = array("i", [*moves, NO_MOVE])
        self.length = self.index = 0
        self.improved = False
        for move in moves:
            if self.trial.play(move):
                self.line[self.length] = move
                self.length += 1
        self.is_win = self.trial.is_won()

    def moves(self) -> list[int]:
        return [self.line[index] for index in range(self.length)]

    def run(self, budget: int) -> bool:
        """Try to do without each of the next `budget` moves. Says whether no more can go."""
        for _ in range(budget):
            if self.index == self.length:
                if not self.improved:
                    return True
                self.current.copy_from(self.start)
                self.index = 0
                self.improved = False
            if self._eliminate_next_move():
                self.improved = True
            else:
                self.current.play(self.line[self.index])
                self.index += 1
        return False

    def _eliminate_next_move(self) -> bool:
        """Try leaving the card where it is, or moving it straight to one of its next two stops.

        A card that stays on its host travels with it, which turns single moves into a run's move.
        """
        move = self.line[self.index]
        if target_in(move) == HOME and self.start.mode == NO_AUTO_MOVES:
            return False
        if self._try_instead(NO_MOVE, self.index) or self._move_run_whole():
            return True
        stop = self.index
        for _ in range(1 if self.start.mode == NO_AUTO_MOVES else 2):
            stop += 1
            while stop < self.length and card_in(self.line[stop]) != card_in(move):
                stop += 1
            if stop >= self.length:
                break
            if self._try_instead(self.line[stop], stop) or self._try_instead(NO_MOVE, stop):
                return True
        return False

    def _move_run_whole(self) -> bool:
        """Where a run goes to the cells a card at a time, try it on a host or in a space."""
        current, last = self.current, self.index
        head = card_in(self.line[last])
        if not current.moves_runs or target_in(self.line[last]) != CELL:
            return False
        while current.under[head] < FLOOR and last + 1 < self.length:
            lower = current.under[head]
            if self.line[last + 1] != move_of(lower, CELL) or not has(current.guests[lower], head):
                break
            head, last = lower, last + 1
        if last == self.index:
            return False
        for suit in range(4 if rank_of(head) < KINGS else 0):
            if self._try_instead(move_of(head, one_higher(head, suit)), last, last):
                return True
        return self._try_instead(move_of(head, FLOOR), last, last)

    def _try_instead(self, first: int, stop: int, all_until: int = 0) -> bool:
        """Play `first` in place of the card's moves up to `stop`, then what can be of the rest.

        Other cards' moves are left out too, up to `all_until`. If that wins, it is shorter,
        and becomes the win.
        """
        trial = self.trial
        card = card_in(self.line[self.index])
        count = 0
        if first != NO_MOVE and not self.current.allows(first):
            return False
        trial.copy_from(self.current)
        if first != NO_MOVE:
            trial.play(first)
            self.played[count] = first
            count += 1
        for index in range(self.index + 1, self.length):
            move = self.line[index]
            if index <= all_until or (index <= stop and card_in(move) == card):
                continue
            if trial.play(move):
                self.played[count] = move
                count += 1
            elif trial.mode == NO_AUTO_MOVES and self._is_left_behind(move):
                return False
        if not trial.is_won():
            return False
        for index in range(count):
            self.line[self.index + index] = self.played[index]
        self.length = self.index + count
        return True

    def _is_left_behind(self, move: int) -> bool:
        """Whether a move that could not be played was the card's one way home."""
        return target_in(move) == HOME and not has(self.trial.at_home, card_in(move))
