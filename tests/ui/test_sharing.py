import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from baker.engine import format_board
from baker.ui.dialogs.sharing import Sharing
from tests.play.helpers import move


@pytest.fixture
def window(launch):
    window = launch("freecell+2+any", 3).window
    move(window.session, 2)
    return window


def press(window, key):
    QTest.keyClick(window, key, Qt.KeyboardModifier.ControlModifier)


def test_baker_does_not_ask_which_game_its_own_copy_is(window):
    position = window.session.mode.position
    press(window, Qt.Key.Key_C)
    assert QApplication.clipboard().text() == format_board(position)
    press(window, Qt.Key.Key_V)
    assert window.session.pending.question is None
    assert (window.session.game.deal, window.session.game.tree.start) == (None, position)


@pytest.mark.parametrize("copy", ["copy_game_link", "copy_moves", "copy_standard_moves"])
def test_a_copied_game_is_pasted_into_study(window, copy):
    session = window.session
    getattr(Sharing(session, window), copy)()
    press(window, Qt.Key.Key_V)
    assert session.mode is not session.scored
    assert (session.mode.position, session.mode.node.depth) == (session.scored.position, 2)


def test_a_saved_game_opens_again(window, tmp_path):
    session, path = window.session, tmp_path / "freecell-3.txt"
    Sharing(session, window).save_game()
    dialog = window.findChild(QFileDialog)
    dialog.setDirectory(str(tmp_path))
    dialog.accept()
    session.opener.open_file(path)
    assert session.mode is not session.scored
    assert session.mode.position == session.scored.position
