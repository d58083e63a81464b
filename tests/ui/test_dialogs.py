"""The settings, the other dialogs and the boxes, by mouse and keyboard."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QTextBrowser,
)

from baker.ui import words
from baker.ui.dialogs import boxes
from tests.ui.dialog_tour import DIALOGS, show
from tests.ui.player import text_of


def test_a_deal_by_number_after_a_bad_one(launch):
    player = launch("freecell", 1)
    player.keys("Ctrl+G", "1", "2", "X", "Return")
    assert "'12x' is not a deal number" in player.dialog.note.text().lower()
    player.keys("6", "1", "7", "Tab", "Up", "Return")
    assert player.window.windowTitle() == "Eight Off #617"


def test_settings_apply_at_once_and_are_kept(launch):
    player = launch("bakers-dozen", 2, automatic_moves=False)
    player.keys("Ctrl+,")
    player.click(player.dialog, "Send safe cards home automatically")
    assert sum(player.position.foundations) == 3
    player.click(player.dialog, "The timer")
    assert player.window.toolbar.time.isHidden()
    assert not launch().session.settings.show_timer


@given(st.floats(1e-9, 1 - 1e-9))
def test_a_share_is_never_rounded_to_all_or_nothing(share):
    shown, _ = QLocale().toDouble(words.percentage(share).rstrip("%"))
    assert 0 < shown < 100
    assert abs(shown - share * 100) <= 0.5


def test_volume_mute_and_language_are_kept(launch):
    player = launch()
    show(player, "settings")
    player.keys("Right", "Tab", "Right", "Tab", "Space", "Tab", "Down", "Down", "Esc")
    settings = launch().session.settings
    assert (settings.volume, settings.muted, settings.language) == (65, True, "de")


@pytest.mark.parametrize("name", DIALOGS)
def test_escape_closes_a_dialog_and_changes_nothing(launch, name):
    player = launch("freecell", 1)
    game, settings = player.game, player.session.settings
    show(player, name)
    player.keys("Esc")
    assert (player.dialog, player.game, player.session.settings) == (None, game, settings)


@pytest.mark.parametrize(
    ("keys", "quits"), [("Esc", False), ("Return", False), ("Tab Return", True)]
)
def test_only_its_own_button_quits_unsaved(launch, keys, quits):
    player = launch()
    QTimer.singleShot(0, lambda: player.keys(*keys.split()))
    assert boxes.confirm_quitting_unsaved(player.window) is quits


def test_a_box_needs_no_window_and_shows_markup_as_typed(qtbot):
    boxes.tell(None, "<b>Heading</b>", "<i>cause</i>", details="<u>trace</u>")
    box = QApplication.activeModalWidget()
    assert text_of(box) == "<b>Heading</b>\n\n<i>cause</i>"
    assert box.findChild(QTextBrowser).toPlainText() == "<u>trace</u>"
    assert {label.textFormat() for label in box.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    QTest.keyClick(box, Qt.Key.Key_Escape)
    assert QApplication.activeModalWidget() is None
