"""The games on the table or waiting for it."""

from collections.abc import Iterator

from baker.engine import Rules
from baker.engine.rules import rules_from_key, rules_key
from baker.storage.files.folder import Folder
from baker.storage.files.stamps import stamp_after
from baker.storage.games.archive import Archive
from baker.storage.games.game_file import game_codec, write_game
from baker.storage.games.merging import merge_into
from baker.storage.games.saved_game import GamePlace, SavedGame
from baker.storage.record.log import ResultLog


class OpenGames:
    """Every game under way, and the last one in each place, read when their rules are asked for.

    A place has one current game. After a merge, others may be under way there too.
    """

    def __init__(self, folder: Folder, archive: Archive, log: ResultLog) -> None:
        self._folder, self._archive, self._log = folder, archive, log
        self._games: dict[Rules, list[SavedGame]] = {}  # The first in a place is the current one.
        self._at_launch = set(folder.names_in("open"))

    def __iter__(self) -> Iterator[SavedGame]:
        """Those that have been read."""
        return (game for games in self._games.values() for game in games)

    def of(self, rules: Rules) -> list[SavedGame]:
        if rules not in self._games:
            self._games[rules] = []
            self._read(rules)
            self._games[rules].sort(key=last_played, reverse=True)
        return self._games[rules]

    def current(self, rules: Rules, place: GamePlace) -> SavedGame | None:
        return next((game for game in self.of(rules) if game.place is place), None)

    def find(self, game_id: str) -> SavedGame | None:
        games = (game for rules in self._rules_in(f".{game_id}.") for game in self.of(rules))
        return next((game for game in games if game.id == game_id), None)

    def saved_rules(self) -> list[Rules]:
        return list(dict.fromkeys([*self._games, *self._rules_in("")]))

    def catch_up(self) -> list[SavedGame]:
        """Take in the files that have come since. Returns the games that they change."""
        return [game for rules in self._games for game in self._read(rules)]

    def make_current(self, game: SavedGame) -> None:
        """Make it the current game of its place. Others there are dropped, unless under way."""
        others = [each for each in self.of(game.rules) if each is not game]
        dropped = [each for each in others if each.place is game.place and not each.is_under_way]
        self._games[game.rules] = [game, *(each for each in others if each not in dropped)]
        if dropped and not game.started:
            # It stays the current one, even if a kill or a copy brings their files back.
            game.stamp = stamp_after(max(each.stamp for each in dropped))
        self.save(game)
        for each in dropped:
            self._archive.save(each)
            self._folder.remove(old := _own_files(each))
            each.files -= old

    def save(self, game: SavedGame) -> None:
        """Save a game that is open, or in the archive, or both."""
        self._archive.save(game)
        if game in self.of(game.rules):
            old = _own_files(game)
            game.files = game.files - old | {write_open_game(self._folder, game, old)}

    def _rules_in(self, part_of_name: str) -> list[Rules]:
        names = (name for name in self._folder.names_in("open") if part_of_name in name)
        keys = dict.fromkeys(name.removeprefix("open/").partition(".")[0] for name in names)
        return list(filter(None, map(rules_from_key, keys)))

    def _read(self, rules: Rules) -> list[SavedGame]:
        games, changed = self._games[rules], []
        known = {name for game in games for name in game.files}
        for name in self._folder.names_in("open"):
            if name.startswith(f"open/{rules_key(rules)}.") and name not in known:
                is_new = name not in self._at_launch
                copy = self._folder.load(name, game_codec(rules), may_be_arriving=is_new)
                if copy is not None:
                    copy.files = {name}
                    changed += self._take(copy)
        for game in [game for game in games if game.started or game.finished]:
            # It may have ended, on another computer or just before a crash.
            for ending in self._archive.copies(game.id, rules, but=game.files):
                changed += self._take(ending) if ending.is_copy_of(game) else ()
            if not (game.finished or game.stamp) and self._log.is_ready:
                # Format 1 had no archive, so there the log alone shows that a game was won.
                result = self._log.result_of(game.id)
                if result is not None and result.is_finish and not result.is_archived:
                    game.result, game.end = result, game.cursor.node
                    changed.append(game)
        self._log.restore([game.result for game in changed if game.result is not None])
        return changed

    def _take(self, copy: SavedGame) -> list[SavedGame]:
        """Returns the game that it is a copy of, if that is new or has changed."""
        games = self._games[copy.rules]
        if (game := next(filter(copy.is_copy_of, games), None)) is None:
            games.append(copy)
            return [copy]
        before = write_game(game)
        merge_into(game, copy)
        return [game] if write_game(game) != before else []


def last_played(game: SavedGame) -> tuple[bool, int, str]:
    """A key to sort by. A game under way comes after any that is not."""
    return game.is_under_way, game.stamp, game.id


def write_open_game(folder: Folder, game: SavedGame, replaces: set[str]) -> str:
    return folder.save(f"open/{game.key}.{game.id}", game_codec(game.rules), game, replaces)


def _own_files(game: SavedGame) -> set[str]:
    return {name for name in game.files if name.startswith("open/")}
