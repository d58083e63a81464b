"""A large button that holds several lines, or a picture."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy

from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, WIDE_GAP
from baker.ui.widgets.basics import named, styled
from baker.ui.widgets.keys import ARROW_KEYS, ENTER_KEYS

_OFF_COURSE = 3  # how much worse a step to the side is than one straight on


class Tile(QPushButton):
    """Enter presses it, and the arrow keys go to the nearest tile in their direction."""

    def __init__(
        self, name: str, content: QLayout | None = None, side_margin: int = WIDE_GAP
    ) -> None:
        super().__init__(autoDefault=False)
        named(styled(self, "tile"), name).setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(content is not None)
        self.setSizePolicy(policy)
        self._content = content
        if content is not None:
            content.setContentsMargins(px(side_margin), px(GAP + 2), px(side_margin), px(GAP + 2))
            self.setLayout(content)

    def sizeHint(self) -> QSize:
        return self.minimumSize() if self._content is None else self._content.totalMinimumSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ENTER_KEYS:
            self.click()
        elif key not in ARROW_KEYS:
            super().keyPressEvent(event)
        elif (tile := self._nearest(*ARROW_KEYS[key])) is not None:
            tile.setFocus(Qt.FocusReason.TabFocusReason)

    def _nearest(self, right: int, down: int) -> "Tile | None":
        distances: dict[Tile, int] = {}
        for tile in self.window().findChildren(Tile):
            step = self.mapFromGlobal(tile.mapToGlobal(tile.rect().center())) - self.rect().center()
            ahead, aside = step.x() * right + step.y() * down, step.x() * down + step.y() * right
            is_beyond = 2 * ahead > (self.width() if right else self.height())
            if is_beyond and tile.isVisible() and tile.isEnabled():
                distances[tile] = ahead + _OFF_COURSE * abs(aside)
        return min(distances, key=distances.__getitem__, default=None)
