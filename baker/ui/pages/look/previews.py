"""The small pictures of decks, backs and tables. They are drawn one by one, while input goes on."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap, QTransform

from baker.engine import Card
from baker.ui.art.cards import render_back, render_face
from baker.ui.art.deck import render_shadow
from baker.ui.art.paint import blank_image, image_painter
from baker.ui.art.style import DeckStyle
from baker.ui.art.table_styles import Material, TableStyle
from baker.ui.art.tables import render_table

_HAND = "AS", "9C", "7D", "QH"
_TURN, _STEP = 6, 0.36  # between the cards of the hand: in degrees, and in card widths
_CLOSE_UP = 4  # Wood and stone are shown in part, so that their grain can be seen.


class Preview(NamedTuple):
    """A picture that is wanted: `draw(subject, size)`, in device pixels."""

    draw: Callable[..., QImage]
    subject: DeckStyle | TableStyle
    size: QSize


class Previews(QObject):
    drawn = Signal(str)  # with the picture's name

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pictures: dict[str, tuple[Preview, QPixmap]] = {}
        self._waiting: dict[str, Preview] = {}
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._draw_next)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    def get(self, name: str, wanted: Preview) -> QPixmap | None:
        """The latest picture of this name. If it is not the one wanted, `drawn` will follow."""
        shown, picture = self._pictures.get(name, (None, None))
        if shown == wanted:
            self._waiting.pop(name, None)
        else:
            self._waiting[name] = wanted
            self._timer.start()
        return picture

    def _draw_next(self) -> None:
        if not self._waiting:
            self._timer.stop()
            return
        name = next(iter(self._waiting))
        draw, subject, size = wanted = self._waiting.pop(name)
        self._pictures[name] = wanted, QPixmap.fromImage(draw(subject, size))
        self.drawn.emit(name)


def render_hand(style: DeckStyle, size: QSize) -> QImage:
    """A card of each suit, fanned, with a court in front."""
    spread = 1.08 + (len(_HAND) - 1) * _STEP + 0.18 * style.aspect
    width = int(min(size.width() / spread, size.height() / (style.aspect + 0.3)))
    image = blank_image(size.width(), size.height())
    # Turned cards are drawn larger and then reduced, which keeps them sharp.
    shadow = render_shadow(2 * width, lifted=False, aspect=style.aspect)
    with image_painter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for index, name in enumerate(_HAND):
            away = index - (len(_HAND) - 1) / 2
            x, y = away * _STEP * width, (away * away * 0.025 - 0.04) * width
            place = QTransform.fromTranslate(size.width() / 2 + x, size.height() / 2 + y)
            painter.setTransform(place.rotate(away * _TURN).scale(0.5, 0.5))
            for layer in (shadow, render_face(Card.parse(name), 2 * width, style)):
                painter.drawImage(-layer.width() // 2, -layer.height() // 2, layer)
    return image


def render_one_back(style: DeckStyle, size: QSize) -> QImage:
    return render_back(int(min(size.width(), size.height() / style.aspect)), style)


def render_sample(table: TableStyle, size: QSize) -> QImage:
    is_close = table.material in (Material.WOOD, Material.STONE)
    whole = render_table(table, size * _CLOSE_UP if is_close else size)
    image, spare = blank_image(size.width(), size.height()), (size - whole.size()) / 2
    with image_painter(image) as painter:
        painter.setBrush(QBrush(whole))
        painter.setBrushOrigin(spare.width(), spare.height())
        radius = size.width() / 16
        painter.drawRoundedRect(QRectF(image.rect()), radius, radius)
    return image
