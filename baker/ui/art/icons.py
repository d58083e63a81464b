"""The toolbar's icons and the application's."""

from PySide6.QtGui import QColor, QGuiApplication, QIcon, QImage

from baker.ui.art.paint import blank_image, image_painter, load_svg, silhouette
from baker.ui.art.picture_cache import cache

_LINE_ICONS = "icons/toolbar.svg"
_SPARE_SIZE = 72  # Qt scales this down for any other size, or a screen plugged in later.
_DISABLED_OPACITY = 0.35
_APP_SIZES = (16, 24, 32, 48, 64, 256)


def icon(name: str, colour: str, size: int) -> QIcon:
    """A line icon, drawn for the pixel ratio of each screen."""
    ratios = {screen.devicePixelRatio() for screen in QGuiApplication.screens()}
    # A QIconEngine could draw on demand, but PySide crashes when Qt clones one written in Python.
    result = QIcon()
    sides = [round(size * ratio) for ratio in ratios]
    looks = [(side, QIcon.Mode.Normal, 1.0) for side in (*sides, _SPARE_SIZE)]
    looks += [(side, QIcon.Mode.Disabled, _DISABLED_OPACITY) for side in sides]
    for side, mode, opacity in looks:
        key = f"icon {name} {colour} {side} {opacity}"
        result.addPixmap(cache.get(key, _render_icon, name, colour, opacity, side), mode)
    return result


def _render_icon(name: str, colour: str, opacity: float, side: int) -> QImage:
    if not load_svg(_LINE_ICONS).elementExists(name):
        raise KeyError(f"no icon is called {name!r}")
    ink = QColor(colour)
    ink.setAlphaF(opacity)
    return silhouette(_LINE_ICONS, name, side, side, ink)


def app_icon() -> QIcon:
    result = QIcon()
    for side in _APP_SIZES:
        result.addPixmap(cache.get(f"app {side}", render_app_icon, side))
    return result


def render_app_icon(side: int) -> QImage:
    image = blank_image(side, side)
    with image_painter(image) as painter:
        load_svg("icons/baker.svg").render(painter)
    return image
