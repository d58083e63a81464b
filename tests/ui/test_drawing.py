"""The window draws the view state, and needs nothing else of a mode."""

import re
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

import baker.ui.panels
from baker.play.view_state import CommandId
from tests.play.helpers import move
from tests.ui.panels import panel, settle
from tests.ui.player import NO_KEYS


def test_no_file_of_the_window_uses_the_scored_game():
    for path in Path(baker.ui.__file__).parent.rglob("*.py"):
        assert not re.search(r"session\.(scored|game)\b", path.read_text("utf-8")), path


def test_no_panel_reaches_a_mode():
    for path in Path(baker.ui.panels.__file__).parent.rglob("*.py"):
        reach = r"session\.mode\b|import .*\b(\w*Mode|Study|Findings)\b|\.findings\b"
        assert not re.search(reach, path.read_text("utf-8")), path


def test_studys_panel_shows_the_state_that_it_was_given_and_not_the_mode(launch):
    player = launch("freecell", 1, size=(1100, 900))  # where no list scrolls
    move(player.session, 3)
    player.study()
    study, shown = player.session.mode, panel(player)

    def look_of(state):
        QApplication.processEvents()
        shown.draw(state)
        shown.refresh()
        QApplication.processEvents()
        return shown.grab().toImage(), shown.said

    study.undo()
    earlier = player.session.view_state()
    look = look_of(earlier)
    study.restart()
    assert look_of(player.session.view_state()) != look
    assert look_of(earlier) == look


def test_many_changes_in_one_turn_are_drawn_once(launch, monkeypatch):
    player, drawn = launch("freecell", 1), []
    monkeypatch.setattr(player.window.toolbar, "draw", drawn.append)
    move(player.session, 3)
    player.session.change_settings(show_timer=False)
    QApplication.processEvents()
    assert [(state.move_count, state.settings.show_timer) for state in drawn] == [(3, False)]
    assert player.cards_are_in_place()


def test_a_key_meets_what_the_key_before_it_did_in_the_same_turn(launch, until):
    player = launch("freecell", 1, solver=True)
    until(lambda: player.session.advice.advice.hint)
    player.session.mode.hint()
    press = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, NO_KEYS)
    QApplication.sendEvent(player.handle, press)
    assert len(player.played()) == 1


def test_a_repaint_straight_after_a_draw_leaves_no_card_where_it_was(launch):
    player = launch("freecell", 1)
    window, viewport = player.window, player.view.viewport()

    def on_screen():
        return window.screen().grabWindow(window.winId()).toImage()

    move(player.session, 2)
    settle()
    player.session.mode.undo()
    window.draw()
    viewport.repaint(0, 0, 1, 1)
    settle()
    shown = on_screen()
    viewport.repaint()
    assert shown == on_screen()


def test_a_draw_leaves_the_widgets_laid_out_for_a_repaint(launch):
    player = launch("freecell", 1)
    player.session.run(CommandId.PUZZLE)
    parts = [panel(player), *filter(QWidget.isVisible, panel(player).findChildren(QWidget))]
    drawn = [part.geometry() for part in parts]
    settle()
    assert [part.geometry() for part in parts] == drawn
