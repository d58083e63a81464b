"""A mutable position, in which the searches make and undo moves."""

from baker.engine import Fill, Position
from baker.solver.kernel.bits import (
    card_in,
    code_at,
    first_card_in,
    has,
    key_bits,
    move_of,
    offset_for,
    one_higher,
    only,
    suit_of,
    word_for,
)
from baker.solver.kernel.codes import (
    ALL_CARDS,
    AS_DEALT,
    CARDS_IN_A_WORD,
    CELL,
    FLOOR,
    HOME,
    NOTHING,
    ON_FLOOR,
)
from baker.solver.kernel.masks import masks_for
from baker.solver.kernel.nodes import NodeSet


class SearchState:
    """A position, stored as what each card lies on.

    `key` encodes that exactly, in three bits a card: 0 to 3 on the host of that suit, 4 on the
    floor of a column, 5 in a cell, 6 home, 7 on the card that it lay on at the start. It leaves out
    the order of the columns and of the cells, which makes no difference to the game.
    """

    def __init__(self, position: Position) -> None:
        rules = position.rules
        self.columns: int = min(rules.columns, 52)
        self.cells = min(rules.cells, 52)
        self.moves_runs = rules.moves_runs
        self.spaces_take_any = rules.fill is Fill.ANY
        masks = masks_for(rules)
        self.fillers: int = masks.fillers
        self.hosts = masks.hosts
        self.guests = masks.guests
        self.safe_after = masks.safe_after

        # Every card starts at home, and is dealt from there.
        self.under = [HOME] * 52
        self.over = [NOTHING] * 56
        self.column = [0] * 52  # For a card in a cell, its index in `in_cells`.
        self.height = [0] * 56  # For a card in a column, 1 more than the cards beneath it.
        self.top = [FLOOR] * 52
        self.bottom = [NOTHING] * 52
        self.in_cells = [0] * 52  # The cards in cells.
        self.home = [13] * 4
        self.key = [0] * 3
        self.word = [0] * 52  # Where in a key each card is.
        self.offset = [0] * 52
        self.card_bits = [0] * 52  # Each card's bits, as they stand in its word of the key.
        self.free_cells, self.spaces, self.in_play = self.cells, self.columns, 0
        self.at_home = ALL_CARDS  # This and the next three are sets of cards.
        self.parked = 0
        self.misfits = 0
        self.exposed = 0  # Those in cells are left out.
        self.lifted = [0] * 52  # For the use of `load`.
        self.origin = [0] * 52
        # Each move since `load`, and the card and column that it came from.
        self.log = [0] * 256
        self.log_source = [0] * 256
        self.log_column = [0] * 256
        # Since `load`: the count of moves, the count of cards moved, the set of columns changed.
        self.logged = self.cards_moved = self.changed = 0
        self.reloaded = ALL_CARDS  # The columns that `load` changed, until they are scored.

        for card in range(52):
            self.word[card], self.offset[card] = word_for(card), offset_for(card)
            self._mark(card, HOME)
        for pile in position.columns:
            lower = FLOOR
            for upper in pile:
                card = int(upper)
                self.origin[card] = lower
                self._deal(card, lower)
                lower = card
        for cell in position.cells:
            if cell is not None:
                self._deal(int(cell), CELL)

    def _deal(self, card: int, target: int) -> None:
        self._take(card)
        self._put(card, target, self._column_for(target))

    def node_in(self, nodes: NodeSet) -> int:
        """The node for this position. If it is new, it gets the number that `nodes.count` had."""
        return nodes.find(self.key[0], self.key[1], self.key[2])

    def load(self, nodes: NodeSet, node: int) -> None:
        """Become the position of `node`, by moving only the cards that differ."""
        a, b, c = nodes.word(node, 0), nodes.word(node, 1), nodes.word(node, 2)
        count = self._lift_changed(0, a, 0)
        count = self._lift_changed(1, b, count)
        count = self._lift_changed(2, c, count)
        for index in range(count):
            self._put_back(self.lifted[index], a, b, c)
        self.reloaded |= self.changed
        self.logged = self.cards_moved = self.changed = 0

    def _lift_changed(self, word: int, wanted: int, count: int) -> int:
        """Add to `lifted` the cards that differ in a word of the key, and the cards on them."""
        differences = self.key[word] ^ wanted
        while differences:
            card = CARDS_IN_A_WORD * word + first_card_in(differences)
            differences &= ~key_bits(7, self.offset[card])
            while self.under[card] != NOTHING:
                upper = card
                if self.under[card] <= FLOOR:
                    upper = self.top[self.column[card]]
                    self.changed |= only(self.column[card])
                self._take(upper)
                self.under[upper] = NOTHING
                self.lifted[count] = upper
                count += 1
        return count

    def _put_back(self, card: int, a: int, b: int, c: int) -> None:
        if self.under[card] != NOTHING:
            return
        word = self.word[card]
        code = code_at(a if word == 0 else b if word == 1 else c, self.offset[card])
        target = one_higher(card, code) if code < ON_FLOOR else FLOOR + code - ON_FLOOR
        if code == AS_DEALT:
            target = self.origin[card]
        if target < FLOOR:
            self._put_back(target, a, b, c)
        self._put(card, target, self._column_for(target))

    def _column_for(self, target: int) -> int:
        """The column that a card is about to be put in, which is added to `changed`."""
        if target > FLOOR:
            return 0
        column = 0 if target == FLOOR else self.column[target]
        while target == FLOOR and self.top[column] != FLOOR:
            column += 1
        self.changed |= only(column)
        return column

    def run_limit(self, free_cells: int, to_space: bool) -> int:
        """How long a run can be moved, if need be a card at a time."""
        return self.run_limit_with(free_cells, self.spaces - to_space)

    def run_limit_with(self, free_cells: int, spaces: int) -> int:
        if not self.spaces_take_any or spaces <= 0:
            return free_cells + 1
        return (free_cells + 1) << min(spaces, 4)

    def make_move(self, card: int, target: int) -> None:
        """Move `card` and whatever lies on it. The caller knows that the rules allow it."""
        source = self.under[card]
        self.log[self.logged] = move_of(card, target)
        self.log_source[self.logged] = source
        self.log_column[self.logged] = self.column[card]
        self.logged += 1
        if source <= FLOOR:
            self.changed |= only(self.column[card])
        column = self._column_for(target)
        self._take(card)
        length = self._put(card, target, column)
        self.cards_moved += length if self.moves_runs else 2 * length - 1

    def uncover(self, card: int) -> None:
        """Park the cards that lie on `card`. The caller knows that the cells have room."""
        while self.over[card] != NOTHING:
            self.make_move(self.top[self.column[card]], CELL)

    def undo(self) -> None:
        """Take back every move since `load`."""
        self.undo_to(0)
        self.cards_moved = self.changed = 0

    def undo_to(self, logged: int) -> None:
        """Take back all but the first `logged` moves since `load`."""
        while self.logged > logged:
            self.logged -= 1
            card = card_in(self.log[self.logged])
            self._take(card)
            self._put(card, self.log_source[self.logged], self.log_column[self.logged])

    def logged_moves(self) -> list[int]:
        """The moves made since `load`."""
        return [self.log[index] for index in range(self.logged)]

    def cover(self, card: int) -> int:
        """How many cards lie on `card`."""
        if self.under[card] > FLOOR:
            return 0
        return self.height[self.top[self.column[card]]] - self.height[card]

    def is_needed(self, card: int, at_home: int) -> bool:
        """Whether `card` may be missed as a host, with the cards `at_home` home.

        It is not if its guests are home. Nor is it if its `safe_after` cards are: a guest that
        would have gone onto it can then go home instead, and is not missed either.
        """
        return self.guests[card] & ~at_home != 0 and self.safe_after[card] & ~at_home != 0

    def _take(self, card: int) -> None:
        source = self.under[card]
        self.key[self.word[card]] ^= self.card_bits[card]
        self.misfits &= ~only(card)
        if source == HOME:
            self.home[suit_of(card)] -= 1
            self.in_play += 1
            self.at_home ^= only(card)
        elif source == CELL:
            self.free_cells += 1
            self.parked ^= only(card)
            last = self.in_cells[self.cells - self.free_cells]
            self.in_cells[self.column[card]] = last
            self.column[last] = self.column[card]
        else:
            column = self.column[card]
            self.exposed ^= only(self.top[column])
            self.top[column] = source
            if source == FLOOR:
                self.spaces += 1
                self.bottom[column] = NOTHING
            else:
                self.over[source] = NOTHING
                self.exposed |= only(source)

    def _put(self, card: int, target: int, column: int) -> int:
        """Put `card` and whatever lies on it on `target`, and return how many cards that is."""
        self.under[card] = target
        self._mark(card, target)
        if target == HOME:
            self.home[suit_of(card)] += 1
            self.in_play -= 1
            self.at_home |= only(card)
            return 1
        if target == CELL:
            self.column[card] = self.cells - self.free_cells
            self.in_cells[self.column[card]] = card
            self.free_cells -= 1
            self.parked |= only(card)
            return 1
        if target == FLOOR:
            self.spaces -= 1
            self.bottom[column] = card
        else:
            self.over[target] = card
            self.exposed ^= only(target)
        length = 1
        self.column[card], self.height[card] = column, self.height[target] + 1
        while self.over[card] != NOTHING:
            card = self.over[card]
            length += 1
            self.column[card], self.height[card] = column, self.height[target] + length
        self.top[column] = card
        self.exposed |= only(card)
        return length

    def _mark(self, card: int, target: int) -> None:
        """Enter in `key` and `misfits` that `card` lies on `target`."""
        if target >= FLOOR:
            code = ON_FLOOR + target - FLOOR
            is_misfit = target == FLOOR and not has(self.fillers, card)
        else:
            is_misfit = not has(self.hosts[card], target)
            code = AS_DEALT if is_misfit else suit_of(target)
        self.card_bits[card] = key_bits(code, self.offset[card])
        self.key[self.word[card]] |= self.card_bits[card]
        self.misfits |= only(card) if is_misfit else 0


class MisfitOrigins:
    """What each misfit of one deal lies on, to tell whether keys can be compared.

    A key says of a misfit only that it has not moved, so keys compare only within one deal.
    """

    def __init__(self) -> None:
        self.origin = [NOTHING] * 52  # What each misfit that has been met lies on.

    def admit(self, state: SearchState) -> bool:
        """Whether the state's keys compare with those of all the states admitted before."""
        for card in range(52):
            if has(state.misfits, card) and state.under[card] != FLOOR:
                if self.origin[card] not in (NOTHING, state.under[card]):
                    return False
                self.origin[card] = state.under[card]
        return True
