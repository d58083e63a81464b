"""The application's icon in each system's format. All three hold PNG pictures."""

import struct
from collections.abc import Callable
from pathlib import Path

from bundling.product import STAGE, write

LINUX_SIDES = (16, 24, 32, 48, 64, 128, 256, 512)
_WINDOWS_SIDES = (16, 20, 24, 32, 40, 48, 64, 256)
_MACOS_SIDES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic13": 256,
    b"ic08": 256,
    b"ic14": 512,
    b"ic09": 512,
    b"ic10": 1024,
}
# An icon's square is 824 of 1024 pixels wide on macOS, and 120 of 128 in the drawing.
_MACOS_SCALE = (824 / 1024) / (120 / 128)


def write_all(folder: Path) -> None:
    drawing = STAGE / "baker" / "resources" / "icons" / "baker.svg"
    write(folder / "baker.svg", drawing.read_bytes())
    for side in LINUX_SIDES:
        write(folder / f"{side}.png", png(drawing, side))
    write(folder / "baker.ico", ico(lambda side: png(drawing, side)))
    write(folder / "baker.icns", icns(lambda side: png(drawing, side, _MACOS_SCALE)))
    _write_banner(folder / "banner.bmp", drawing)


def png(drawing: Path, side: int, scale: float = 1) -> bytes:
    from PySide6.QtCore import QBuffer, QRectF
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    margin = side * (1 - scale) / 2
    with QPainter(image) as painter:
        area = QRectF(margin, margin, side * scale, side * scale)
        QSvgRenderer(str(drawing)).render(painter, area)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def _write_banner(path: Path, drawing: Path) -> None:
    """Draws the side of the Windows installer, at twice its usual size for dense screens."""
    from PySide6.QtGui import QColor, QImage, QPainter

    image = QImage(328, 628, QImage.Format.Format_RGB32)
    image.fill(QColor("#0a3521"))
    with QPainter(image) as painter:
        painter.drawImage(44, 120, QImage.fromData(png(drawing, 240)))
    image.save(str(path))


def ico(draw: Callable[[int], bytes]) -> bytes:
    pictures = [draw(side) for side in _WINDOWS_SIDES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for side, picture in zip(_WINDOWS_SIDES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", *[side % 256] * 2, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns(draw: Callable[[int], bytes]) -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, draw(side)) for kind, side in _MACOS_SIDES.items()))
