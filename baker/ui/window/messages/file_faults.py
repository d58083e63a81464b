"""Tells the player what happened to their files."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from baker.engine.rules import rules_from_key
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.view_state import Action, Offer, Topic
from baker.storage.files.folder import FaultKind, FileFault
from baker.storage.store import Store
from baker.ui import words
from baker.ui.dialogs import boxes
from baker.ui.words import tr

_UNSAVED = QT_TRANSLATE_NOOP(
    "Baker", "Baker cannot save just now ({reason}). Play on: saving resumes when it can."
)
_MISSING = QT_TRANSLATE_NOOP(
    "Baker", "Your data folder is missing. What you play now goes into it when it is back."
)
_CHOICE_UNREADABLE = QT_TRANSLATE_NOOP(
    "Baker", "Baker cannot read which data folder you chose. Choose it again in Settings."
)
_FAULTS = {
    FaultKind.RESTORED: QT_TRANSLATE_NOOP("Baker", "{file}: damaged. Its last good copy is back."),
    FaultKind.PARTLY_READ: QT_TRANSLATE_NOOP(
        "Baker", "{file}: damaged. It is kept aside, and any readable part is back."
    ),
    FaultKind.NEWER: QT_TRANSLATE_NOOP("Baker", "{file}: from a newer Baker. It is left as it is."),
    FaultKind.UNREADABLE: QT_TRANSLATE_NOOP(
        "Baker", "{file}: could not be read. Baker will try again."
    ),
}
_SAVED_GAME = QT_TRANSLATE_NOOP("Baker", "Your saved game ({game})")
_FILES = {
    **dict.fromkeys(("log", "results"), QT_TRANSLATE_NOOP("Baker", "Your results")),
    "archive": QT_TRANSLATE_NOOP("Baker", "A past game"),
    "exercises": QT_TRANSLATE_NOOP("Baker", "Your own puzzles"),
    "puzzles": QT_TRANSLATE_NOOP("Baker", "Your record of puzzles"),
    "settings": QT_TRANSLATE_NOOP("Baker", "Your settings"),
    "window": QT_TRANSLATE_NOOP("Baker", "The window's size"),
}
_OTHER_FILE = QT_TRANSLATE_NOOP("Baker", "A saved file")
_DETAILS = QT_TRANSLATE_NOOP("Baker", "Details")
_MOST_LINES = 8


class FileFaults(QObject):
    changed = Signal()
    _reported = Signal()  # from any thread

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._dismissed = 0  # how many of the folder's faults the player has seen
        self._dismissed_trouble: OSError | None = None
        self._is_folder_dismissed = False
        self._reported.connect(self.changed, Qt.ConnectionType.QueuedConnection)
        store.writer.on_trouble = store.folder.on_fault = self._reported.emit

    def offers(self) -> list[Offer]:
        offers, trouble = [], self._store.writer.trouble
        if trouble is not None and trouble is not self._dismissed_trouble:
            text = Text(_UNSAVED, reason=trouble.strerror or type(trouble).__name__)
            offers.append(Offer(Topic.UNSAVED, text, dismiss=self._dismiss_trouble))
        if self._store.location.missing is not None and not self._is_folder_dismissed:
            details = Action(Text(_DETAILS), self._show_missing, is_plain=True)
            offers.append(Offer(Topic.FOLDER, Text(_MISSING), (details,), self._dismiss_folder))
        if self._store.location.is_choice_unreadable and not self._is_folder_dismissed:
            offers.append(Offer(Topic.FOLDER, Text(_CHOICE_UNREADABLE), (), self._dismiss_folder))
        if lines := self._lines():
            details = Action(Text(_DETAILS), self._show_details, is_plain=True)
            offers.append(Offer(Topic.FILES, lines[0], (details,), self._dismiss))
        return offers

    def _lines(self) -> list[Text]:
        faults = self._store.folder.faults[self._dismissed :]
        return list(dict.fromkeys(map(_line, sorted(faults, key=lambda fault: -fault.kind.value))))

    def _show_details(self) -> None:
        lines = [words.shown(line) for line in self._lines()[:_MOST_LINES]]
        where = tr("The files are in {folder}", folder=self._store.folder.path)
        boxes.tell(QApplication.activeWindow(), "\n".join(lines), where)
        self._dismiss()

    def _show_missing(self) -> None:
        where = tr(
            "Baker looks for {folder} each time it starts. Settings can choose another folder.",
            folder=self._store.location.missing,
        )
        boxes.tell(QApplication.activeWindow(), words.shown(Text(_MISSING)), where)
        self._dismiss_folder()

    def _dismiss_folder(self) -> None:
        self._is_folder_dismissed = True
        self.changed.emit()

    def _dismiss(self) -> None:
        self._dismissed = len(self._store.folder.faults)
        self.changed.emit()

    def _dismiss_trouble(self) -> None:
        self._dismissed_trouble = self._store.writer.trouble
        self.changed.emit()


def _line(fault: FileFault) -> Text:
    kind, _, stem = fault.name.removesuffix(".json").partition("/")
    rules = rules_from_key(stem.partition(".")[0])
    if kind in ("open", "games", "daily", "boards") and rules is not None:
        return Text(_FAULTS[fault.kind], file=Text(_SAVED_GAME, game=Text(rules.name)))
    return Text(_FAULTS[fault.kind], file=Text(_FILES.get(kind, _OTHER_FILE)))
