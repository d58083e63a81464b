"""Tells the player what happened to their files."""

from PySide6.QtCore import QObject, Qt, Signal

from baker.engine import GAMES
from baker.storage.folder import Fate, Notice
from baker.storage.store import Store
from baker.ui import words
from baker.ui.notices import Notices

_MOST_LINES = 3


class StorageWatch(QObject):
    _trouble_changed = Signal()
    _noticed = Signal()

    def __init__(self, store: Store, notices: Notices) -> None:
        super().__init__(notices)
        self._store, self._notices = store, notices
        self._told: list[Notice] = []
        self._trouble_changed.connect(self._show_trouble, Qt.ConnectionType.QueuedConnection)
        store.writer.on_trouble = self._trouble_changed.emit
        self._noticed.connect(self._show_notices)
        store.folder.on_notice = self._noticed.emit
        self._show_trouble()
        self._show_notices()

    def _show_trouble(self) -> None:
        fault = self._store.writer.trouble
        if fault is None:
            self._notices.withdraw("unsaved")
        else:
            text = self.tr(
                "Baker cannot save just now ({reason}). Play on: saving resumes when it can."
            )
            reason = fault.strerror or type(fault).__name__
            self._notices.post("unsaved", text.format(reason=reason), warning=True)

    def _show_notices(self) -> None:
        folder = self._store.folder
        if not folder.notices:
            return
        if "files" not in self._notices.posted:
            self._told = []
        while folder.notices:
            self._told.append(folder.notices.pop(0))
        gravest_first = sorted(self._told, key=lambda notice: -notice.fate.value)
        lines = list(dict.fromkeys(map(self._line, gravest_first)))
        more = [self.tr("Other files were affected too.")] if lines[_MOST_LINES:] else []
        where = self.tr("The files are in {folder}").format(folder=folder.path)
        text = "\n".join([*lines[:_MOST_LINES], *more, where])
        self._notices.post("files", text, warning=True)

    def _line(self, notice: Notice) -> str:
        template = {
            Fate.RESTORED: self.tr("{file} was damaged or missing. Its last good copy is back."),
            Fate.PARTLY_READ: self.tr(
                "{file} was damaged. It is kept aside, and any readable part is back."
            ),
            Fate.NEWER: self.tr(
                "{file} comes from a newer Baker. It is left as it is, and not read or saved to."
            ),
            Fate.UNREADABLE: self.tr(
                "{file} could not be read. It is left as it is until Baker restarts."
            ),
        }[notice.fate]
        return template.format(file=self._describe(notice.name))

    def _describe(self, name: str) -> str:
        kind, _, stem = name.removesuffix(".json").partition("/")
        if kind == "games":
            return self.tr("Your saved game ({game})").format(game=words.game_name(GAMES[stem]))
        return {
            "results": self.tr("A file of your results"),
            "settings": self.tr("Your settings file"),
            "window": self.tr("The file with the window's size"),
        }[kind]
