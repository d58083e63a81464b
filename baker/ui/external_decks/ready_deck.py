"""An external deck that can be shown at any width at once, and has itself drawn sharper."""

from pathlib import Path

from PySide6.QtGui import QImage

from baker.engine import Card
from baker.ui.art.external import news
from baker.ui.art.face_layout import FaceLayout
from baker.ui.art.style import DeckStyle
from baker.ui.external_decks import faces
from baker.ui.external_decks.deck_files import DeckFile
from baker.ui.external_decks.drawing import WIDEST, Drawing, load_drawing, save_drawing
from baker.ui.external_decks.drawing_queue import DrawingQueue
from baker.ui.external_decks.faults import DeckError

FIRST_WIDTH = 192  # of the drawing that every deck gets, which is enough for most windows
_SHARP_FROM = 1.5  # A drawing this many times as wide as a card is as good as one of its width.
_SETTLING_MS = 250  # for a window that is being resized
_KEPT = 3  # drawings, since the table, Set Up and its tray may each ask for a width


class ReadyDeck:
    """Implements `DrawnDeck`. `cache` keeps the latest large drawing for the next launch."""

    def __init__(self, file: DeckFile, first: Drawing, queue: DrawingQueue, cache: Path) -> None:
        self._file, self._first, self._queue, self._cache = file, first, queue, cache
        self.aspect, self.edition = first.aspect, first.edition
        self._large: list[Drawing] | None = None  # until the cache has been read
        self._has_failed = False

    def drawing_for(self, width: int) -> str:
        drawing, wanted = self._best_for(width), min(width, WIDEST)
        if not (_is_sharp(drawing, wanted) or self._has_failed):
            self._queue.order(self.edition, self._file, wanted, self._hear, wait=_SETTLING_MS)
        return str(drawing.width)

    def face(self, card: Card, width: int, style: DeckStyle, face: FaceLayout) -> QImage:
        return faces.render_face(self._best_for(width), card, width, style, face)

    def index(self, card: Card, width: int, style: DeckStyle, face: FaceLayout) -> QImage:
        return faces.render_index(self._first, card, width, style, face)

    def back(self, width: int) -> QImage | None:
        return faces.render_back(self._best_for(width), width) if self._first.back else None

    def _best_for(self, width: int) -> Drawing:
        if _is_sharp(self._first, width):
            return self._first
        if self._large is None:
            stored = load_drawing(self._cache, self.edition)
            self._large = [stored] if stored else []
        drawings = sorted([self._first, *self._large], key=lambda each: each.width)
        return next((each for each in drawings if _is_sharp(each, width)), drawings[-1])

    def _hear(self, answer: Drawing | DeckError) -> None:
        """After a fault the stretched cards stay, since they are better than another deck's."""
        if isinstance(answer, DeckError) or answer.aspect != self.aspect:
            self._has_failed = True
        else:
            self._large = [*(self._large or []), answer][-_KEPT:]
            save_drawing(self._cache, answer)
            news.sharpened.emit()


def _is_sharp(drawing: Drawing, width: int) -> bool:
    return drawing.width == width or drawing.width >= width * _SHARP_FROM
