"""The external decks of this computer: lists them, opens one, and gets each ready to be shown."""

import os
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from baker.storage.files.folder import digest
from baker.ui import words
from baker.ui.art.external import EXTERNAL, drawn_decks
from baker.ui.external_decks.deck_files import (
    ARCHIVES,
    SVGS,
    DeckFile,
    bare_name,
    file_of,
    installed_folders,
    source_of,
    stated_name,
)
from baker.ui.external_decks.desktop_entry import INDEX, plain_name
from baker.ui.external_decks.drawing import Drawing, load_drawing, save_drawing
from baker.ui.external_decks.drawing_queue import DrawingQueue
from baker.ui.external_decks.faults import TIME_LIMIT, Cause, DeckError
from baker.ui.external_decks.known_decks import KnownDeck, KnownDecks
from baker.ui.external_decks.ready_deck import FIRST_WIDTH, ReadyDeck

FILE_PATTERNS = " ".join([INDEX, *(f"*{ending}" for ending in SVGS + ARCHIVES)])
_LARGE = "large.drawing"


class Deck(NamedTuple):
    id: str  # the same on every computer that has the deck under the same folder's or file's name
    name: str  # plain text
    source: Path  # its folder, SVG file or archive


class DeckLibrary(QObject):
    """`local` is this computer's own folder. No method waits for a deck to be drawn."""

    ready = Signal(str)  # the deck's id
    failed = Signal(str, str)  # the deck's id, and a sentence that says why

    def __init__(self, local: Path, parent: QObject | None, seconds: int = TIME_LIMIT) -> None:
        super().__init__(parent)
        self.known, self._cache = KnownDecks(local / "decks.json"), local / "decks"
        self.errors: dict[str, DeckError] = {}
        self._failed_editions: dict[str, str] = {}
        self._opened: dict[str, Path] = {}  # since the launch
        # The table's deck has its own queue, so that it never waits for the chooser's.
        self._queue, self._table_queue = DrawingQueue(seconds, self), DrawingQueue(seconds, self)
        self.destroyed.connect(_forget_drawn_decks)

    @property
    def is_busy(self) -> bool:
        return self._queue.is_busy or self._table_queue.is_busy

    def decks(self) -> list[Deck]:
        """Those that are installed, and those that were opened and are still there, by name."""
        known = {id: deck.source for id, deck in self.known.by_id.items()}
        sources = {id: path for id, path in known.items() if os.path.lexists(path)} | _installed()
        self._drop_drawings_but(set(sources))
        decks = (self._deck(id, source) for id, source in sources.items())
        return sorted(decks, key=lambda deck: (deck.name.casefold(), deck.id))

    def open(self, path: Path) -> Deck:
        """Start to prepare the deck in a folder or a file. Raises `DeckError` if that cannot be."""
        source = source_of(path.absolute())
        deck = self._deck(self._id_for(source), source)
        try:
            file_of(source)
        except DeckError as error:
            raise error.named(deck.name) from None
        self._opened[deck.id] = source
        self._failed_editions.pop(deck.id, None)
        self.prepare(deck.id)
        return deck

    def prepare(self, id: str, *, is_for_table: bool = False) -> None:
        """`ready` or `failed` follows, unless `is_ready` is true on return.

        A fault that needs no drawing to be seen is told at once. A deck that waits goes first.
        """
        deck = self._find(id)
        if deck is None:
            name = plain_name(id.removeprefix(EXTERNAL))
            self._fail(id, DeckError(Cause.ABSENT, name=name))
            return
        try:
            file = file_of(deck.source)
        except DeckError as error:
            self._failed_editions.pop(id, None)
            self._fail(id, error.named(deck.name))
            return
        if id in drawn_decks and drawn_decks[id].edition == file.edition:
            self._remember(deck, is_for_table=is_for_table)
        elif self._failed_editions.get(id) == file.edition:
            self._fail(id, self.errors[id])
        elif drawing := load_drawing(self._cached(id), file.edition):
            self._add(deck, file, drawing, is_for_table=is_for_table)
        else:
            self.errors.pop(id, None)
            if is_for_table:
                self._queue.cancel(id)
            hear = partial(self._hear, deck, file, is_for_table)
            (self._table_queue if is_for_table else self._queue).order(id, file, FIRST_WIDTH, hear)

    def release_all_but(self, id: str) -> None:
        """Give back the other decks' memory, and draw no more of them."""
        self._queue.cancel_all()
        for other in set(drawn_decks) - {id}:
            del drawn_decks[other]

    def is_ready(self, id: str) -> bool:
        return id in drawn_decks

    def fault(self, id: str) -> str:
        """Why the deck cannot be shown, or "" if no fault is known."""
        return words.shown(self.errors[id].text) if id in self.errors else ""

    def _find(self, id: str) -> Deck | None:
        known = self.known.by_id.get(id)
        source = _installed().get(id) or self._opened.get(id) or (known and known.source)
        return self._deck(id, source) if source else None

    def _deck(self, id: str, source: Path) -> Deck:
        known = self.known.by_id.get(id)
        last_name = plain_name(known.name) if known and known.source == source else ""
        return Deck(id, stated_name(source) or last_name or bare_name(source), source)

    def _id_for(self, source: Path) -> str:
        """The id that this source has, or else the first of its name that no other deck has."""
        known = {id: deck.source for id, deck in self.known.by_id.items()}
        taken = {id: path for id, path in (known | _installed()).items() if os.path.lexists(path)}
        for id, path in taken.items():
            if os.path.realpath(path) == os.path.realpath(source):
                return id
        ids = (EXTERNAL + bare_name(source) + (f" {n}" if n > 1 else "") for n in count(1))
        return next(id for id in ids if id not in taken)

    def _hear(
        self, deck: Deck, file: DeckFile, is_for_table: bool, answer: Drawing | DeckError
    ) -> None:
        if self._opened.get(deck.id, deck.source) != deck.source:
            return  # Another file of that name has been opened since.
        if isinstance(answer, DeckError):
            self._failed_editions[deck.id] = file.edition
            self._fail(deck.id, answer.named(deck.name))
        else:
            save_drawing(self._cached(deck.id), answer)
            self._add(deck, file, answer, is_for_table=is_for_table)
            self.ready.emit(deck.id)

    def _add(self, deck: Deck, file: DeckFile, drawing: Drawing, *, is_for_table: bool) -> None:
        drawn_decks[deck.id] = ReadyDeck(file, drawing, self._table_queue, self._cache / _LARGE)
        self.errors.pop(deck.id, None)
        self._failed_editions.pop(deck.id, None)
        self._remember(deck._replace(name=drawing.name or deck.name), is_for_table=is_for_table)

    def _remember(self, deck: Deck, *, is_for_table: bool) -> None:
        """One that was opened must be found again, and the table's be named when it is gone."""
        if is_for_table or deck.id in self._opened:
            self.known.add(KnownDeck.at(deck.source, deck.id, deck.name))

    def _fail(self, id: str, error: DeckError) -> None:
        drawn_decks.pop(id, None)
        self.errors[id] = error
        self.failed.emit(id, self.fault(id))

    def _cached(self, id: str) -> Path:
        return self._cache / f"{digest(id.encode())}.drawing"

    def _drop_drawings_but(self, ids: set[str]) -> None:
        wanted = {self._cache / _LARGE, *map(self._cached, ids)}
        with suppress(OSError):
            for path in set(self._cache.glob("*.drawing")) - wanted:
                path.unlink()


def _installed() -> dict[str, Path]:
    return {EXTERNAL + name: folder for name, folder in installed_folders().items()}


def _forget_drawn_decks() -> None:
    drawn_decks.clear()
