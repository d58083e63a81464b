"""The data folder and a second computer, through the window."""

import shutil

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from tests.storage.helpers import FORMAT_3, FORMAT_4, install
from tests.ui.dialog_tour import show
from tests.ui.player import LEFT, text_of


@pytest.fixture
def no_variable(monkeypatch):
    monkeypatch.delenv("BAKER_DATA_DIR")


def choose_folder(player, folder, until):
    settings = show(player, "settings")
    player.keys("Alt+E", "Alt+F")
    until(lambda: settings.findChild(QFileDialog))  # A mnemonic holds the button for a moment.
    picker = settings.findChild(QFileDialog)
    picker.setDirectory(str(folder))  # Qt's completion garbles a path typed with no pause.
    picker.accept()


def test_settings_chooses_a_folder_and_the_game_there_joins_the_one_here(
    launch, until, tmp_path, no_variable
):
    install(synced := tmp_path / "&amp; synced", FORMAT_3, backups=True)
    player = launch("freecell", 1)
    player.tap("6S")
    choose_folder(player, synced, until)
    assert (player.dialog, player.status) == (None, f"Your games are now kept in {synced}")
    player = launch()
    assert (player.session.store.folder.path, player.played()) == (synced, ["6S>cell"])
    tiles = show(player, "play").waiting
    next(tile for tile in tiles if tile.note.text().startswith("#617")).setFocus()
    player.keys("Return")
    assert (player.dialog, player.game.deal, len(player.played())) == (None, 617, 2)
    assert len(player.session.store.log.results()) == 2  # Nothing was given up.


def test_a_missing_folder_is_told_at_the_launch(launch, tmp_path, no_variable):
    launch().session.move_record(synced := tmp_path / "synced")
    assert launch().session.store.writer.flush()
    shutil.rmtree(synced)
    player = launch()
    assert player.status.startswith("Your data folder is missing.")
    player.click(player.area.message, "Details")
    assert str(synced) in text_of(player.dialog)


def test_a_damaged_choice_is_told_until_the_folder_is_chosen_again(
    launch, until, tmp_path, no_variable
):
    session = launch().session
    session.move_record(synced := tmp_path / "synced")
    launch()
    (session.store.location.local / "folder.json").write_text("")
    player = launch()
    assert player.status.startswith("Baker cannot read which data folder you chose.")
    choose_folder(player, synced, until)
    assert player.status == f"Your games are now kept in {synced}"


def test_the_variable_leaves_no_choice(launch, data_dir):
    row = show(launch(), "settings").data_folder
    QTest.mouseClick(row.choose, LEFT)
    assert (row.path.text(), row.window().findChild(QFileDialog)) == (str(data_dir), None)


def test_coming_back_to_the_window_takes_in_what_has_arrived(launch, data_dir):
    player = launch("freecell", 5)
    player.keys("F1")
    install(data_dir, FORMAT_4, backups=False)
    player.keys("Esc", "Shift")
    assert player.session.settings.table == "mocha"
    assert player.game.deal == 5
