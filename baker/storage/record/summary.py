"""What the entries of the log add up to. Their order and their repeats make no difference."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import replace

from baker.storage.files.stamps import IN_ORDER
from baker.storage.record.help import NO_HELP, HelpUsed
from baker.storage.record.ladder import Ladder, climb
from baker.storage.record.results import (
    CopyPlayed,
    Entry,
    GameResult,
    HelpGiven,
    LevelReached,
    Reset,
    ResetUndone,
    Star,
)


class Summary:
    def __init__(self, entries: list[Entry]) -> None:
        self.results: dict[str, GameResult] = {}  # by id, oldest first
        self.by_game: defaultdict[str, dict[str, GameResult]] = defaultdict(dict)
        self.help: dict[str, HelpUsed] = {}  # by the fingerprint of a position
        self.has_help_with_boards = False
        self.copies_played: set[str] = set()  # the same fingerprints
        self.star_turns: dict[str, int] = {}  # by the id of a game
        self._help_by_deal: defaultdict[int, list[HelpGiven]] = defaultdict(list)
        self._resets: list[Reset] = []
        self._undone: set[str] = set()
        self._levels_reached: list[LevelReached] = []
        self._ladders: dict[str, Ladder] = {}  # of the games that have been asked about
        self.extend([entry for entry in entries if type(entry) is not GameResult])
        self.extend(_in_order([entry for entry in entries if type(entry) is GameResult]))
        self._inherit()

    def extend(self, entries: Iterable[Entry]) -> None:
        """A new result among them must be later than all that are here."""
        results, by_game, ladders = self.results, self.by_game, self._ladders
        for entry in entries:
            if isinstance(entry, GameResult):
                if entry.id in results:
                    self._join(entry)
                    continue
                results[entry.id] = by_game[entry.game][entry.id] = entry
                if ladders and entry.game in ladders:
                    ladders[entry.game] = ladders[entry.game].after(entry)
            elif isinstance(entry, HelpGiven):
                self.help[entry.board] = entry.help.plus(self.help.get(entry.board, NO_HELP))
                self.has_help_with_boards |= not entry.is_deal
                if entry.deal is not None:
                    self._help_by_deal[entry.deal].append(entry)
            elif isinstance(entry, CopyPlayed):
                self.copies_played.add(entry.board)
            elif isinstance(entry, Star):
                self.star_turns[entry.id] = max(entry.turn, self.star_turns.get(entry.id, 0))
            elif isinstance(entry, Reset):
                self._resets.append(entry)
            elif isinstance(entry, ResetUndone):
                self._undone.add(entry.id)
            else:
                self._levels_reached.append(entry)

    def resets(self, *games: str) -> list[Reset]:
        """Those that stand, oldest first: of these games, or else of any."""
        standing = (reset for reset in self._resets if reset.id not in self._undone)
        wanted = (reset for reset in standing if not games or reset.game in games)
        return sorted(wanted, key=attrgetter("stamp"))

    def ladder(self, game: str) -> Ladder:
        if game not in self._ladders:
            reached = (each for each in self._levels_reached if each.game == game)
            self._ladders[game] = climb(self.by_game.get(game, {}).values(), reached)
        return self._ladders[game]

    def lacks(self, result: GameResult) -> bool:
        known = self.results.get(result.id)
        return known is None or known.joined(result) != known

    def _join(self, entry: GameResult) -> None:
        earlier = self.results[entry.id]
        standing = earlier.joined(entry)
        if standing.stamp > earlier.stamp:
            del self.results[entry.id], self.by_game[earlier.game][entry.id]
        if _for_the_ladder(standing) != _for_the_ladder(earlier):
            self._ladders.pop(earlier.game, None)
        self._put(standing)

    def _put(self, result: GameResult) -> None:
        self.results[result.id] = self.by_game[result.game][result.id] = result

    def _inherit(self) -> None:
        """Give each result the earlier attempts and help that its computer did not know of."""
        counts = Counter(map(attrgetter("deal"), self.results.values()))
        deals = {deal for deal, count in counts.items() if count > 1} | self._help_by_deal.keys()
        tried: dict[tuple[str, int], HelpUsed] = {}  # with the help of the attempts so far
        for result in [each for each in self.results.values() if each.deal in deals]:
            if result.deal is not None:
                game, key = result.game.partition("+")[0], (result.game, result.deal)
                given = self._help_by_deal.get(result.deal, ())
                before = [e.help for e in given if e.game == game and e.stamp < result.stamp]
                if result.is_archived:  # In format 1, help did not outlast its game.
                    before.append(tried.get(key, NO_HELP))
                used, is_repeat = result.help.plus(*before), result.is_repeat or key in tried
                self._put(replace(result, help=used, is_repeat=is_repeat))
                tried[key] = used.plus(tried.get(key, NO_HELP))


def _in_order(results: list[GameResult]) -> list[GameResult]:
    by_stamp = attrgetter("stamp")  # It is several times quicker, and mostly enough.
    has_ties = len(set(map(by_stamp, results))) < len(results)
    return sorted(results, key=IN_ORDER if has_ties else by_stamp)


def _for_the_ladder(result: GameResult) -> tuple[object, ...]:
    return result.outcome, result.stamp, result.is_rising
