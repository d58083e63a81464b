"""Copies, saves and opens games, by the clipboard, a drop or a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QIODevice, QMimeData, QSaveFile
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from baker.engine import InputError, Position, Rules, format_board
from baker.engine.notation.links import format_link
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.questions import Failure
from baker.play.session import Session
from baker.play.start.exporting import ExportedGame, export_game
from baker.ui.widgets.dialog import present
from baker.ui.words import tr

_COPIED_BOARD = QT_TRANSLATE_NOOP("Baker", "Copied the board")
_COPIED_LINK = QT_TRANSLATE_NOOP("Baker", "Copied {link}")
_COPIED_GAME_LINK = QT_TRANSLATE_NOOP("Baker", "Copied a link to this game, with its moves")
_COPIED_MOVES = QT_TRANSLATE_NOOP("Baker", "Copied the moves")
_SAVED = QT_TRANSLATE_NOOP("Baker", "Saved {name}")
_NOT_SAVED = QT_TRANSLATE_NOOP("Baker", "{name} cannot be saved.")


class Sharing:
    def __init__(self, session: Session, window: QWidget) -> None:
        self._session, self._window = session, window
        # A board's text does not say what game it is, so the last copy is remembered. A clipboard
        # format would need a QMimeData made in Python, which can crash Qt as the program ends.
        self._copied: Position | None = None

    def copy_board(self) -> None:
        mode = self._session.mode
        self._copied = mode.position
        QGuiApplication.clipboard().setText(format_board(mode.position))
        mode.mention(Text(_COPIED_BOARD))

    def copy_link(self) -> None:
        mode = self._session.mode
        link = (
            mode.puzzle_link if mode.deal is None else format_link(mode.position.rules, mode.deal)
        )
        if link is not None:
            QGuiApplication.clipboard().setText(link)
            mode.mention(Text(_COPIED_LINK, link=link))

    def copy_game_link(self) -> None:
        self._copy(ExportedGame.link, _COPIED_GAME_LINK)

    def copy_moves(self) -> None:
        self._copy(partial(ExportedGame.move_list, standard=False), _COPIED_MOVES)

    def copy_standard_moves(self) -> None:
        self._copy(partial(ExportedGame.move_list, standard=True), _COPIED_MOVES)

    def save_game(self) -> None:
        game = export_game(self._session.mode)
        try:
            text = game.file_text()
        except InputError as fault:
            self._session.mode.refuse(fault.text)
            return
        dialog = QFileDialog(self._window, tr("Save the Game"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("txt")
        dialog.selectFile(game.file_name())
        dialog.fileSelected.connect(lambda path: self._write(path, text))
        present(dialog)

    def open_file(self) -> None:
        dialog = QFileDialog(self._window, tr("Open a Board"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        opener, mode = self._session.opener, self._session.mode
        dialog.fileSelected.connect(lambda name: opener.open_file(Path(name), mode))
        present(dialog)

    def paste(self) -> None:
        self.open(QGuiApplication.clipboard().mimeData() or QMimeData())

    def open(self, data: QMimeData) -> None:
        opener, mode = self._session.opener, self._session.mode
        first = next(iter(data.urls()), None)
        if first is not None and first.isLocalFile():
            opener.open_file(Path(first.toLocalFile()), mode)
        else:
            text = data.text() or (first.toString() if first else "")
            opener.open_text(text, mode, self._rules_of_own_copy(text))

    def _rules_of_own_copy(self, text: str) -> Rules | None:
        copied = self._copied
        return copied.rules if copied and format_board(copied).split() == text.split() else None

    def _copy(self, write: Callable[[ExportedGame], str], message: str) -> None:
        mode = self._session.mode
        game = export_game(mode)
        try:
            QGuiApplication.clipboard().setText(write(game))
        except InputError as fault:
            mode.refuse(fault.text)
        else:
            mode.mention(Text(message))

    def _write(self, path: str, text: str) -> None:
        file, name = QSaveFile(path), Path(path).name
        if file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Text):
            file.write(text.encode())
            if file.commit():
                self._session.mode.mention(Text(_SAVED, name=name))
                return
        cause = Text("{cause}", cause=file.errorString())
        self._session.pending.ask(Failure(Text(_NOT_SAVED, name=name), cause))
