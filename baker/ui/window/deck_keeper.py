"""Gets the external deck that the settings name onto the table, or says why it cannot be."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.session import Session
from baker.ui.art.external import EXTERNAL

if TYPE_CHECKING:
    from baker.ui.external_decks.library import DeckLibrary

_FALLS_BACK = QT_TRANSLATE_NOOP("Baker", "{fault} You are playing with Baker's own cards.")


class DeckKeeper(QObject):
    """It never changes the setting, which may be another computer's choice of a deck that it has.

    So that launches do not nag, each tells of a fault only if the last one told was another.
    """

    changed = Signal()  # The deck in force may differ, though the settings do not.

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._chosen = session, session.settings.deck
        self._is_newly_chosen = self._has_news = False
        # It fires after whatever the launch has posted, which may deal and so clear a notice.
        self._teller = QTimer(self, singleShot=True)
        self._teller.timeout.connect(self._tell)
        session.changed.add(self._follow)
        self._prepare()

    @cached_property
    def library(self) -> "DeckLibrary":
        # Late, since a player with one of Baker's own decks has no use for it.
        from baker.ui.external_decks.library import DeckLibrary

        library = DeckLibrary(self._session.store.location.local, self)
        library.ready.connect(self._on_answer)
        library.failed.connect(self._on_answer)
        return library

    def release_others(self) -> None:
        """Let go of the decks that were got ready only to be chosen from."""
        if "library" in vars(self):
            self.library.release_all_but(self._session.settings.deck)

    def _follow(self) -> None:
        if self._session.settings.deck != self._chosen:
            self._chosen = self._session.settings.deck
            self._is_newly_chosen, self._has_news = True, False
            self._prepare()
        elif self._has_news:
            self._teller.start()

    def _prepare(self) -> None:
        if self._chosen.startswith(EXTERNAL):
            self.library.prepare(self._chosen, is_for_table=True)
            if self.library.is_ready(self._chosen):
                self.library.known.note_told("")

    def _on_answer(self, id: str) -> None:
        if id == self._chosen:
            if id not in self.library.errors:
                self.library.known.note_told("")
            self._has_news = id in self.library.errors
            self._teller.start()
            self.changed.emit()

    def _tell(self) -> None:
        """Wait while it would replace another notice, or be cleared by a deal on its way."""
        context, error = self._session.context, self.library.errors.get(self._chosen)
        is_free = context.notice is None and not context.pending.is_finding_deal
        if error is not None and self._has_news and is_free:
            fault, known = f"{error.cause.name} {self._chosen}", self.library.known
            is_due = self._is_newly_chosen or fault != known.told
            self._is_newly_chosen = self._has_news = False
            if is_due:
                context.say(Text(_FALLS_BACK, fault=error.text))
                known.note_told(fault)
