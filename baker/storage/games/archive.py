"""Every game that has ended, with its whole tree. A game's files are read only when asked for."""

import re
from collections.abc import Container
from contextlib import suppress

from msgspec.structs import replace

from baker.engine import Rules
from baker.engine.rules import rules_from_key
from baker.storage.files.documents import Document, convert
from baker.storage.files.folder import Codec, Folder, digest
from baker.storage.files.writer import BACKUP, Writer
from baker.storage.games.game_file import game_codec, table_moves_in
from baker.storage.games.merging import merge_into
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.results import GameResult

_ID_LENGTH, _OWN_NAME_LENGTH = 16, 49
_is_old_name = re.compile(r"archive/../[0-9a-f]{16}(-[0-9a-f]{8})?\.json").fullmatch


class Archive:
    """The files of the games that have ended."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def save(self, game: SavedGame) -> None:
        if game.result is not None and game.result.is_archived:
            old = {name for name in game.files if name.startswith("archive/")}
            codec = game_codec(game.rules)
            name = self._folder.save(f"{_subfolder(game.id)}/{game.id}", codec, game, old)
            game.files = game.files - old | {name}

    def load(self, result: GameResult) -> SavedGame | None:
        """The game of a result. None if its moves were not kept, or its file is gone."""
        rules = rules_from_key(result.game)
        if rules is None or not (result.is_archived and result.id.isalnum()):
            return None
        copies = self.copies(result.id, rules)
        game = next((each for each in copies if each.id == result.id), next(iter(copies), None))
        for other in copies:
            if game is not None and other is not game and other.is_copy_of(game):
                merge_into(game, other)
        return game

    def copies(self, game_id: str, rules: Rules, but: Container[str] = ()) -> list[SavedGame]:
        """Each file's copy of a game, which may have ended or been studied on two computers."""
        games = []
        for name in self._folder.names_with(_subfolder(game_id), game_id):
            if name not in but and (game := self._folder.load(name, game_codec(rules))):
                game.files = {name}
                games.append(game)
        return games

    def results_beyond(self, known_ids: Container[str]) -> list[GameResult]:
        """The results of the other games. This is safe from any thread.

        On its way it gives each file of an older format a name that no other content can have.
        """
        folder, found = Folder(Writer(self._folder.path, self._folder.writer.outbox)), []
        for subfolder in (_subfolder(f"{number:02x}") for number in range(256)):
            start = len(subfolder) + 1
            for name in folder.names_with(subfolder, ""):
                game_id = name[start : start + _ID_LENGTH]
                if game_id not in known_ids:
                    found.append(folder.load(name, _ONLY_THE_RESULT, may_be_arriving=True))
                if (
                    len(name) < _OWN_NAME_LENGTH
                    and _is_old_name(name)
                    and self._folder.writer.is_started
                ):
                    self._rename(name, f"{subfolder}/{game_id}")
        return [result for result in found if result is not None]

    def _rename(self, name: str, stem: str) -> None:
        for prefix in ("", BACKUP):
            with suppress(OSError):  # The next launch tries again.
                path = self._folder.path / f"{prefix}{name}"
                path.replace(self._folder.path / f"{prefix}{stem}.{digest(path.read_bytes())}.json")


def _subfolder(game_id: str) -> str:
    # Spread over 256 folders, since some file systems are slow with a very full one.
    return f"archive/{game_id[:2]}"


def _read_result(document: Document) -> tuple[GameResult | None, bool]:
    result = convert(document.get("result"), GameResult)
    if result is not None and result.details.table_moves is None:  # Format 2 did not count them.
        details = replace(result.details, table_moves=table_moves_in(document))
        result = replace(result, details=details)
    return result, True


_ONLY_THE_RESULT = Codec(_read_result, lambda result: {"result": result})
