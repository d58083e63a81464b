"""A deck's cards at one width, as the renderer sends them and the cache keeps them."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from PySide6.QtGui import QImage

from baker.engine import Card
from baker.engine.cards import DECK
from baker.ui.art.style import card_height
from baker.ui.external_decks.faults import Cause, DeckError

PIXELS = QImage.Format.Format_ARGB32_Premultiplied
LEAST_ASPECT, MOST_ASPECT = 0.6, 1.8
WIDEST = 1024  # Wider cards are stretched.
REFUSED = 10  # the renderer's exit code after a `Refusal`
_FORMAT = 1


class Order(msgspec.Struct, frozen=True):
    """What the renderer is asked for."""

    path: bytes
    edition: str
    width: int
    locale: str
    seconds: int


class Refusal(msgspec.Struct):
    """A `DeckError` on its way from the renderer."""

    cause: str
    values: dict[str, int | str]

    @classmethod
    def of(cls, error: DeckError) -> "Refusal":
        values = {k: v if type(v) is int else str(v) for k, v in error.values.items()}
        return cls(error.cause.name, values)

    def error(self) -> DeckError:
        values = {k: Card.parse(str(v)) if k == "card" else v for k, v in self.values.items()}
        return DeckError(Cause[self.cause], **values)


class Drawing(msgspec.Struct, frozen=True):
    edition: str
    name: str  # from an archive's index.desktop, or empty
    width: Annotated[int, msgspec.Meta(ge=1, le=WIDEST)]
    aspect: Annotated[float, msgspec.Meta(ge=LEAST_ASPECT, le=MOST_ASPECT)]
    papers: tuple[str, str, str, str]  # the colour of the cards of each suit
    is_cut_out: bool  # The pictures do not fill a card's outline.
    has_odd_colours: bool  # Hearts and diamonds are not its red suits.
    faces: Annotated[list[bytes], msgspec.Meta(min_length=len(DECK), max_length=len(DECK))]
    back: bytes  # empty if it has none

    def face(self, card: Card) -> QImage:
        return self.unpacked(self.faces[DECK.index(card)])

    def unpacked(self, picture: bytes) -> QImage:
        image = QImage(self.width, card_height(self.width, self.aspect), PIXELS)
        memoryview(image.bits())[:] = zlib.decompress(picture, bufsize=image.sizeInBytes())
        return image


class _Stored(msgspec.Struct):
    format: int
    checksum: int
    drawing: msgspec.Raw


def packed(image: QImage) -> bytes:
    """Several times faster to unpack than a PNG."""
    return zlib.compress(image.constBits(), 3)


def save_drawing(path: Path, drawing: Drawing) -> None:
    """Losing this file costs only time."""
    content = msgspec.msgpack.encode(drawing)
    stored = _Stored(_FORMAT, zlib.crc32(content), msgspec.Raw(content))
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(msgspec.msgpack.encode(stored))


def load_drawing(path: Path, edition: str) -> Drawing | None:
    """None if the file is absent, damaged or of another edition."""
    with suppress(OSError, ValueError, RecursionError):
        stored = msgspec.msgpack.decode(path.read_bytes(), type=_Stored)
        if (stored.format, stored.checksum) == (_FORMAT, zlib.crc32(stored.drawing)):
            drawing = msgspec.msgpack.decode(stored.drawing, type=Drawing)
            return drawing if drawing.edition == edition else None
    return None
