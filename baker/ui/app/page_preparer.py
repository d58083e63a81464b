"""Gets the pages ready in the quiet after a launch, so that even the first opens at once."""

from collections.abc import Iterator

from PySide6.QtCore import QTimer

from baker.ui.window.main_window import Window

_WAIT_MS, _STEP_MS = 1000, 30


class PagePreparer(QTimer):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._steps = window, self._each_step()
        self.timeout.connect(self._step)
        self.start(_WAIT_MS)

    def _each_step(self) -> Iterator[bool]:
        pages = self._window.pages  # That imports them.
        yield True
        yield from (True for _ in pages.prepare())

    def _step(self) -> None:
        view = self._window.view
        if view.pointer.is_down or view.table_scene.animator.is_busy:
            return  # A step could cost a frame.
        self.setInterval(_STEP_MS)
        if not next(self._steps, False):
            self.stop()
