"""What Cards and Table does, and what it keeps while its page is made anew for each choice."""

from enum import IntEnum
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, QTimer, QUrl, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from baker.engine.text import Text, excerpt
from baker.play.session import Session
from baker.ui import words
from baker.ui.art.external import EXTERNAL
from baker.ui.art.paint import release_svgs
from baker.ui.art.surfaces.picture_file import SUFFIXES
from baker.ui.art.table_styles import Material, TableStyle
from baker.ui.external_decks.faults import DeckError
from baker.ui.external_decks.library import FILE_PATTERNS, DeckLibrary
from baker.ui.pages.look.own_picture import OwnPicture
from baker.ui.pages.look.previews import Previews
from baker.ui.theme.current import theme
from baker.ui.widgets.dialog import present
from baker.ui.words import tr


class Part(IntEnum):
    """The page's tabs, in their order."""

    DECK = 0
    BACK = 1
    TABLE = 2


class Chooser(QObject):
    changed = Signal()  # The page is out of date.
    deck_changed = Signal(str)  # An external deck has become ready, or has failed.

    def __init__(
        self, session: Session, library: DeckLibrary, picture: OwnPicture, window: QWidget
    ) -> None:
        super().__init__(window)
        self.session, self.library, self.picture, self._window = session, library, picture, window
        self.previews = Previews(self)
        self.part = Part.DECK
        self.scroll: int | None = None  # None to bring the chosen swatch into sight
        self.is_open = False
        self.note = ""  # on a file that is being opened, or on why a choice came to nothing
        self.is_fault = False
        self._asked_for: set[str] = set()
        self.awaited_deck = ""  # chosen, and still being drawn
        library.ready.connect(self.deck_changed)
        library.failed.connect(self.deck_changed)
        library.ready.connect(self._take_deck_if_awaited)
        library.failed.connect(self._refuse_deck_if_awaited)
        picture.changed.connect(self._show_chosen)
        picture.failed.connect(self._refuse_picture)

    def begin(self) -> None:
        """Start afresh, as the page opens. The last one let go of the external decks."""
        self.scroll, self.note, self.awaited_deck = None, "", ""
        self._asked_for.clear()

    def leave(self) -> None:
        """The page is going, for good or to be made anew."""
        self.is_open = False
        QTimer.singleShot(0, self, self._release_if_closed)

    def change(self, **settings: object) -> None:
        self.session.change_settings(**settings)
        if self.note:
            self._say("")

    def prepare_soon(self, deck: str) -> None:
        """Get an external deck ready for its preview."""
        if deck not in self._asked_for:
            self._asked_for.add(deck)
            QTimer.singleShot(0, self, lambda: self._prepare(deck))

    def choose_deck(self, deck: str) -> None:
        self.awaited_deck = deck
        if deck.startswith(EXTERNAL):
            self.library.prepare(deck, is_for_table=True)  # which goes on if the page closes
            if not self.library.is_ready(deck):
                return
        elif deck == theme().deck.deck:
            # It may stand in for a deck that only another computer has, whose choice is kept.
            self.awaited_deck = ""
        self._take_deck_if_awaited(deck)

    def choose_table(self, table: TableStyle) -> None:
        self.picture.cancel()
        if table.material is Material.PICTURE:
            self.change(own_picture=True)
        elif table.id != theme().table.id:  # It may stand in for another computer's picture.
            self.change(table=table.id, own_picture=False)

    def ask_for_deck(self) -> None:
        dialog = self._file_dialog(tr("Open a Deck"), tr("KPatience decks"), FILE_PATTERNS)
        dialog.fileSelected.connect(lambda name: self._open_deck(Path(name)))
        present(dialog)

    def ask_for_picture(self) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in SUFFIXES)
        dialog = self._file_dialog(tr("Choose a Picture"), tr("Pictures"), patterns)
        pictures = QStandardPaths.StandardLocation.PicturesLocation
        dialog.setDirectory(QStandardPaths.writableLocation(pictures))
        dialog.fileSelected.connect(lambda name: self._open_picture(Path(name)))
        present(dialog)

    def open_dropped(self, address: QUrl) -> None:
        path = Path(address.toLocalFile())
        if not address.isLocalFile():
            self._refuse(tr("Baker uses no network. Save the file first, and then drop it here."))
        elif path.suffix.lower() in SUFFIXES or (self.part is Part.TABLE and _is_no_deck(path)):
            self._open_picture(path)
        else:
            self._open_deck(path)

    def _file_dialog(self, title: str, kind: str, patterns: str) -> QFileDialog:
        dialog = QFileDialog(self._window, title)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilter(f"{kind} ({patterns})")
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        return dialog

    def _open_deck(self, path: Path) -> None:
        self._start_opening(path, Part.DECK)
        try:
            deck = self.library.open(path)
        except DeckError as fault:
            self._refuse(words.shown(fault.text))
        else:
            self.choose_deck(deck.id)

    def _open_picture(self, path: Path) -> None:
        self._start_opening(path, Part.TABLE)
        self.picture.choose(path)

    def _start_opening(self, path: Path, part: Part) -> None:
        self.part, self.scroll = part, None
        self._say(tr("Opening {name}…", name=excerpt(path.name)))

    def _release_if_closed(self) -> None:
        if not self.is_open:
            release_svgs()  # of every deck, which the previews have read

    def _prepare(self, deck: str) -> None:
        if self.is_open:
            self.library.prepare(deck)
            self.deck_changed.emit(deck)

    def _take_deck_if_awaited(self, deck: str) -> None:
        if deck == self.awaited_deck:
            self.awaited_deck = ""
            is_from_file = bool(self.note) and not self.is_fault
            self.change(deck=deck)
            if is_from_file:
                QTimer.singleShot(0, self, self._show_chosen)  # once the theme has followed

    def _refuse_deck_if_awaited(self, deck: str, fault: str) -> None:
        if deck == self.awaited_deck:
            self.awaited_deck = ""
            self._refuse(fault)

    def _refuse_picture(self, fault: Text) -> None:
        self._refuse(words.shown(fault))

    def _refuse(self, fault: str) -> None:
        self._say(fault, is_fault=True)
        if not self.is_open:
            self.session.context.say(Text("{fault}", fault=fault))

    def _show_chosen(self) -> None:
        self.scroll = None
        self._say("")

    def _say(self, note: str, *, is_fault: bool = False) -> None:
        self.note, self.is_fault = note, is_fault
        self.changed.emit()


def _is_no_deck(path: Path) -> bool:
    return not (path.is_dir() or any(map(path.match, FILE_PATTERNS.split())))
