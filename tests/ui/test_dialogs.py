import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QScrollArea

from baker.engine import GAMES
from tests.play.helpers import outcomes
from tests.positions import play_to_win


@pytest.fixture
def veteran(launch):
    """Has won FreeCell 2 and given up FreeCell 3."""
    player = launch("freecell", 2)
    play_to_win(lambda: player.position, player.make)
    player.keys("Shift+N")
    player.tap(player.position.columns[0][-1])
    player.give_up("Shift+N")
    return player


def test_a_deal_by_number_after_a_bad_one(launch):
    player = launch("freecell", 1)
    player.keys("Ctrl+G", "1", "2", "X", "Return")
    assert "'12x' is not a deal number" in player.dialog.note.text().lower()
    player.keys("6", "1", "7", "Tab", "Up", "Return")
    assert player.window.windowTitle() == "Eight Off #617"


def test_settings_apply_at_once_and_are_kept(launch):
    player = launch("bakers-dozen", 2, automatic_moves=False)
    face = player.view.table_scene.cards[5].pixmap().toImage()
    player.keys("Ctrl+,")
    player.click(player.dialog, "Send safe cards home automatically")
    assert sum(player.position.foundations) == 3
    player.click(player.dialog, "The timer")
    assert player.window.toolbar.time.isHidden()
    player.keys("Alt+L")
    player.click(player.dialog, "Four colours")
    QTest.mouseClick(player.dialog.tables["dark"], Qt.MouseButton.LeftButton)
    assert player.view.table_scene.cards[5].pixmap().toImage() != face
    assert launch().view.table_scene.table_style.id == "dark"


def test_the_chooser_shows_the_record_and_switches_game(veteran):
    veteran.keys("G")
    tile = veteran.dialog.focusWidget()
    described = tile.accessibleDescription()
    assert tile.accessibleName() == "FreeCell"
    assert described.startswith(f"{GAMES['freecell'].summary}\nModerate")
    assert "Won 1 of 2" in described
    veteran.keys("Up", "Return")
    assert veteran.game.rules.id == "portuguese"


def test_progress_and_replay(veteran):
    veteran.keys("Ctrl+I")
    dialog, totals = veteran.dialog, veteran.dialog.overview.totals
    assert totals.figures.items() >= {"Played": "2", "Best streak": "1"}.items()
    assert dialog.headlines["win_rate"].value.text() == "50%"
    veteran.keys("Up")
    assert (totals.figures, dialog.log.model.rowCount()) == ({}, 0)
    veteran.keys("Home", "Tab", "Tab", "Tab", "Down")
    veteran.click(dialog, "Play Again")
    assert (veteran.game.deal, veteran.played()) == (2, [])


def test_export(veteran, tmp_path):
    veteran.keys("Ctrl+I")
    veteran.choose(veteran.dialog.more, "Export…")
    chooser = veteran.window.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "mine"))
    chooser.accept()
    rows = csv.DictReader((tmp_path / "mine.csv").read_text().splitlines())
    assert [(row["deal"], row["result"]) for row in rows] == [("2", "won"), ("3", "lost")]


def test_reset_asks_first(veteran):
    veteran.keys("Ctrl+I")
    veteran.choose(veteran.dialog.more, "Reset…")
    veteran.keys("Return")
    assert outcomes(veteran.session.store) == ["won", "lost"]
    veteran.choose(veteran.dialog.more, "Reset…")
    veteran.click(veteran.dialog, "Reset")
    assert outcomes(veteran.session.store) == []
    QApplication.processEvents()
    veteran.choose(veteran.dialog.more, "Undo Reset")
    assert outcomes(veteran.session.store) == ["won", "lost"]


@pytest.mark.parametrize("key", ["G", "Ctrl+G", "Ctrl+,", "Ctrl+I", "F1"])
def test_every_stop_of_the_tab_key_has_a_name(veteran, key):
    veteran.keys(key)
    for _ in range(14):
        face = QAccessible.queryAccessibleInterface(
            QApplication.focusWidget() or veteran.dialog.focusWidget()
        )
        assert face.text(QAccessible.Text.Name) or face.relations(QAccessible.RelationFlag.Label)
        veteran.keys("Tab")


def test_the_chooser_wraps_its_lines_in_a_narrow_window(launch):
    player = launch(size=(360, 640))
    player.keys("G", "Down")
    games = player.dialog.findChild(QScrollArea)
    for label in games.findChildren(QLabel):
        assert label.mapTo(games.viewport(), label.rect().topRight()).x() < games.viewport().width()
        assert label.height() >= label.heightForWidth(label.width())
