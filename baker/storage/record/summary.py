"""What the entries of the log add up to. Their order and their repeats make no difference."""

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import replace

from baker.storage.files.stamps import IN_ORDER
from baker.storage.record.help import NO_HELP, HelpUsed
from baker.storage.record.results import (
    Bookmark,
    CopyPlayed,
    GameResult,
    HelpGiven,
    LevelReached,
    LogEntry,
    Outcome,
    Reset,
    ResetUndone,
)
from baker.storage.record.rising_level import RisingLevel, rising_level_after


class LogSummary:
    """The results in order, with indexes, and the help, resets and bookmarks that stand."""

    def __init__(self, entries: list[LogEntry]) -> None:
        self.results: dict[str, GameResult] = {}  # by id, oldest first
        self.by_game: defaultdict[str, list[str]] = defaultdict(list)  # the same ids
        self.help: dict[str, HelpUsed] = {}  # by the fingerprint of a position
        self.has_help_with_boards = False
        self.copies_played: set[str] = set()  # the same fingerprints
        self.bookmark_turns: dict[str, int] = {}  # by the id of a game
        self._help_by_deal: defaultdict[int, list[HelpGiven]] = defaultdict(list)
        self._resets: list[Reset] = []
        self._undone: set[str] = set()
        self._levels_reached: list[LevelReached] = []
        self._rising_levels: dict[str, RisingLevel] = {}  # of the games that have been asked about
        # By deal, the id of one result, and those of any others. Most deals have only one.
        self._one_of_deal: dict[int | None, str] = {}
        self._more_of_deal: defaultdict[int | None, list[str]] = defaultdict(list)
        self._last_stamp, self._is_in_order = -1, True
        self.extend(entries)
        self._inherit()

    def extend(self, entries: Iterable[LogEntry]) -> None:
        """Add entries. A result that comes after the first call must have inherited already."""
        results, by_game, deals, levels = (
            self.results,
            self.by_game,
            self._one_of_deal,
            self._rising_levels,
        )
        last_stamp = self._last_stamp
        for entry in entries:
            if type(entry) is GameResult:
                if results.setdefault(entry.id, entry) is not entry:
                    self._join(entry)
                    continue
                by_game[entry.game].append(entry.id)
                if deals.setdefault(entry.deal, entry.id) is not entry.id:
                    self._more_of_deal[entry.deal].append(entry.id)
                if entry.stamp > last_stamp:
                    last_stamp = entry.stamp
                else:
                    self._is_in_order = False
                if levels and entry.game in levels:
                    levels[entry.game] = levels[entry.game].after(entry)
            elif isinstance(entry, HelpGiven):
                self.help[entry.board] = entry.help.plus(self.help.get(entry.board, NO_HELP))
                self.has_help_with_boards |= not entry.is_deal
                if entry.deal is not None:
                    self._help_by_deal[entry.deal].append(entry)
            elif isinstance(entry, CopyPlayed):
                self.copies_played.add(entry.board)
            elif isinstance(entry, Bookmark):
                turns = self.bookmark_turns
                turns[entry.id] = max(entry.turn, turns.get(entry.id, 0))
            elif isinstance(entry, Reset):
                self._resets.append(entry)
            elif isinstance(entry, ResetUndone):
                self._undone.add(entry.id)
            elif isinstance(entry, LevelReached):
                self._levels_reached.append(entry)
        self._last_stamp = last_stamp
        if not self._is_in_order:
            self._sort()

    def of_game(self, game: str) -> list[GameResult]:
        """The results by the rules with this key, oldest first."""
        return list(map(self.results.__getitem__, self.by_game.get(game, ())))

    def of_deal(self, deal: int) -> list[GameResult]:
        """The results with this deal number in any game, oldest first."""
        if deal not in self._one_of_deal:
            return []
        ids = {self._one_of_deal[deal], *self._more_of_deal.get(deal, ())}
        return sorted((self.results[each] for each in ids), key=IN_ORDER)

    def resets(self, *games: str) -> list[Reset]:
        """Those that stand, oldest first: of these games, or else of any."""
        standing = (reset for reset in self._resets if reset.id not in self._undone)
        wanted = (reset for reset in standing if not games or reset.game in games)
        return sorted(wanted, key=attrgetter("stamp"))

    def rising_level(self, game: str) -> RisingLevel:
        if game not in self._rising_levels:
            reached = (each for each in self._levels_reached if each.game == game)
            self._rising_levels[game] = rising_level_after(self.of_game(game), reached)
        return self._rising_levels[game]

    def lacks(self, result: GameResult) -> bool:
        known = self.results.get(result.id)
        return known is None or known.joined(result) != known

    def _join(self, entry: GameResult) -> None:
        earlier = self.results[entry.id]
        standing = earlier.joined(entry)
        self._is_in_order &= standing.stamp == earlier.stamp
        if _for_the_level(standing) != _for_the_level(earlier):
            self._rising_levels.pop(earlier.game, None)
        self.results[entry.id] = standing

    def _sort(self) -> None:
        results = sorted(self.results.values(), key=IN_ORDER)
        for each in (self.results, self.by_game, self._rising_levels):
            each.clear()
        for result in results:
            self.results[result.id] = result
            self.by_game[result.game].append(result.id)
        self._last_stamp, self._is_in_order = results[-1].stamp, True

    def _inherit(self) -> None:
        """Give each result the earlier attempts and help that its computer did not know of."""
        for deal in filter(None, self._more_of_deal.keys() | self._help_by_deal.keys()):
            earlier: dict[str, GameResult] = {}  # by the key of the rules, the last attempt
            for result in self.of_deal(deal):
                game, given = result.game.partition("+")[0], self._help_by_deal.get(deal, ())
                before = (e.help for e in given if e.game == game and e.stamp < result.stamp)
                result = replace(result, help=result.help.plus(*before))
                if (last := earlier.get(result.game)) is not None:
                    result = _following(last, result)
                self.results[result.id] = earlier[result.game] = result


def _following(last: GameResult, result: GameResult) -> GameResult:
    """The result, as the attempt at its deal that came after `last`."""
    is_won_before = result.is_won_before or last.is_won_before or last.outcome is Outcome.WON
    # In format 1, help did not outlast its game.
    used = result.help.plus(last.help) if result.is_archived else result.help
    return replace(result, help=used, is_repeat=True, is_won_before=is_won_before)


def _for_the_level(result: GameResult) -> tuple[object, ...]:
    return result.outcome, result.is_won_before, result.is_rising
