"""Reads a picture that the player has chosen, and makes the copy of it that Baker keeps."""

import stat
from math import sqrt
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

SUFFIXES = ".jpg", ".jpeg", ".png"
MOST_MEGABYTES, MOST_MEGAPIXELS = 50, 64
# Their first bytes. Left to guess, Qt would also read SVG, which can name other files.
_KINDS = {b"jpeg": b"\xff\xd8\xff", b"png": b"\x89PNG"}
_KEPT_PIXELS = 2560 * 1640
_LONGEST_SHAPE = 3  # No window would show the ends of a longer picture.
_BEHIND = "#30343a"  # what shows where a picture is transparent
_FORMAT, _QUALITY = "1", 92

_UNREADABLE = QT_TRANSLATE_NOOP("Baker", "Baker cannot read {name}: {cause}")
_NO_PICTURE = QT_TRANSLATE_NOOP("Baker", "{name} is not a JPEG or PNG picture.")
_DAMAGED = QT_TRANSLATE_NOOP("Baker", "{name} is damaged, so Baker cannot show it.")
_TOO_LONG = QT_TRANSLATE_NOOP("Baker", "{name} is too large. A picture may take up to {most} MB.")
_TOO_FINE = QT_TRANSLATE_NOOP(
    "Baker", "{name} is too large. A picture may have up to {most} megapixels."
)


class PictureError(Exception):
    """A file that cannot be the table. `text` says why."""

    def __init__(self, template: str, path: Path, **values: object) -> None:
        super().__init__(template)
        self.text = Text(template, name=excerpt(path.name), **values)


def read_picture(path: Path) -> QImage:
    """The picture upright, opaque, in sRGB, and no larger than a table needs.

    Raises `PictureError`. Any thread may call this.
    """
    content = _content_of(path)
    kind = next((k for k, start in _KINDS.items() if content.startswith(start)), None)
    if kind is None:
        raise PictureError(_NO_PICTURE, path)
    buffer = QBuffer()
    buffer.setData(content)
    reader = QImageReader(buffer, kind)
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 10**6:
        raise PictureError(_TOO_FINE, path, most=MOST_MEGAPIXELS)
    if size.isEmpty() or (kind == b"jpeg" and _is_cut_short(content)):
        raise PictureError(_DAMAGED, path)
    share = sqrt(_KEPT_PIXELS / (size.width() * size.height()))
    if share < 1:
        reduced = QSize(int(size.width() * share), int(size.height() * share))
        reader.setScaledSize(reduced.expandedTo(QSize(1, 1)))
    picture = reader.read()
    if picture.isNull():
        raise PictureError(_DAMAGED, path)
    return _plain(picture)


def encode_copy(picture: QImage) -> bytes:
    content = QByteArray()
    buffer = QBuffer(content)
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(_QUALITY)
    writer.setText("format", _FORMAT)
    writer.write(picture)
    return bytes(content.data())


def _content_of(path: Path) -> bytes:
    most = MOST_MEGABYTES * 10**6
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # Reading a pipe or a device might never end.
            raise PictureError(_NO_PICTURE, path)
        if status.st_size > most:
            raise PictureError(_TOO_LONG, path, most=MOST_MEGABYTES)
        with path.open("rb") as file:
            return file.read(most)
    except OSError as fault:
        raise PictureError(_UNREADABLE, path, cause=fault.strerror) from fault


def _is_cut_short(jpeg: bytes) -> bool:
    """Whether no end marker follows the headers. Qt would fill in the rest with grey."""
    at = 2
    # The headers are stepped over, since one may hold a thumbnail with an end of its own.
    while len(header := jpeg[at : at + 4]) == 4 and header[0] == 0xFF and header[1] != 0xDA:
        at += 1 if header[1] == 0xFF else 2 + int.from_bytes(header[2:])
    return jpeg.find(b"\xff\xd9", at) < 0


def _plain(picture: QImage) -> QImage:
    """The pixels alone, without whatever else the file said, such as where it was taken."""
    if picture.colorSpace().isValid():
        srgb = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
        picture = picture.convertedToColorSpace(srgb, QImage.Format.Format_ARGB32)
    width, height = picture.width(), picture.height()
    size = picture.size().boundedTo(QSize(height, width) * _LONGEST_SHAPE)
    middle = QRect(
        (width - size.width()) // 2, (height - size.height()) // 2, size.width(), size.height()
    )
    plain = QImage(size, QImage.Format.Format_RGB32)
    plain.fill(QColor(_BEHIND))
    with QPainter(plain) as painter:
        painter.drawImage(plain.rect(), picture, middle)
    return plain
