"""Text has a contrast of 4.5:1 or more, measured on the pixels that are drawn."""

from collections import Counter
from functools import partial

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QTabBar,
    QTableView,
    QTableWidget,
    QToolButton,
    QWidget,
)

from baker.engine import Card
from baker.engine.text import Text
from baker.ui.art.table_styles import TABLES
from baker.ui.pages.look.swatch import FileButton, Swatch
from baker.ui.theme import current
from baker.ui.theme.values import ContrastColours
from baker.ui.widgets.basics import styled
from baker.ui.widgets.controls import Switch
from baker.ui.window.messages.verdict_button import VerdictButton
from tests.storage.made_up import add_a_history
from tests.ui.conftest import board
from tests.ui.dialog_tour import every_page

SCALE = 2  # so that a thin letter has pixels of its full colour
DARKER_TWINS = "walnut", "indigo-linen"  # of oak and linen, on which light text is harder to read
# A dark table looks the same whatever the system's scheme.
THEMES = [(table, False) for table in TABLES if table not in DARKER_TWINS]
THEMES += [(table, True) for table in ("green", "linen")]
# A light contrast theme of Windows's on a dark table, and a dark one on a light table.
THEMES += [
    ("dark", ContrastColours("#fffaef", "#3d3d3d", "#903909", "#fff5e3", "#676767")),
    ("green", ContrastColours("#202020", "#ffffff", "#8ee3f0", "#263b50", "#a6a6a6")),
]


def luminance(pixel):
    """As WCAG 2 defines it."""
    levels = (((pixel >> shift) & 255) / 255 for shift in (16, 8, 0))
    linear = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return sum(v * weight for v, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def texts_in(widget):
    """Each text, with a part of the widget that holds it and no border or icon."""
    inside = widget.rect().adjusted(6, 5, -6, -5)
    if isinstance(widget, QLabel):
        yield widget.text(), widget.rect()
    elif isinstance(widget, Switch):
        yield widget.text(), inside.adjusted(0, 0, -50, 0)
    elif isinstance(widget, Swatch | FileButton):
        yield widget.text(), widget.face.caption_place
    elif isinstance(widget, QToolButton) and not widget.icon().isNull():
        if widget.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly:
            yield widget.text(), inside.adjusted(widget.iconSize().width() + 6, 0, 0, 0)
    elif isinstance(widget, QAbstractButton | QLineEdit):
        yield widget.text(), inside
    elif isinstance(widget, QComboBox):
        yield widget.currentText(), inside.adjusted(0, 0, -24, 0)
    elif isinstance(widget, QTabBar):
        for index in range(widget.count()):
            yield widget.tabText(index), widget.tabRect(index).adjusted(6, 5, -6, -5)
    elif isinstance(widget, QTableView):
        model, header = widget.model(), widget.horizontalHeader()
        yield "headings", header.geometry().adjusted(6, 3, -6, -3)
        for row in range(6):
            for index in (model.index(row, column) for column in range(7)):
                if index.flags() & Qt.ItemFlag.ItemIsEnabled:
                    cell = widget.visualRect(index).translated(widget.viewport().pos())
                    middle = QRect(0, 0, 16, 12)
                    middle.moveCenter(cell.center())
                    is_day = isinstance(widget, QTableWidget)
                    yield index.data(), middle if is_day else cell.adjusted(60, 6, -90, -12)


def measure(holder):
    """The contrast of each text that can be seen in `holder`, with its two colours."""
    QApplication.processEvents()
    top = holder.window()
    image = QImage(top.size() * SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(SCALE)
    top.render(image)
    found = []
    for widget in [holder, *holder.findChildren(QWidget)]:
        if widget.window() is not top or not (widget.isVisible() and widget.isEnabled()):
            continue
        for text, part in texts_in(widget):
            if text and widget.visibleRegion().boundingRect().contains(part) and part.isValid():
                corner = widget.mapTo(top, part.topLeft()) * SCALE
                patch = image.copy(QRect(corner, part.size() * SCALE))
                ground, *rest = Counter(memoryview(patch.constBits()).cast("I")).most_common()
                # The grain of the cloth and the soft edges of letters are neither ground nor ink.
                inks = [colour for colour, _ in rest if contrast(colour, ground[0]) > 1.3][:3]
                ink = max(inks, key=partial(contrast, ground[0]), default=ground[0])
                found.append(
                    (round(contrast(ink, ground[0]), 2), text, f"{ink:x} on {ground[0]:x}")
                )
    assert found, holder
    return found


def too_faint(holder):
    return [each for each in measure(holder) if each[0] < 4.5]


@pytest.fixture(params=THEMES, ids=str)
def table(request, monkeypatch):
    (table, system), make = request.param, current.make_theme
    if isinstance(system, ContrastColours):
        monkeypatch.setattr(current, "_contrast_colours", lambda: system)
    else:
        monkeypatch.setattr(
            current,
            "make_theme",
            lambda settings, **rest: make(settings, **rest | {"system_is_dark": system}),
        )
    return table


def test_the_measure_reads_the_colours_that_were_drawn(qtbot):
    qtbot.addWidget(label := QLabel("Grey"))
    label.setStyleSheet("background: #ffffff; color: #777777")
    label.show()
    assert too_faint(label) == [(4.48, "Grey", "ff777777 on ffffffff")]


def test_the_pages_and_dialogs(launch, table):
    player = launch("freecell", 1, table=table, size=(700, 640))
    add_a_history(player.session.store.log)
    player.tap("6S")
    assert [faint for dialog in every_page(player) for faint in too_faint(dialog)] == []


def test_the_toolbar_message_verdict_and_win(launch, table):
    player = launch(
        start=board("freecell", "QD KD"), table=table, automatic_moves=False, show_verdict=True
    )
    verdict = player.window.findChild(VerdictButton)
    faint = too_faint(player.window.toolbar) + too_faint(verdict)
    for sign in ("winnable", "lost"):
        faint += too_faint(styled(verdict, sign, "verdict"))
    for four_colour in (False, True):
        player.session.change_settings(four_colour=four_colour)
        for suit in range(4):
            player.session.context.say(Text("{card}", card=Card.of(8, suit)))
            faint += too_faint(player.area.message)
    player.tap("KD")
    assert faint + too_faint(player.area.overlay) == []
