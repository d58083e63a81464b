"""Which lost positions offer their way out. Like the window's state, it is this computer's own."""

import msgspec
from msgspec.structs import replace

from baker.engine import Position
from baker.storage.files.local_files import read_local, write_local
from baker.storage.games.saved_game import SavedGame, fingerprint
from baker.storage.store import Store

_FILE = "ways-out.json"
_MOST_KEPT = 200  # of each kind. The oldest go first.


class _Kept(msgspec.Struct, frozen=True):
    offered: tuple[str, ...] = ()  # each a game's id, a space and a position's fingerprint
    dismissed: tuple[str, ...] = ()  # the ids of games that stand at a dismissed dead end


class WaysOut:
    def __init__(self, store: Store) -> None:
        self._store, self._path = store, store.location.local / _FILE
        self._kept = read_local(self._path, _Kept)

    def is_offered(self, game: SavedGame, position: Position) -> bool:
        """Whether the player was told that this position is lost, and has not dismissed that."""
        offered = self._kept.offered
        has_any = any(each.startswith(game.id) for each in offered)  # A fingerprint takes time.
        return has_any and _key(game, position) in offered

    def set_offered(self, game: SavedGame, position: Position, is_offered: bool) -> None:
        if is_offered != self.is_offered(game, position):
            self._keep(
                replace(self._kept, offered=_toggled(self._kept.offered, _key(game, position)))
            )

    def is_dead_end_dismissed(self, game: SavedGame) -> bool:
        return game.id in self._kept.dismissed

    def set_dead_end_dismissed(self, game: SavedGame, is_dismissed: bool) -> None:
        if is_dismissed != self.is_dead_end_dismissed(game):
            self._keep(replace(self._kept, dismissed=_toggled(self._kept.dismissed, game.id)))

    def _keep(self, kept: _Kept) -> None:
        self._kept = kept
        if self._store.writer.is_started:
            write_local(self._path, kept)


def _key(game: SavedGame, position: Position) -> str:
    return f"{game.id} {fingerprint(position)}"


def _toggled(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    if key in keys:
        return tuple(each for each in keys if each != key)
    return (*keys, key)[-_MOST_KEPT:]
