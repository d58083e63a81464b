"""A second launch on the same data hands its request to the first."""

import ctypes
import json
import os
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from baker.engine import MAX_DEAL
from baker.engine.rules import rules_from_key
from baker.play.start.first_game import LaunchRequest

_WAIT_MS = 3000
_LONGEST_REQUEST = 64 * 1024
# Wayland raises a window only for a token, which the desktop gives to the program that it starts.
_TOKEN = "XDG_ACTIVATION_TOKEN"


def _server_name(folder: Path) -> str:
    # Short, because the path of a Unix socket is limited to about a hundred bytes.
    path = bytes(folder.resolve())
    return f"baker-{zlib.crc32(path):08x}{zlib.adler32(path):08x}"


def hand_over(folder: Path, request: LaunchRequest, seconds: float) -> bool:
    """Send the request to the running window, once. True if that has taken it."""
    socket = QLocalSocket()
    socket.connectToServer(_server_name(folder))
    if not socket.waitForConnected(_WAIT_MS):
        return False
    if sys.platform == "win32":
        # Only the program that the player just started may give the foreground away.
        ctypes.windll.user32.AllowSetForegroundWindow(-1)
    token = [os.environ[_TOKEN]] if _TOKEN in os.environ else []
    socket.write(json.dumps([*request, *token]).encode() + b"\n")
    socket.waitForBytesWritten(_WAIT_MS)
    return bool(socket.bytesAvailable()) or socket.waitForReadyRead(max(int(seconds * 1000), 1))


class LaunchListener(QLocalServer):
    """Receives later launches' requests. It holds the folder, so any old socket is stale."""

    def __init__(
        self, folder: Path, receive: Callable[[LaunchRequest], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._receive = receive
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.newConnection.connect(self._accept)
        QLocalServer.removeServer(_server_name(folder))
        self.listen(_server_name(folder))

    def _accept(self) -> None:
        socket = self.nextPendingConnection()
        socket.setReadBufferSize(_LONGEST_REQUEST)
        socket.disconnected.connect(socket.deleteLater)
        socket.readyRead.connect(lambda: self._read(socket))
        self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if socket.canReadLine():
            request, token = _parse(bytes(socket.readLine().data()))
            socket.write(b"\n")
            socket.flush()
            os.environ[_TOKEN] = token  # Qt reads it when the window is activated.
            try:
                self._receive(request)
            finally:
                os.environ.pop(_TOKEN, None)


def _parse(line: bytes) -> tuple[LaunchRequest, str]:
    """The request and its activation token. One that cannot be read only raises the window."""
    try:
        fields = json.loads(line)
    except ValueError:
        return LaunchRequest(), ""
    match fields:
        case [str() | None as game, int() | None as deal, str() | None as address, *more]:
            token = more[0] if more and isinstance(more[0], str) and more[0].isprintable() else ""
            if (game is None or rules_from_key(game)) and (deal is None or 1 <= deal <= MAX_DEAL):
                return LaunchRequest(game, deal, address), token
    return LaunchRequest(), ""
