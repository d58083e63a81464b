"""A position that the search changes in place."""

from baker.engine import Fill, Position
from baker.engine.cards import DECK
from baker.solver.kernel.codes import CELL, FLOOR, HOME


class Table:
    """Where each card lies. `key` spells that out exactly, in three bits a card."""

    def __init__(self, position: Position, weights: list[int]) -> None:
        rules = position.rules
        self.one = 1
        self.weights = weights
        self.columns = rules.columns
        self.cells = rules.cells
        self.moves_runs = rules.moves_runs
        self.spaces_relay = rules.fill is Fill.ANY
        self.fillers = sum([1 << each for each in DECK if rules.fills(each)])
        self.hosts = [0] * 52
        self.guests = [0] * 52
        for guest in DECK:
            for host in DECK[guest.rank * 4 : guest.rank * 4 + 4]:
                if rules.builds(guest, host):
                    self.hosts[guest] |= 1 << host
                    self.guests[host] |= 1 << guest
        self.beneath = [0] * 52
        self.key = [0] * 3
        self.origin = [0] * 52
        self.under = [HOME] * 52
        self.column = [0] * 52
        self.level = [0] * 52
        self.price = [0] * 52
        self.top = [0] * 52
        self.height = [0] * 52
        self.home = [0] * 4
        self.over = [0] * 56
        self.log = [0] * 256
        self.moves = [0] * 1024
        self.logged = self.moved = 0
        for pile in position.columns:
            for upper, lower in zip(pile, (FLOOR, *pile), strict=False):
                self.under[upper] = self.origin[upper] = int(lower)
        for held in position.cells:
            if held is not None:
                self.under[held] = CELL
        self._arrange()

    def load(self, a: int, b: int, c: int) -> None:
        self.key[0], self.key[1], self.key[2] = a, b, c
        for card in range(52):
            code = self.key[card // 21] >> card % 21 * 3 & 7
            if code < 4:
                self.under[card] = (card | 3) + 1 + code
            else:
                self.under[card] = self.origin[card] if code == 7 else FLOOR + code - 4
        self._arrange()

    def _arrange(self) -> None:
        self.key[0] = self.key[1] = self.key[2] = self.gone = 0
        self.cost = self.logged = self.moved = 0
        self.free_cells, self.spaces, self.left = self.cells, self.columns, 52
        for suit in range(4):
            self.home[suit] = 0
        for column in range(self.columns):
            self.top[column], self.height[column] = FLOOR, 0
        for card in range(52):
            self.over[card] = -1
        for card in range(52):
            self.over[self.under[card]] = card
        column = 0
        for card in range(52):
            if self.under[card] == FLOOR:
                above = card
                while above >= 0:
                    following = self.over[above]
                    self._put(above, self.under[above], column)
                    above = following
                column += 1
            elif self.under[card] > FLOOR:
                self._put(card, self.under[card], 0)

    def _put(self, card: int, target: int, column: int) -> None:
        self.under[card], self.column[card], self.over[card] = target, column, -1
        code = 4 + target - FLOOR
        price = self.weights[0]
        if target == HOME:
            self.home[card & 3] += 1
            self.left -= 1
            self.gone |= self.one << card
            price = 0
        elif target == CELL:
            self.free_cells -= 1
            price += self.weights[1]
        else:
            self.top[column] = card
            self.level[card] = self.height[column]
            self.height[column] += 1
            if target == FLOOR:
                self.spaces -= 1
                self.beneath[card] = 0
                price += self.weights[2]
            else:
                self.over[target] = card
                self.beneath[card] = self.beneath[target] | self.one << target
                if self.hosts[card] >> target & 1:
                    code = target & 3
                else:
                    code = 7
                    price += self.weights[3]
                if self.beneath[card] & (self.one << (card & 60)) - 1:
                    price += self.weights[4]
        self.price[card] = price
        self.cost += price
        self.key[card // 21] |= self.one * code << card % 21 * 3

    def _take(self, card: int) -> None:
        source = self.under[card]
        self.cost -= self.price[card]
        self.key[card // 21] &= ~(self.one * 7 << card % 21 * 3)
        if source == HOME:
            self.home[card & 3] -= 1
            self.left += 1
            self.gone ^= self.one << card
        elif source == CELL:
            self.free_cells += 1
        else:
            self.top[self.column[card]] = source
            self.height[self.column[card]] -= 1
            self.over[source] = -1
            self.spaces += source == FLOOR

    def _shift(self, card: int, target: int, column: int) -> None:
        self.log[self.logged] = card | self.under[card] << 6 | self.column[card] << 12
        self.logged += 1
        self.moved += 1
        self._take(card)
        self._put(card, target, column)

    def play(self, move: int) -> None:
        card, target = move & 63, move >> 6
        column = 0
        if target < FLOOR:
            column = self.column[target]
        elif target == FLOOR:
            while self.height[column]:
                column += 1
        first = self.logged
        while self.over[card] >= 0:
            self._shift(self.top[self.column[card]], CELL, 0)
        last = self.logged
        self._shift(card, target, column)
        for index in range(last - 1, first - 1, -1):
            self._shift(self.log[index] & 63, self.top[column], column)
        self.moved -= last - first

    def settle(self) -> None:
        """Send home each card that nothing left on the table could lie on."""
        suit = idle = 0
        while idle < 4:
            card = self.home[suit] * 4 + suit
            if card < 52 and self.over[card] < 0 and not self.guests[card] & ~self.gone:
                self._shift(card, HOME, 0)
                idle = 0
            else:
                suit = (suit + 1) & 3
                idle += 1

    def undo(self) -> None:
        while self.logged:
            self.logged -= 1
            entry = self.log[self.logged]
            self._take(entry & 63)
            self._put(entry & 63, entry >> 6 & 63, entry >> 12)
        self.moved = 0

    def list_moves(self) -> int:
        count = 0
        for card in range(52):
            if self.under[card] != HOME and self.over[card] < 0:
                count = self._list_targets(count, card, 1)
                if self.home[card & 3] == card >> 2:
                    self.moves[count] = card | HOME << 6
                    count += 1
                if self.free_cells and self.under[card] != CELL:
                    self.moves[count] = card | CELL << 6
                    count += 1
                lower, length = card, 1
                while self.moves_runs and self.under[lower] < FLOOR and length <= self.free_cells:
                    if not self.hosts[lower] >> self.under[lower] & 1:
                        break
                    lower = self.under[lower]
                    length += 1
                    count = self._list_targets(count, lower, length)
        return count

    def _list_targets(self, count: int, card: int, length: int) -> int:
        for host in range((card | 3) + 1, min((card | 3) + 5, 52)):
            if self.hosts[card] >> host & 1 and self.under[host] <= FLOOR and self.over[host] < 0:
                self.moves[count] = card | host << 6
                count += 1
        if self.spaces and self.fillers >> card & 1 and self.under[card] != FLOOR:
            self.moves[count] = card | FLOOR << 6
            count += 1
        return count

    def score(self) -> int:
        score = self.cost
        for suit in range(4):
            card = self.home[suit] * 4 + suit
            if card < 52 and self.under[card] != CELL:
                score += self.weights[5] * (self.height[self.column[card]] - self.level[card] - 1)
        return score
