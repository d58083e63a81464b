"""The win's card lies inside the wreath."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPolygonF, QTransform
from PySide6.QtWidgets import QApplication

from baker.ui.art.style import card_height
from baker.ui.table.wreath import Wreath
from tests.ui.conftest import board
from tests.ui.test_layout import aspects

LAST_MOVE = board("freecell", "KS JS QS")


def outlines(table, size, hollow):
    card = QRectF(0, 0, *size.toTuple())
    for x, y, _, angle, scale, _ in Wreath(table, size, hollow).placements().values():
        middle = card.center()
        turned = QTransform().translate(x + middle.x(), y + middle.y()).rotate(angle)
        yield turned.scale(scale, scale).map(QPolygonF(card.translated(-middle)))


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.integers(240, 3840), st.integers(200, 2160), st.integers(20, 300), st.data())
def test_no_card_reaches_into_the_hollow(width, height, card_width, data):
    hollow = QSize(data.draw(st.integers(100, width)), data.draw(st.integers(100, height)))
    middle = QRectF(0, 0, hollow.width(), hollow.height())
    middle.moveCenter(QRectF(0, 0, width, height).center())
    card = QSize(card_width, card_height(card_width, data.draw(aspects)))
    for outline in outlines(QSize(width, height), card, hollow):
        assert not outline.intersects(QPolygonF(middle))


def assert_fits(player):
    card, scene = player.area.overlay.geometry(), player.view.table_scene
    assert player.area.rect().contains(card)
    around = player.view.mapToScene(card)
    for item in scene.cards.values():
        assert not item.mapToScene(item.boundingRect()).intersects(around)


@pytest.mark.parametrize(("language", "text_steps"), [("en", 0), ("de", 3), ("zh_CN", 3)])
def test_the_wins_card_fits_inside_the_wreath_at_any_size(launch, speak, language, text_steps):
    speak(language)
    player = launch(start=LAST_MOVE, deal=1, text_steps=text_steps)
    player.tap("QS")
    for size in [(1366, 768), (1920, 1080), (400, 800), (360, 640), (800, 560), (700, 700)]:
        player.window.resize(*size)
        QApplication.processEvents()
        assert_fits(player)


@pytest.mark.parametrize("size", [(1366, 768), (400, 800)])
def test_the_wreath_flies_into_place_around_the_card_and_stays_on_the_table(launch, until, size):
    player = launch(start=LAST_MOVE, deal=1, size=size, animation="fast")
    player.tap("QS")
    until(lambda: player.area.overlay and player.cards_are_in_a_wreath())
    assert_fits(player)
    scene = player.view.table_scene
    for item in scene.cards.values():
        assert scene.sceneRect().adjusted(-3, -3, 3, 3).contains(item.sceneBoundingRect())
    player.keys("Ctrl+Z")
    until(player.cards_are_in_place)
