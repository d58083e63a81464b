"""A scratch board for trying thousands of moves. What it finds is replayed on the engine."""

from collections.abc import Iterator

from baker.advice.layouts import CELL, HOME, TABLE, Shift, spell, supports
from baker.advice.rating.player import guests
from baker.engine import Fill, Position
from baker.engine.cards import DECK

_NOTHING = -1


class Board:
    __slots__ = ("free_cells", "guests", "over", "rules", "spaces", "under", "wanted")

    def __init__(self, position: Position) -> None:
        self.rules = position.rules
        self.guests = guests(position.rules)
        self.under = supports(position)
        # The three entries after the cards' are written to and never read.
        self.over = [_NOTHING] * (HOME + 1)
        for card, below in enumerate(self.under):
            self.over[below] = card
        # The card that each foundation takes next: 52 or more once it is full.
        self.wanted = [4 * rank + suit for suit, rank in enumerate(position.foundations)]
        self.free_cells = position.cells.count(None)
        self.spaces = position.columns.count(())

    def copy(self) -> "Board":
        twin = Board.__new__(Board)
        twin.rules, twin.guests = self.rules, self.guests
        twin.under, twin.over, twin.wanted = self.under[:], self.over[:], self.wanted[:]
        twin.free_cells, twin.spaces = self.free_cells, self.spaces
        return twin

    @property
    def layout(self) -> str:
        return spell(self.under)

    def allows(self, card: int, target: int) -> bool:
        """Whether the move is legal and changes something."""
        if self.under[card] in (HOME, target):
            return False
        alone = self.over[card] == _NOTHING
        if target == HOME:
            return alone and self.wanted[card & 3] == card
        if target == CELL:
            return alone and self.free_cells > 0
        if target == TABLE:
            fits = self.spaces > 0 and self.rules.fills(DECK[card])
        else:
            exposed = self.over[target] == _NOTHING and self.under[target] < CELL
            fits = exposed and card in self.guests[target]
        return fits and (alone or self._carries_run(card, target))

    def shifts(self) -> Iterator[Shift]:
        """Every legal move."""
        under, over = self.under, self.over
        ends = [card for card in range(52) if over[card] == _NOTHING and under[card] != HOME]
        tries = [(card, HOME) for card in self.wanted if card < 52]
        tries += [(card, host) for host in ends for card in self.guests[host]]
        if self.spaces:
            tries += [(card, TABLE) for card in (range(52) if self.rules.moves_runs else ends)]
        if self.free_cells:
            tries += [(card, CELL) for card in ends]
        return (shift for shift in tries if self.allows(*shift))

    def step(self, card: int, target: int, auto: bool) -> None:
        """Make an allowed move; with `auto`, the safe cards then go home."""
        self._put(card, target)
        if auto:
            self._send_home(safe_only=True)

    def finish(self) -> bool:
        """Send home all that will go. Whether that won."""
        self._send_home(safe_only=False)
        return min(self.wanted) >= 52

    def _carries_run(self, card: int, target: int) -> bool:
        if not self.rules.moves_runs:
            return False
        length = 1
        while (above := self.over[card]) != _NOTHING:
            if above not in self.guests[card]:
                return False
            card, length = above, length + 1
        spaces = self.spaces - (target == TABLE) if self.rules.fill is Fill.ANY else 0
        return length <= (self.free_cells + 1) << spaces

    def _put(self, card: int, target: int) -> None:
        source = self.under[card]
        self.under[card], self.over[source], self.over[target] = target, _NOTHING, card
        if source == TABLE:
            self.spaces += 1
        elif source == CELL:
            self.free_cells += 1
        if target == HOME:
            self.wanted[card & 3] += 4
        elif target == TABLE:
            self.spaces -= 1
        elif target == CELL:
            self.free_cells -= 1

    def _send_home(self, *, safe_only: bool) -> None:
        over, moved = self.over, True
        while moved:
            moved = False
            for card in self.wanted:
                if card < 52 and over[card] == _NOTHING and (not safe_only or self._is_safe(card)):
                    self._put(card, HOME)
                    moved = True

    def _is_safe(self, card: int) -> bool:
        if card >= 8:  # Aces and 2s are always safe.
            for guest in self.guests[card]:
                if self.under[guest] != HOME:
                    return False
        return True
