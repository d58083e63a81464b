"""The entries of the log: results, resets, bookmarks, and the help that was given."""

import math
import os
from datetime import date, datetime
from enum import StrEnum
from typing import Annotated

import msgspec
from msgspec.structs import replace

from baker.engine import MAX_DEAL
from baker.storage.record.help import Help, HelpUsed

Count = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
DealNumber = Annotated[int, msgspec.Meta(ge=1, le=MAX_DEAL)]
Moment = Annotated[datetime, msgspec.Meta(tz=True)]
Day = date  # Inside an entry, the name `date` is taken by a field.
ALL_GAMES = "all"


class Outcome(StrEnum):
    """How a game ended."""

    WON = "won"
    LOST = "lost"
    UNWINNABLE = "unwinnable"  # given up, and proved lost from the start
    SHOWN = "shown"  # finished by Show solution


# A crash, a late verdict or a second computer can log one game twice. The higher outcome stands.
_STANDING = {Outcome.LOST: 0, Outcome.UNWINNABLE: 1, Outcome.SHOWN: 2, Outcome.WON: 3}
# Statistics ask these of every result, and an enum's members are slow to look up.
_WON, _SOLUTION = Outcome.WON, Help.SOLUTION.value


def most_for_two_stars(fewest: int) -> int:
    """One and a half times the fewest known table moves, rounded up."""
    return (3 * fewest + 1) // 2


class Details(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A game's table moves, and the fewest known for its deal. Each may be unknown."""

    table_moves: Count | None = None  # of the line that ended the game
    fewest: Count | None = None  # table moves in the shortest win known of the deal
    is_fewest_proved: bool = False
    keeps_second_star: bool = False  # It was earned against a longer win than is known now.

    @property
    def stars(self) -> int:
        """The stars for a win with these counts."""
        own, fewest = self.table_moves, self.fewest
        if own is None or fewest is None:
            return 1
        if own == fewest and self.is_fewest_proved:
            return 3
        return 2 if own <= most_for_two_stars(fewest) or self.keeps_second_star else 1

    @property
    def may_gain_star(self) -> bool:
        """Whether the fewest are unknown, or else equal to these moves and not yet proved."""
        own = self.table_moves
        return own is not None and not self.is_fewest_proved and self.fewest in (None, own)

    def with_fewest(self, fewest: int | None, is_proved: bool = False) -> "Details":
        """These counts, with the shorter of the two wins. A proof of the same number is kept."""
        if fewest is None or (self.fewest is not None and self.fewest < fewest):
            return self
        is_proved |= self.is_fewest_proved and fewest == self.fewest
        return replace(self, fewest=fewest, is_fewest_proved=is_proved).with_stars_of(self)

    def with_stars_of(self, other: "Details") -> "Details":
        """These counts, with a star that other counts of the same win had. None is taken back."""
        return replace(self, keeps_second_star=True) if self.stars == 1 < other.stars else self

    def with_fewest_of(self, other: "Details") -> "Details":
        return self.with_fewest(other.fewest, other.is_fewest_proved)


class JournalEntry(msgspec.Struct, array_like=True, frozen=True, gc=False):
    """An entry of a journal. In a file it is a list: its tag, then its fields in order."""


class GameResult(JournalEntry, frozen=True, tag="result"):
    """The log's entry for a game that has ended."""

    id: str
    date: Moment
    game: str  # the key of its rules
    deal: DealNumber | None  # None for a board from elsewhere, which stays out of the statistics
    outcome: Outcome
    milliseconds: Count
    moves: Count  # those home too. The window shows it only if the table moves are not known.
    undos: Count
    help: HelpUsed
    daily: Day | None  # the date whose daily deal this was
    # The defaults are for format 1, which did not know these.
    is_late: bool = False  # a daily deal whose first move was made after its day
    is_repeat: bool = False  # not the first attempt at the deal
    is_archived: bool = False
    level: str = ""
    par: Count | None = None
    details: Details = Details()
    is_won_before: bool = False  # so it changes no streak and no level
    is_rising: bool = False  # it counts towards its game's rising level
    stamp: Count = 0

    @property
    def is_finish(self) -> bool:
        return self.outcome in (Outcome.WON, Outcome.SHOWN)

    @property
    def is_unaided(self) -> bool:
        return not self.help

    @property
    def is_own_win(self) -> bool:
        """A win of a numbered deal whose time and moves owe nothing to Show solution."""
        return self.outcome is _WON and self.deal is not None and _SOLUTION not in self.help

    @property
    def can_be_record(self) -> bool:
        """Whether it may set a best time or the fewest moves: an unaided first attempt's win."""
        return self.outcome is _WON and self.deal is not None and not (self.help or self.is_repeat)

    @property
    def stars(self) -> int:
        return self.details.stars if self.outcome is _WON else 0

    @property
    def is_perfect(self) -> bool:
        """Three stars without help."""
        return self.stars == 3 and not self.help

    @property
    def is_daily_win(self) -> bool:
        """A daily deal that was won in time for the streak."""
        return self.daily is not None and self.outcome is _WON and not self.is_late

    def joined(self, other: "GameResult") -> "GameResult":
        """The entry that stands, of two about one game.

        It has the help of both, and the solver's late answers, whichever computer found each.
        """
        first, second = (other, self) if other.rank > self.rank else (self, other)
        details = first.details.with_fewest_of(second.details)
        if first.ending == second.ending and details.table_moves is None:
            details = replace(details, table_moves=second.details.table_moves)
        if second.outcome is _WON:
            details = details.with_stars_of(second.details)
        # A game that was given up, and later won, takes the place of the win.
        stamps = (each.stamp for each in (self, other) if each.is_finish == first.is_finish)
        return replace(
            first,
            help=first.help.plus(second.help),
            is_repeat=first.is_repeat or second.is_repeat,
            level=first.level or second.level,
            par=first.par or second.par,
            details=details,
            is_won_before=first.is_won_before or second.is_won_before,
            is_rising=first.is_rising or second.is_rising,
            stamp=min(filter(None, stamps), default=0),
        )

    @property
    def ending(self) -> tuple[datetime, int, int]:
        """What tells two endings of one game apart, as when it ended on two computers."""
        return self.date, self.milliseconds, self.moves

    @property
    def rank(self) -> tuple[float, ...]:
        """The key by which an ending stands: the better outcome, the shorter win, the earlier."""
        own = self.details.table_moves
        length = math.inf if own is None or self.outcome is not _WON else own
        standing, moment = _STANDING[self.outcome], self.date.timestamp()
        return standing, -length, -moment, self.milliseconds, self.moves


class Reset(JournalEntry, frozen=True, tag="hide"):
    """A reset of the statistics. It names its results, so it hides none that it never saw.

    A large reset is several entries with one id.
    """

    id: str
    game: str  # or `ALL_GAMES`
    results: tuple[str, ...]
    stamp: Count = 0


class ResetUndone(JournalEntry, frozen=True, tag="unhide"):
    id: str  # of the reset


class HelpGiven(JournalEntry, frozen=True, tag="helped"):
    """Help with the game that began at a position. It outlasts that game."""

    board: str  # the fingerprint of the position
    help: HelpUsed
    is_deal: bool  # if not, the position may lie in the middle of any deal
    # With these, a result from a computer that had not heard of the help inherits it too.
    game: str = ""  # the id of the game, whatever the house rules
    deal: DealNumber | None = None
    stamp: Count = 0


class CopyPlayed(JournalEntry, frozen=True, tag="copy"):
    """A board was played that is a copy of this position, or of one that came from it."""

    board: str  # the fingerprint of the position


class LevelReached(JournalEntry, frozen=True, tag="level"):
    """Where a rising level stood in format 3, if the results up to then do not lead to that."""

    game: str
    level: str
    wins: Count
    losses: Count
    stamp: Count


class Bookmark(JournalEntry, frozen=True, tag="star"):
    """A game's bookmark was set or taken away. The highest turn stands, by any clock."""

    id: str
    turn: Count  # odd while it has the bookmark


LogEntry = GameResult | Reset | ResetUndone | HelpGiven | CopyPlayed | LevelReached | Bookmark


def new_id() -> str:
    return os.urandom(8).hex()
