"""The independent check of every win, which replays it by the rules one move at a time.

It shares no state and no shortcut with the searches. The tests hold it to the engine.
"""

from baker.engine import Fill, Position
from baker.solver.kernel.bits import (
    card_in,
    card_of,
    has,
    is_within,
    next_in_suit,
    only,
    rank_of,
    suit_of,
    target_in,
)
from baker.solver.kernel.codes import (
    ALL_AUTO_MOVES,
    ALL_BITS,
    ALL_CARDS,
    CELL,
    FLOOR,
    HOME,
    NO_AUTO_MOVES,
    NOTHING,
)
from baker.solver.kernel.masks import masks_for


class MoveValidator:
    """A position that takes only legal moves, and makes the automatic ones after each.

    `mode` is `NO_AUTO_MOVES`, `AUTO_FINISH` or `ALL_AUTO_MOVES`.
    """

    def __init__(self, position: Position, mode: int) -> None:
        rules = position.rules
        masks = masks_for(rules)
        self.mode = mode
        self.moves_runs = rules.moves_runs
        self.spaces_take_any = rules.fill is Fill.ANY
        self.fillers = masks.fillers
        self.guests = masks.guests
        self.under = [HOME] * 52
        self.over = [NOTHING] * 56  # The entries after the cards' are written and never read.
        self.wanted = [0] * 4  # The card that each foundation takes next.
        self.at_home = ALL_CARDS
        self.spaces = self.free_cells = 0
        for pile in position.columns:
            lower = FLOOR
            for upper in pile:
                lower = self._deal(int(upper), lower)
            self.spaces += lower == FLOOR
        for cell in position.cells:
            if cell is None:
                self.free_cells += 1
            else:
                self._deal(int(cell), CELL)
        for suit in range(4):
            self.wanted[suit] = card_of(position.foundations[suit], suit)

    def _deal(self, card: int, target: int) -> int:
        self.under[card], self.over[target] = target, card
        self.at_home &= ~only(card)
        return card

    def copy_from(self, other: "MoveValidator") -> None:
        """Take the position of another validator of the same game."""
        for card in range(52):
            self.under[card] = other.under[card]
        for card in range(52):
            self.over[card] = other.over[card]
        for suit in range(4):
            self.wanted[suit] = other.wanted[suit]
        self.at_home, self.spaces, self.free_cells = other.at_home, other.spaces, other.free_cells

    def layout(self) -> bytes:
        """What each card lies on. It leaves out only the order of the columns and of the cells."""
        return bytes([self.under[card] for card in range(52)])

    def is_won(self) -> bool:
        return self.at_home == ALL_CARDS

    def allows(self, move: int) -> bool:
        """Whether the move is legal and changes the game."""
        card, target = card_in(move), target_in(move)
        if self.under[card] == HOME or self.under[card] == target:
            return False
        is_alone = self.over[card] == NOTHING
        if target == HOME:
            return is_alone and self.wanted[suit_of(card)] == card
        if target == CELL:
            return is_alone and self.free_cells > 0
        if target == FLOOR:
            fits = self.spaces > 0 and has(self.fillers, card)
        else:
            is_exposed = self.over[target] == NOTHING and self.under[target] <= FLOOR
            fits = is_exposed and has(self.guests[target], card)
        return fits and (is_alone or 0 < self.run_length(card) <= self._run_limit(target))

    def run_length(self, card: int) -> int:
        """How many cards move with `card`, itself included; 0 if they are not a run."""
        length = 1
        while self.over[card] != NOTHING:
            if not has(self.guests[card], self.over[card]):
                return 0
            card = self.over[card]
            length += 1
        return length

    def _run_limit(self, target: int) -> int:
        if not self.moves_runs:
            return 1
        spaces = self.spaces - (target == FLOOR) if self.spaces_take_any else 0
        return (self.free_cells + 1) << min(spaces, 4)  # No run has more than 13 cards.

    def play(self, move: int) -> bool:
        """Make the move, if it is allowed, and those that follow by themselves."""
        if not self.allows(move):
            return False
        self._put(card_in(move), target_in(move))
        if self.mode != NO_AUTO_MOVES:
            if self._can_finish():
                self._send_home(False)
            elif self.mode == ALL_AUTO_MOVES:
                self._send_home(True)
        return True

    def wins_by(self, moves: list[int]) -> bool:
        """Play all the moves. Says whether each was allowed, and the game is now won."""
        for move in moves:
            if not self.play(move):
                return False
        return self.is_won()

    def _put(self, card: int, target: int) -> None:
        source = self.under[card]
        self.over[source] = NOTHING
        self.under[card], self.over[target] = target, card
        self.spaces += (source == FLOOR) - (target == FLOOR)
        self.free_cells += (source == CELL) - (target == CELL)
        if target == HOME:
            self.wanted[suit_of(card)] = next_in_suit(card)
            self.at_home |= only(card)

    def _can_finish(self) -> bool:
        """Whether foundation moves alone would win."""
        at_home, before = self.at_home, ALL_BITS
        while at_home != before:
            before = at_home
            for suit in range(4):
                card = self.wanted[suit]
                while card < 52 and (self.over[card] == NOTHING or has(at_home, self.over[card])):
                    at_home |= only(card)
                    card = next_in_suit(card)
        return at_home == ALL_CARDS

    def _send_home(self, safe_only: bool) -> None:
        before = ALL_BITS
        while self.at_home != before:
            before = self.at_home
            for suit in range(4):
                card = self.wanted[suit]
                is_free = card < 52 and self.over[card] == NOTHING
                if is_free and (not safe_only or self._is_safe(card)):
                    self._put(card, HOME)

    def _is_safe(self, card: int) -> bool:
        return rank_of(card) < 2 or is_within(self.guests[card], self.at_home)
