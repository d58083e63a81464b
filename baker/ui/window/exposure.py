"""Whether the window can be seen. Wayland and macOS's Hide never report it as minimised."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

# On Wayland, Qt also takes one slow frame for a hidden window.
_DOUBT_MS = 500


class Exposure(QObject):
    """An event filter for the window's `windowHandle`."""

    def __init__(self, window: QWidget, on_change: Callable[[], None]) -> None:
        super().__init__(window)
        self.is_hidden = False
        self._window, self._on_change = window, on_change
        self._doubt = QTimer(self, singleShot=True, interval=_DOUBT_MS)
        self._doubt.timeout.connect(self._look)

    def eventFilter(self, _handle: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:
            if self.is_hidden:
                self._look()
            else:
                self._doubt.start()
        return False

    def _look(self) -> None:
        handle = self._window.windowHandle()
        is_hidden = handle is not None and not handle.isExposed()
        if is_hidden != self.is_hidden:
            self.is_hidden = is_hidden
            self._on_change()
