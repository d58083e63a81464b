"""Takes screenshots, and works the mouse and keys. It knows Baker only by how it looks."""

import subprocess
from collections import Counter
from itertools import groupby

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QGuiApplication, QImage

from tests.desktop import Desktop

_SAMPLES = 200  # across and down a picture


class Screen(Desktop):
    def __init__(self) -> None:
        super().__init__("1920x1200")
        self.display = self.environment["DISPLAY"]
        self._qt = QGuiApplication(["screen", "-platform", "xcb", "-display", self.display])
        self.callback(self._qt.shutdown)

    def title(self) -> str:
        return self.xdotool("getactivewindow", "getwindowname").strip()

    def picture(self) -> QImage:
        # Not with `xwd -root`, which leaves a dialog black if it lies wholly over a Wine window.
        return self._qt.primaryScreen().grabWindow(0).toImage()

    def window(self) -> QRect:
        """Returns the active window's rectangle, without its frame."""
        command = ["xwininfo", "-id", self.xdotool("getactivewindow").strip() or "1"]
        printed = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        facts = dict(line.strip().partition(":")[::2] for line in printed.stdout.splitlines())
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return QRect(*(int(facts.get(name, 0)) for name in names))

    def has_green_icon(self) -> bool:
        """Whether the active window's title bar has Baker's icon. The default one is grey."""
        corner = self.picture().copy(QRect(self.window().topLeft() - QPoint(0, 20), QSize(20, 20)))
        colours = (corner.pixelColor(x, y) for x in range(20) for y in range(20))
        return sum(each.green() > max(each.red(), each.blue()) + 20 for each in colours) > 40

    def press(self, keys: str) -> None:
        self.xdotool("key", "--delay", 150, *keys.split())

    def click(self, point: QPoint) -> None:
        self.xdotool("mousemove", point.x(), point.y(), "sleep", 0.1, "click", 1)

    def drag(self, start: QPoint, end: QPoint) -> None:
        self.xdotool("mousemove", start.x(), start.y(), "sleep", 0.1, "mousedown", 1)
        for tenths in range(1, 11):
            point = start + (end - start) * (tenths / 10)
            self.xdotool("mousemove", point.x(), point.y(), "sleep", 0.05)
        self.xdotool("mouseup", 1)

    def exposed_cards(self) -> list[QPoint]:
        """Returns a point on each column's last card, where the columns stand in one row."""
        area = self.window()
        picture = self.picture().copy(area)

        def is_paper(x: int, y: int) -> bool:
            return picture.pixelColor(x, y).lightness() > 200

        rows = range(0, area.height(), 4)
        shares = [sum(is_paper(x, y) for y in rows) / len(rows) for x in range(area.width())]
        points = []
        for across in _runs([share > max(shares) / 3 for share in shares], 1):
            is_card = [any(is_paper(x, y) for x in across) for y in range(area.height())]
            down = max(_runs(is_card, 8), key=len)
            middle = QPoint(across[len(across) // 2], down[-1] - len(across) // 2)
            points.append(area.topLeft() + middle)
        return points


def is_painted(picture: QImage) -> bool:
    """Whether a window has been drawn: it is neither black in part, nor all of one colour."""
    colours = Counter(_samples(picture))
    is_black = colours[0xFF000000] > 0.05 * _SAMPLES**2
    return not is_black and max(colours.values()) < 0.995 * _SAMPLES**2


def difference(one: QImage, other: QImage) -> float:
    """Returns the share of the picture that has changed."""
    return sum(a != b for a, b in zip(_samples(one), _samples(other), strict=True)) / _SAMPLES**2


def _samples(picture: QImage) -> list[int]:
    small = picture.scaled(_SAMPLES, _SAMPLES).convertToFormat(QImage.Format.Format_ARGB32)
    return memoryview(small.constBits()).cast("I").tolist()


def _runs(flags: list[bool], least_gap: int) -> list[range]:
    """Returns the stretches that are true. A gap shorter than `least_gap` does not end one."""
    runs: list[range] = []
    for flag, group in groupby(enumerate(flags), key=lambda pair: pair[1]):
        indexes = [index for index, _ in group]
        if flag:
            is_joined = runs and indexes[0] - runs[-1].stop < least_gap
            runs.append(range(runs.pop().start if is_joined else indexes[0], indexes[-1] + 1))
    return runs
