"""A game that is played for a result: its tree, its cursor, and what is known of it."""

import hashlib
import zlib
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto

from baker.engine import Position, Rules, format_board
from baker.engine.rules import rules_key
from baker.engine.steps import take_step
from baker.engine.tree import GameTree, Node, TreeCursor
from baker.storage.files.stamps import stamp_after
from baker.storage.record.help import NO_HELP, HelpUsed
from baker.storage.record.results import Details, GameResult, new_id


class GamePlace(StrEnum):
    """A kind of game. A new game takes the place only of one of its own kind and rules."""

    DEAL = auto()
    DAILY = auto()
    BOARD = auto()  # pasted or opened
    TOUR = auto()


def place_for(deal: int | None, daily: date | None, *, is_tour: bool) -> GamePlace:
    if is_tour:
        return GamePlace.TOUR
    if deal is None:
        return GamePlace.BOARD
    return GamePlace.DEAL if daily is None else GamePlace.DAILY


@dataclass(eq=False)
class SavedGame:
    """A game that is played for a result, as it is kept in a file."""

    cursor: TreeCursor
    deal: int | None  # None for a board from elsewhere, which stays out of the statistics
    daily: date | None = None
    is_late: bool = False  # a daily deal whose first move was made after its day
    is_repeat: bool = False  # it was restarted
    is_tour: bool = False  # it was begun from its game's tour
    id: str = field(default_factory=new_id)
    started: bool = False  # the player has made a move; Undo and Restart do not take that back
    stamp: int = 0  # of the player's last move in it, or else of its deal
    milliseconds: int = 0
    dropped_milliseconds: int = 0  # what Restart took off the clock
    undos: int = 0
    help: HelpUsed = NO_HELP
    # For a copy of a position: the fingerprints of the starts of the games that it came from.
    origins: tuple[str, ...] = ()
    level: str = ""
    par: int | None = None
    unwinnable: bool = False
    details: Details = field(default_factory=Details)
    end: Node | None = None  # where it was won or given up
    result: GameResult | None = None
    files: set[str] = field(default_factory=set)  # whose content it holds

    @property
    def tree(self) -> GameTree:
        return self.cursor.tree

    @property
    def rules(self) -> Rules:
        return self.tree.start.rules

    @property
    def key(self) -> str:
        return rules_key(self.rules)

    @property
    def place(self) -> GamePlace:
        return place_for(self.deal, self.daily, is_tour=self.is_tour)

    @property
    def finished(self) -> bool:
        return self.end is not None

    @property
    def is_under_way(self) -> bool:
        return self.started and not self.finished

    @property
    def is_given_up(self) -> bool:
        return self.result is not None and not self.result.is_finish

    def reopen(self) -> None:
        """Go on with a game that was given up. That ending stays in the archive."""
        self.end = self.result = None
        self.details = Details().with_fewest_of(self.details)
        self.files = {name for name in self.files if not name.startswith("archive/")}

    def is_copy_of(self, other: "SavedGame") -> bool:
        return (self.id, self.tree.start) == (other.id, other.tree.start)

    def note_move(self) -> None:
        """Stamp the game as moved in now. Of two copies, the later says where the game stands."""
        self.stamp = stamp_after(self.stamp)


def fingerprint(position: Position) -> str:
    """A hash of the position that ignores automatic moves, house rules and the piles' order."""
    settled = take_step(position, None, auto=True).position
    cells = sorted(card for card in settled.cells if card is not None)
    piles = [position.rules.id.encode(), bytes(cells), *sorted(map(bytes, settled.columns))]
    return hashlib.blake2b(b"\xff".join(piles), digest_size=8).hexdigest()


def format_2_fingerprint(start: Position) -> str:
    board = format_board(take_step(start, None, auto=True).position)
    return f"{rules_key(start.rules)} {zlib.crc32(board.encode()):08x}"
