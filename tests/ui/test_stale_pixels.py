"""No card or mark leaves its picture behind, whenever a repaint falls."""

import pytest
from PySide6.QtCore import QEvent, QObject

from tests.ui.panels import settle


class EarlyPainter(QObject):
    """Repaints a corner of the table each time just before the scene looks at what has changed."""

    def __init__(self, view):
        super().__init__(view)
        self._view, self._is_painting = view, False
        view.scene().installEventFilter(self)

    def eventFilter(self, _watched, event):
        if event.type() == QEvent.Type.MetaCall and not self._is_painting:
            self._is_painting = True
            self._view.viewport().repaint(0, 0, 1, 1)
            self._is_painting = False
        return False


@pytest.mark.parametrize("animation", ["off", "fast"])
def test_the_table_is_clean_after_each_kind_of_change(launch, until, animation):
    player = launch("bakers-dozen", 676728357, size=(1229, 691), animation=animation)
    window, view = player.window, player.view
    EarlyPainter(view)

    def assert_clean():
        until(lambda: not player.view.table_scene.animator.is_busy)
        settle()
        shown = window.screen().grabWindow(window.winId()).toImage()
        view.viewport().repaint()
        assert shown == window.screen().grabWindow(window.winId()).toImage()

    for card in ("3C", "TC", "2C", "6H", "5H"):
        player.tap(card)
    assert len(player.played()) == 5
    assert_clean()
    for key in ("Ctrl+Z", "Ctrl+R", "Ctrl+Y", "Right", "Right", "End", "Space", "Esc"):
        player.keys(key)
        assert_clean()
    player.drag("7D", player.layout.cards[player.position.columns[0][0]], nudge=(0, -150))
    assert_clean()
    player.session.learning.start_lesson(player.position.rules)
    assert_clean()
    player.session.return_to_game()
    assert_clean()
