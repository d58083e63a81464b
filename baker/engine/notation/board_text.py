"""Board text: written in one exact form, and read in many. `boards` has the reader."""

from typing import TYPE_CHECKING

from baker.engine.cards import ACE, RANK_LETTERS, SUIT_LETTERS, Card
from baker.engine.errors import InputError
from baker.engine.position import Position
from baker.engine.rules import GAMES, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text, joined

if TYPE_CHECKING:
    from baker.engine.notation.boards.readings import BoardReading
    from baker.engine.notation.boards.scanner import ScannedBoard

_TWICE = QT_TRANSLATE_NOOP("Baker", "Line {line}: {card} appears twice, also on line {first}")
_ALSO_HOME = QT_TRANSLATE_NOOP("Baker", "Line {line}: {card} appears twice, also on its foundation")
_MORE_TWICE = QT_TRANSLATE_NOOP("Baker", "Also there twice: {cards}")
_MISSING = QT_TRANSLATE_NOOP("Baker", "Missing from the board: {cards}")
_WOULD_FIT = QT_TRANSLATE_NOOP("Baker", "{fault}. It would fit {games}")
_GAME_AND_ID = QT_TRANSLATE_NOOP("Baker", "{game} ({id})")

# So many doubled cards are given with their lines, and any more in a list.
_MOST_LOCATED = 3


class WrongCardsError(InputError):
    """The piles fit the game, but do not hold each card once. So they are no legal position."""

    def __init__(self, text: Text, piles: Position) -> None:
        super().__init__(text)
        self.piles = piles


def format_board(position: Position) -> str:
    """The position as board text, which Freecell Solver reads too."""
    tops = "0" + RANK_LETTERS
    homes = (f"{suit}-{tops[position.foundations[SUIT_LETTERS.index(suit)]]}" for suit in "HCDS")
    lines = [["Foundations:", *homes]]
    if position.cells:
        lines.append(["Freecells:", *(str(card or "-") for card in position.cells)])
    lines += [[":", *map(str, column)] for column in position.columns]
    return "".join(" ".join(line) + "\n" for line in lines)


def parse_board(text: str | bytes, rules: Rules) -> Position:
    """Read a board of the given game. Raises `InputError` with the line and the cause."""
    board = _scan(text)
    reading = board.reading(rules)
    try:
        return _position(reading)
    except InputError as fault:
        is_in_doubt = reading.fits and reading.fault is not None
        others = [] if is_in_doubt else _candidates([*map(board.reading, GAMES.values())])
        fitting = (each.rules for each in others if each.fault is None)
        games = [Text(_GAME_AND_ID, game=Text(other.name), id=other.id) for other in fitting]
        if games:
            raise InputError(Text(_WOULD_FIT, fault=fault.text, games=games)) from None
        raise


def parse_any_board(text: str | bytes, likely: Rules) -> dict[Rules, Position | InputError]:
    """Each game that the board could be, with its position, or its refusal if it is unclear there.

    Raises the refusal if the board is unclear in the `likely` game or, if it cannot be that one,
    in most of them. If it fits no game, raises the most telling fault.
    """
    readings = list(map(_scan(text).reading, dict.fromkeys([*GAMES.values(), likely])))
    found = _candidates(readings) or [min(readings, key=lambda each: _distance(each, likely))]
    deciding = [each for each in found if each.rules == likely] or found
    unclear = [each for each in deciding if each.fault]
    if len(unclear) > len(deciding) / 2:
        _position(unclear[0])  # It raises, with all that is wrong.
    return {each.rules: InputError(each.fault) if each.fault else _position(each) for each in found}


def text_after_board(text: str | bytes) -> str:
    """The sentence or the solution under a board, if it has one."""
    return _scan(text).text_after


def has_every_card(text: str | bytes) -> bool:
    """Whether the text is a board that lacks no card but Aces, which some games deal home."""
    try:
        return all(card.rank == ACE for card in _scan(text).divisions[0].absent)
    except InputError:
        return False


def _scan(text: str | bytes) -> "ScannedBoard":
    from baker.engine.notation.boards.scanner import scan_board  # Most launches read no board.

    return scan_board(text)


def _candidates(readings: "list[BoardReading]") -> "list[BoardReading]":
    """The readings of the games that the board could be, be they clear or in doubt."""
    whole = [r for r in readings if not any(r.flaws[:-1]) and r.rules.allows_home(r.foundations)]
    best = [each for each in whole if not each.flaws.is_implausible] or whole
    # Marked cells rule out only the games that are sure to have read the same ones.
    marked = [each.division.cells for each in best if each.marks_every_cell]
    best = [r for r in best if r.marks_every_cell or r.fault or r.division.cells not in marked]
    return [each for each in best if each.rules.cells or len(each.division.cells or ()) < 2] or best


def _distance(reading: "BoardReading", likely: Rules) -> tuple[object, ...]:
    """Least for the game whose refusal tells the most: one that fits, and then one in doubt."""
    is_sound = reading.fault is None and not reading.division.wrong_cards
    lacks_aces = not reading.rules.allows_home(reading.foundations)
    return reading.flaws[:3], lacks_aces, reading.flaws, is_sound, reading.rules != likely


def _position(reading: "BoardReading") -> Position:
    """Raises `InputError`, with all that is wrong."""
    doubled, missing = _doubled(reading), reading.missing
    faults = list(doubled.values())[:_MOST_LOCATED]
    if len(doubled) > _MOST_LOCATED:
        faults.append(Text(_MORE_TWICE, cards=list(doubled)[_MOST_LOCATED:]))
    if reading.fault is not None:
        faults.append(reading.fault)
    # The board of another game lacks the Aces that it deals home.
    is_other_game = reading.fault and len(missing) > 1 and all(c.rank == ACE for c in missing)
    if missing and not is_other_game:
        faults.append(Text(_MISSING, cards=missing))
    if reading.tableau is None or reading.fault is not None:
        raise InputError(joined(faults))
    piles = Position(reading.rules, reading.tableau.columns, reading.cells, reading.foundations)
    if faults:
        raise WrongCardsError(joined(faults), piles)
    return piles


def _doubled(reading: "BoardReading") -> dict[Card, Text]:
    """Each card that is there more than once, with the sentence that says where."""
    seen: dict[Card, int] = {}
    doubled: dict[Card, Text] = {}
    for number, card in reading.division.placed:
        if card in seen:
            doubled.setdefault(card, Text(_TWICE, line=number, card=card, first=seen[card]))
        elif card.rank <= reading.division.foundations.get(card.suit, 0):
            doubled[card] = Text(_ALSO_HOME, line=number, card=card)
        seen.setdefault(card, number)
    return doubled
