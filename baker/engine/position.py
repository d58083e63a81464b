"""Where every card is, and which moves the rules allow from there."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from baker.engine.cards import ACE, KING, Card
from baker.engine.errors import IllegalMoveError
from baker.engine.moves import Move, Place
from baker.engine.rules import Build, Fill, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text

Item = TypeVar("Item")
# The solver replays every win through `play`, and an enum's members are slow to look up.
_HOME, _CELL, _EMPTY = Place.HOME, Place.CELL, Place.EMPTY

_AT_HOME = QT_TRANSLATE_NOOP("Baker", "A card that is home stays there")
_COVERED = QT_TRANSLATE_NOOP("Baker", "The {card} is covered")
_ONE_CARD = QT_TRANSLATE_NOOP("Baker", "Only one card can move at once")
_RUN_LIMIT = QT_TRANSLATE_NOOP("Baker", "Only %n card(s) can move at once")
_NOT_A_RUN = QT_TRANSLATE_NOOP(
    "Baker", "The cards on the {card} are out of order, so it cannot move"
)
_HOME_NEEDS = QT_TRANSLATE_NOOP("Baker", "The {card} has to go home first")
_CELL_HOLDS_ONE = QT_TRANSLATE_NOOP("Baker", "A cell holds only one card")
_NO_CELLS = QT_TRANSLATE_NOOP("Baker", "This game has no cells")
_NO_FREE_CELL = QT_TRANSLATE_NOOP("Baker", "No cell is free")
_NO_EMPTY_COLUMN = QT_TRANSLATE_NOOP("Baker", "No column is empty")
_NOT_EMPTY = QT_TRANSLATE_NOOP("Baker", "That column is not empty")
_NEVER_FILLED = QT_TRANSLATE_NOOP("Baker", "An empty column cannot be filled")
_KINGS_ONLY = QT_TRANSLATE_NOOP("Baker", "Only a King can fill an empty column")
_NOT_A_HOST = QT_TRANSLATE_NOOP("Baker", "The {card} is not at the end of another column")
_NOTHING_ON_ACE = QT_TRANSLATE_NOOP("Baker", "Nothing goes on an Ace")
_BUILDS = {
    Build.ANY_SUIT: QT_TRANSLATE_NOOP("Baker", "The {card} takes only a card one rank lower"),
    Build.SAME_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "The {card} takes only the next lower card of its own suit"
    ),
    Build.ALTERNATE_COLOURS: QT_TRANSLATE_NOOP(
        "Baker", "The {card} takes only a card one rank lower, of the other colour"
    ),
}


@dataclass(frozen=True)
class Position:
    """An immutable arrangement of the deck. Get one from `deal` or `parse_board`.

    Each column ends with its exposed card. `foundations` has the top rank for each suit, or 0.
    """

    rules: Rules
    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...]

    @property
    def is_won(self) -> bool:
        return sum(self.foundations) == 4 * KING

    def is_home(self, card: Card) -> bool:
        return card >> 2 < self.foundations[card & 3]

    def column_of(self, card: Card) -> int | None:
        """The index of the column that holds `card`; None if it is in a cell or home."""
        for index, column in enumerate(self.columns):
            if card in column:
                return index
        return None

    def run_from(self, card: Card) -> tuple[Card, ...]:
        """`card` and the cards lying on it in its column."""
        return self._locate(card)[1]

    def exposed(self) -> list[Card]:
        """The cards in cells and at the ends of columns."""
        in_cells = [card for card in self.cells if card is not None]
        return in_cells + [column[-1] for column in self.columns if column]

    def run_limit(self, *, to_empty_column: bool = False) -> int:
        """How many cards can move as one."""
        if not self.rules.moves_runs:
            return 1
        spare = self.columns.count(()) - to_empty_column if self.rules.fill is Fill.ANY else 0
        return (self.cells.count(None) + 1) << max(spare, 0)

    def legal_moves(self) -> list[Move]:
        """Every move that changes the game, each once.

        Carrying a card from cell to cell, or a whole column to an empty one, is allowed by
        `play` but changes nothing, so it is not listed.
        """
        return list(self._legal_moves())

    def has_legal_move(self) -> bool:
        return next(self._legal_moves(), None) is not None

    def play(self, move: Move) -> "Position":
        """The position after `move` alone, with no automatic moves. Raises `IllegalMoveError`."""
        card, target, slot = move
        source, run = self._locate(card)
        reason = _refusal(self, move, run)
        if reason is not None:
            raise IllegalMoveError(reason)
        columns, cells, foundations = list(self.columns), self.cells, self.foundations
        if target is _HOME:
            foundations = _replaced(foundations, card & 3, (card >> 2) + 1)
        elif target is _CELL:
            cells = _replaced(cells, cells.index(None) if slot is None else slot, card)
        elif target is _EMPTY:
            columns[columns.index(()) if slot is None else slot] = run
        else:
            columns[self._column_ending(target)] += run
        if source is None:
            cells = _replaced(cells, self.cells.index(card), None)
        else:
            columns[source] = columns[source][: -len(run)]
        return Position(self.rules, tuple(columns), cells, foundations)

    def _locate(self, card: Card) -> tuple[int | None, tuple[Card, ...]]:
        """`column_of` and `run_from` at once. It looks first at the exposed cards, for speed."""
        index = self._column_ending(card)
        if index >= 0:
            return index, (card,)
        source = None if card in self.cells else self.column_of(card)
        if source is None:
            return None, (card,)
        column = self.columns[source]
        return source, column[column.index(card) :]

    def _column_ending(self, card: Card | Place) -> int:
        """The index of the column whose exposed card is `card`, or -1."""
        for index, column in enumerate(self.columns):
            if column and column[-1] == card:
                return index
        return -1

    def _legal_moves(self) -> Iterator[Move]:
        rules = self.rules
        hosts = [column[-1] for column in self.columns if column]
        has_empty_column, has_cell = () in self.columns, None in self.cells
        limit_to_empty = self.run_limit(to_empty_column=True)
        for card, length, source in self._movable():
            if length == 1 and self.foundations[card.suit] == card.rank - 1:
                yield Move(card, Place.HOME)
            yield from (Move(card, host) for host in hosts if rules.builds(card, host))
            fits_empty = has_empty_column and length <= limit_to_empty and rules.fills(card)
            if fits_empty and length != len(source):
                yield Move(card, Place.EMPTY)
            if has_cell and length == 1 and source:
                yield Move(card, Place.CELL)

    def _movable(self) -> Iterator[tuple[Card, int, tuple[Card, ...]]]:
        """Each card that can be lifted, the length of its run, and its column (empty in a cell)."""
        yield from ((card, 1, ()) for card in self.cells if card is not None)
        limit = self.run_limit()
        for column in self.columns:
            for length in range(1, min(limit, len(column)) + 1):
                if length > 1 and not self.rules.builds(column[1 - length], column[-length]):
                    break
                yield column[-length], length, column


def _replaced(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def lift_refusal(position: Position, card: Card) -> Text | None:
    """Why `card` cannot be picked up, wherever it might go; None if it can."""
    return _lift_refusal(position, card, position.run_from(card))


def _lift_refusal(position: Position, card: Card, run: tuple[Card, ...]) -> Text | None:
    if position.is_home(card):
        return Text(_AT_HOME)
    if len(run) == 1:
        return None
    if not position.rules.moves_runs:
        is_run = all(map(position.rules.builds, run[1:], run))
        return Text(_ONE_CARD) if is_run else Text(_COVERED, card=card)
    if not all(map(position.rules.builds, run[1:], run)):
        return Text(_NOT_A_RUN, card=card)
    return None


def refusal(position: Position, move: Move) -> Text | None:
    """Why `move` is illegal; None if it is legal."""
    return _refusal(position, move, position.run_from(move.card))


def _refusal(position: Position, move: Move, run: tuple[Card, ...]) -> Text | None:
    card, target, slot = move
    reason = _lift_refusal(position, card, run)
    if reason is not None:
        return reason
    if target is _HOME:
        return _home_refusal(position, card, len(run))
    if target is _CELL:
        return _cell_refusal(position, slot, len(run))
    if isinstance(target, Card):
        reason = _build_refusal(position, run, target)
    else:
        reason = _empty_column_refusal(position, move)
    if reason is not None or len(run) == 1:
        return reason
    return length_refusal(position, len(run), to_empty_column=target is _EMPTY)


def length_refusal(position: Position, length: int, *, to_empty_column: bool) -> Text | None:
    """Why a run of this length cannot move as one; None if it can."""
    limit = position.run_limit(to_empty_column=to_empty_column)
    if length <= limit:
        return None
    return Text(_ONE_CARD) if limit == 1 else Text(_RUN_LIMIT, n=limit)


def _home_refusal(position: Position, card: Card, length: int) -> Text | None:
    if card >> 2 != position.foundations[card & 3]:
        return Text(_HOME_NEEDS, card=Card.of(position.foundations[card.suit] + 1, card.suit))
    return Text(_COVERED, card=card) if length > 1 else None


def _cell_refusal(position: Position, slot: int | None, length: int) -> Text | None:
    cells = position.cells
    if not cells:
        return Text(_NO_CELLS)
    if length > 1 or (slot is not None and (slot, None) not in enumerate(cells)):
        return Text(_CELL_HOLDS_ONE)
    return None if None in cells else Text(_NO_FREE_CELL)


def _empty_column_refusal(position: Position, move: Move) -> Text | None:
    empty = [index for index, column in enumerate(position.columns) if not column]
    if not position.rules.fills(move.card):
        return Text(_KINGS_ONLY if position.rules.fill is Fill.KING else _NEVER_FILLED)
    if move.slot is not None and move.slot not in empty:
        return Text(_NOT_EMPTY)
    return None if empty else Text(_NO_EMPTY_COLUMN)


def _build_refusal(position: Position, run: tuple[Card, ...], host: Card) -> Text | None:
    if host == run[-1] or position._column_ending(host) < 0:
        return Text(_NOT_A_HOST, card=host)
    if position.rules.builds(run[0], host):
        return None
    if host.rank == ACE:
        return Text(_NOTHING_ON_ACE)
    return Text(_BUILDS[position.rules.build], card=host)
