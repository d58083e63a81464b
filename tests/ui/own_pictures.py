"""Makes the pictures that a player might choose, and drops files on the window."""

import warnings
from random import Random

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from tests.ui.player import LEFT, NO_KEYS


def filled(colour, width=64, height=48):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    return image


def from_bytes(content, width):
    return QImage(content, width, len(content) // 3 // width, QImage.Format.Format_RGB888).copy()


def noise(width=400, height=300):
    return from_bytes(Random(1).randbytes(3 * width * height), width)


def stripes():
    return from_bytes((b"\xff" * 12 + b"\0" * 12) * 50 * 300, 400)


def saved(image, path):
    assert image.save(str(path))
    return path


def drop(player, address):
    """Returns whether the window took it as a copy."""
    data, actions = QMimeData(), Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    data.setUrls([address if isinstance(address, QUrl) else QUrl.fromLocalFile(address)])
    point = QPoint(player.window.width() - 40, player.window.height() - 40)
    for kind in (QDragEnterEvent, QDropEvent):
        with warnings.catch_warnings():  # Qt 6.9 has no other way to make the first.
            warnings.simplefilter("ignore", DeprecationWarning)
            event = kind(point, actions, data, LEFT, NO_KEYS)
        QApplication.sendEvent(player.handle, event)
    return event.isAccepted() and event.dropAction() == Qt.DropAction.CopyAction


def lay(player, until, path):
    """Drop a picture on Cards and Table, and wait until it is taken or refused."""
    player.keys("V")
    assert drop(player, path)
    until(lambda: not player.page.note.text().startswith("Opening"))
    return player.page.note.text()
