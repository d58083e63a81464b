"""Games in and out of the window, by the clipboard or by a drop."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from baker.engine import format_board
from baker.engine.notation.links import format_link
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.session import Session

_COPIED_BOARD = QT_TRANSLATE_NOOP("Baker", "Copied the board")
_COPIED_LINK = QT_TRANSLATE_NOOP("Baker", "Copied {link}")


class Sharing:
    def __init__(self, session: Session) -> None:
        self._session = session

    def copy_board(self) -> None:
        mode = self._session.mode
        QGuiApplication.clipboard().setText(format_board(mode.position))
        mode.say(Text(_COPIED_BOARD))

    def copy_link(self) -> None:
        game = self._session.game
        if game.deal is not None:
            link = format_link(game.rules, game.deal)
            QGuiApplication.clipboard().setText(link)
            self._session.mode.say(Text(_COPIED_LINK, link=link))

    def paste(self) -> None:
        self.open(QGuiApplication.clipboard().mimeData() or QMimeData())

    def open(self, data: QMimeData) -> None:
        opener, first = self._session.opener, next(iter(data.urls()), None)
        if first is not None and first.isLocalFile():
            opener.open_file(Path(first.toLocalFile()))
        else:
            opener.open_text(data.text() or (first.toString() if first else ""))
