"""What must hold on every page, and in every dialog."""

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from tests.storage.made_up import add_a_history
from tests.ui.dialog_tour import every_page


def test_the_focus_is_named_and_shows_at_every_stop(launch):
    player = launch("freecell", 1, size=(700, 640))
    add_a_history(player.session.store.log)
    for dialog in every_page(player):
        player.keys("Tab")
        stops = []
        while (stop := dialog.focusWidget()) not in stops:
            stops.append(stop)
            face = QAccessible.queryAccessibleInterface(stop)
            assert face.text(QAccessible.Text.Name) or face.relations(
                QAccessible.RelationFlag.Label
            ), stop
            focused = stop.grab().toImage()
            player.keys("Tab")
            assert dialog.focusWidget() is stop or stop.grab().toImage() != focused, stop


class LongerWords(QTranslator):
    def isEmpty(self):
        return False

    def translate(self, context, source, comment=None, count=-1):
        is_ours = not context.startswith("Q") and not source.startswith("{number}")
        return source + (" etwas mehr" * 20)[: round(len(source) * 0.4) * is_ours]


@pytest.mark.parametrize("size", [(360, 640), (1024, 600)])
def test_longer_text_fits_in_every_dialog(launch, qapp, request, size):
    player = launch("freecell", 1, size=size)
    add_a_history(player.session.store.log)
    player.session.store.log.reset("citadel")
    qapp.installTranslator(longer := LongerWords())
    request.addfinalizer(lambda: qapp.removeTranslator(longer))
    for dialog in every_page(player):
        assert dialog.width() <= size[0], dialog
        assert dialog.height() <= size[1], dialog
        for area in filter(QWidget.isVisible, dialog.findChildren(QScrollArea)):
            assert area.widget().width() <= area.viewport().width(), dialog
            has_room = dialog.height() < getattr(dialog, "max_height", 0)
            assert not (has_room and area.verticalScrollBar().maximum()), dialog
        for label in filter(QWidget.isVisible, dialog.findChildren(QLabel)):
            if label.wordWrap():
                assert label.height() >= label.heightForWidth(label.width()), label.text()
            else:
                assert label.width() >= label.sizeHint().width(), label.text()
        for button in filter(QWidget.isVisible, dialog.findChildren(QPushButton)):
            assert not button.text() or button.width() >= button.sizeHint().width(), button.text()
