"""The surfaces that come from a picture: wood, stone, and the player's own."""

import zlib
from math import tanh

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, qRgb, qRgba

from baker.engine.text import QT_TRANSLATE_NOOP
from baker.resource_files import resource_path
from baker.ui.art.table_styles import LIGHTEST, Material, TableStyle

_SIZE = QSize(2560, 1440)  # of those in resources/tables
# The grey of the lightest luminance, less a little: dimming a strong colour is not exact.
_CEILING = 255 * (1.055 * LIGHTEST ** (1 / 2.4) - 0.055) - 4
_KNEE = 24  # Darker than this, a picture stays as it is.
_Format, _Aspect = QImage.Format, Qt.AspectRatioMode
_SMOOTH = Qt.TransformationMode.SmoothTransformation
_OWN_NAME = QT_TRANSLATE_NOOP("Baker", "Your picture")
_own = QImage()
_own_table: TableStyle | None = None


def size_of_photograph(table: TableStyle) -> QSize:
    return _own.size() if table.material is Material.PICTURE else _SIZE


def render_photograph(table: TableStyle, size: QSize) -> QImage:
    if table.material is Material.PICTURE:
        return _own.scaled(size, _Aspect.IgnoreAspectRatio, _SMOOTH)
    reader = QImageReader(str(resource_path(f"tables/{table.id}.jpg")))
    reader.setScaledSize(size)
    grey = reader.read()
    if grey.isNull():
        raise OSError(f"{reader.fileName()}: {reader.errorString()}")
    return _tinted(grey, _ramp(table.tones)).convertToFormat(_Format.Format_RGB32)


def own_table() -> TableStyle | None:
    """The table of the player's own picture, if one has been laid."""
    return _own_table


def lay_own_picture(picture: QImage | None) -> None:
    """Make this the picture that `own_table` stands for, or have none."""
    global _own, _own_table
    _own, _own_table = QImage(), None
    if picture is not None:
        _own = _dimmed(picture)
        table = TableStyle("picture", _OWN_NAME, _main_colour(_own), "#ffffff")
        edition = str(zlib.crc32(_own.constBits()))
        _own_table = table._replace(material=Material.PICTURE, edition=edition)


def _dimmed(picture: QImage) -> QImage:
    """The picture no lighter than any table. Its dark parts, and all its hues, are kept."""

    def veil(grey: int) -> int:
        room = _CEILING - _KNEE
        wanted = _KNEE + room * tanh((grey - _KNEE) / 150) / tanh((255 - _KNEE) / 150)
        return qRgba(0, 0, 0, round(255 * (1 - wanted / grey)) if grey > _KNEE else 0)

    image = picture.convertToFormat(_Format.Format_RGB32)
    veils = _tinted(image, [veil(grey) for grey in range(256)])
    with QPainter(image) as painter:
        painter.drawImage(0, 0, veils)
    return image


def _tinted(image: QImage, colours: list[int]) -> QImage:
    """The image with each of its 256 greys, by luminance, replaced by a colour."""
    tinted = image.convertToFormat(_Format.Format_Grayscale8)
    tinted.reinterpretAsFormat(_Format.Format_Indexed8)
    tinted.setColorTable(colours)
    return tinted


def _ramp(tones: tuple[str, ...]) -> list[int]:
    stops, colours = [bytes.fromhex(tone[1:]) for tone in tones], []
    for grey in range(256):
        stop, part = divmod(grey * (len(stops) - 1), 256)
        pairs = zip(stops[stop], stops[stop + 1], strict=True)
        colours.append(qRgb(*(a + (b - a) * part // 256 for a, b in pairs)))
    return colours


def _main_colour(image: QImage) -> str:
    """The picture's average hue, about as dark as a felt, for the bars and the plates."""
    average = image.scaled(1, 1, _Aspect.IgnoreAspectRatio, _SMOOTH).pixelColor(0, 0)
    hue, saturation = max(average.hsvHue(), 0), min(average.hsvSaturation(), 150)
    return QColor.fromHsv(hue, saturation, 78).name()
