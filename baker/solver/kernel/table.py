"""A position that the search changes in place."""

from baker.engine import Fill, Position
from baker.solver.kernel.codes import CELL, FLOOR, HOME, NOTHING
from baker.solver.kernel.masks import masks_for

ONE = 1  # Compiled, this has 64 bits; a literal would have 32.


class Table:
    """Where each card lies.

    `key` spells that out exactly, in three bits a card: 0 to 3 on the host of that suit, 4 on
    the floor of a column, 5 in a cell, 6 home, 7 on the card that it lay on at the start. It
    leaves out the order of the columns and of the cells, which makes no difference to the game.
    """

    def __init__(self, position: Position) -> None:
        rules = position.rules
        self.columns = min(rules.columns, 52)
        self.cells = min(rules.cells, 52)
        self.moves_runs = rules.moves_runs
        self.spaces_relay = rules.fill is Fill.ANY
        masks = masks_for(rules)
        self.fillers = masks.fillers
        self.hosts = masks.hosts
        self.guests = masks.guests
        self.escorts = masks.escorts

        self.under = [HOME] * 52
        self.over = [NOTHING] * 56
        self.column = [0] * 52
        self.top = [FLOOR] * 52
        self.bottom = [NOTHING] * 52
        self.held = [0] * 52  # The cards in cells.
        self.home = [0] * 4
        self.key = [0] * 3
        self.log = [0] * 256  # For each shift: card | source << 6 | column << 12 | target << 18.
        self.free_cells = self.spaces = self.left = 0
        self.gone = self.misfits = self.exposed = 0  # Sets of cards. `exposed` omits the cells.
        self.logged = self.moved = self.changed = 0  # Since `load`: shifts, cards, columns.

        self.origin = [0] * 52
        for pile in position.columns:
            for upper, lower in zip(pile, (FLOOR, *pile), strict=False):
                self.under[int(upper)] = self.origin[int(upper)] = int(lower)
        for parked in position.cells:
            if parked is not None:
                self.under[int(parked)] = CELL
        self._lay_out()

    def load(self, a: int, b: int, c: int) -> None:
        """Become the position that has this key."""
        for card in range(21):
            self.under[card] = self._decode(card, a >> 3 * card)
            self.under[card + 21] = self._decode(card + 21, b >> 3 * card)
        for card in range(10):
            self.under[card + 42] = self._decode(card + 42, c >> 3 * card)
        self._lay_out()

    def _decode(self, card: int, word: int) -> int:
        code = word & 7
        if code == 7:
            return self.origin[card]
        return (card | 3) + 1 + code if code < 4 else FLOOR + code - 4

    def _lay_out(self) -> None:
        """Work out everything else from `under`."""
        self.key[0] = self.key[1] = self.key[2] = 0
        self.gone = self.misfits = self.exposed = 0
        self.free_cells, self.spaces, self.left = self.cells, self.columns, 52
        for suit in range(4):
            self.home[suit] = 0
        for column in range(self.columns):
            self.top[column], self.bottom[column] = FLOOR, NOTHING
        for card in range(52):
            self.over[card] = NOTHING
        for card in range(52):
            self.over[self.under[card]] = card
        for card in range(52):
            if self.under[card] >= FLOOR:
                self._put(card, self.under[card], self.columns - self.spaces)
            else:
                self._mark(card, self.under[card])
        self.logged = self.moved = self.changed = 0

    def first_space(self) -> int:
        column = 0
        while self.top[column] != FLOOR:
            column += 1
        return column

    def run_limit(self, free_cells: int, to_space: bool) -> int:
        """How long a run can be moved, if need be a card at a time."""
        if not self.spaces_relay or self.spaces <= to_space:
            return free_cells + 1
        return (free_cells + 1) << min(self.spaces - to_space, 4)

    def shift(self, card: int, target: int) -> None:
        """Move `card` and whatever lies on it. The caller knows that the rules allow it."""
        source = self.under[card]
        self.log[self.logged] = card | source << 6 | self.column[card] << 12 | target << 18
        self.logged += 1
        if source <= FLOOR:
            self.changed |= ONE << self.column[card]
        column = 0
        if target <= FLOOR:
            column = self.first_space() if target == FLOOR else self.column[target]
            self.changed |= ONE << column
        self._take(card)
        length = self._put(card, target, column)
        self.moved += length if self.moves_runs else 2 * length - 1

    def undo(self) -> None:
        """Take back every shift since `load`."""
        while self.logged:
            self.logged -= 1
            entry = self.log[self.logged]
            self._take(entry & 63)
            self._put(entry & 63, entry >> 6 & 63, entry >> 12 & 63)
        self.moved = self.changed = 0

    def _take(self, card: int) -> None:
        source = self.under[card]
        self.key[card // 21] &= ~(ONE * 7 << card % 21 * 3)
        self.misfits &= ~(ONE << card)
        if source == HOME:
            self.home[card & 3] -= 1
            self.left += 1
            self.gone ^= ONE << card
        elif source == CELL:
            self.free_cells += 1
            last = self.held[self.cells - self.free_cells]
            self.held[self.column[card]] = last
            self.column[last] = self.column[card]
        else:
            column = self.column[card]
            self.exposed ^= ONE << self.top[column]
            self.top[column] = source
            if source == FLOOR:
                self.spaces += 1
                self.bottom[column] = NOTHING
            else:
                self.over[source] = NOTHING
                self.exposed |= ONE << source

    def _put(self, card: int, target: int, column: int) -> int:
        """Returns how many cards were put down."""
        self.under[card] = target
        self._mark(card, target)
        if target == HOME:
            self.home[card & 3] += 1
            self.left -= 1
            self.gone |= ONE << card
            return 1
        if target == CELL:
            self.column[card] = self.cells - self.free_cells
            self.held[self.column[card]] = card
            self.free_cells -= 1
            return 1
        if target == FLOOR:
            self.spaces -= 1
            self.bottom[column] = card
        else:
            self.over[target] = card
            self.exposed ^= ONE << target
        length = 1
        self.column[card] = column
        while self.over[card] != NOTHING:
            card = self.over[card]
            self.column[card] = column
            length += 1
        self.top[column] = card
        self.exposed |= ONE << card
        return length

    def _mark(self, card: int, target: int) -> None:
        """Enter in `key` and `misfits` that `card` lies on `target`."""
        if target >= FLOOR:
            code = 4 + target - FLOOR
            is_misfit = target == FLOOR and not self.fillers >> card & 1
        else:
            is_misfit = not self.hosts[card] >> target & 1
            code = 7 if is_misfit else target & 3
        self.key[card // 21] |= ONE * code << card % 21 * 3
        self.misfits |= ONE * is_misfit << card
