"""`decks.json`: the decks that this computer has shown, and the fault that it last told of."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

import msgspec

from baker.storage.files import documents
from baker.storage.files.local_files import read_local
from baker.storage.files.writer import write_atomically


class KnownDeck(msgspec.Struct, frozen=True):
    id: str
    name: str
    path: str  # percent-encoded, since a path need not be text

    @classmethod
    def at(cls, source: Path, id: str, name: str) -> "KnownDeck":
        return cls(id, name, quote(os.fsencode(source), safe="/\\: "))

    @property
    def source(self) -> Path:
        return Path(os.fsdecode(unquote_to_bytes(self.path)))


class _Content(msgspec.Struct):
    decks: list[KnownDeck] = []
    told: str = ""


class KnownDecks:
    """A file that is damaged or cannot be written costs only opening a deck again."""

    def __init__(self, file: Path) -> None:
        self._file, content = file, read_local(file, _Content)
        self.by_id, self.told = {deck.id: deck for deck in content.decks}, content.told

    def add(self, deck: KnownDeck) -> None:
        if self.by_id.get(deck.id) != deck:
            self.by_id[deck.id] = deck
            self._save()

    def note_told(self, fault: str) -> None:
        if fault != self.told:
            self.told = fault
            self._save()

    def _save(self) -> None:
        content = documents.encode({"decks": list(self.by_id.values()), "told": self.told})
        with suppress(OSError):
            write_atomically(self._file, content)
